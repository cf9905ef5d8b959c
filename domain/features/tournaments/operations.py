"""Making, entering, pausing in and cancelling tournaments, and reading them."""

from collections.abc import Awaitable, Callable, Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, Protocol

from durak_online.domain.accounts.directory import AccountReader
from durak_online.domain.accounts.notices import wake_viewer
from durak_online.domain.accounts.users import User
from durak_online.domain.common.ids import read_id
from durak_online.domain.common.pages import Page, read_page, read_page_size
from durak_online.domain.common.text import read_line
from durak_online.domain.features.tournaments.tables import stand_up
from durak_online.domain.features.tournaments.tournament import (
    MOST_ENTRANTS,
    NO_SUCH_TOURNAMENT,
    OVER,
    Entrant,
    Tournament,
    TournamentKey,
    TournamentPlan,
    TournamentStatus,
    planned,
    require_maker_may_cancel,
    require_may_join,
)
from durak_online.domain.runtime.ports import Conflict, Unavailable
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.tables.operations.commits import IdempotencyKey, Receipt, key_for
from durak_online.domain.tables.operations.tables import Tables
from durak_online.domain.tables.points import Standing, StandingKey
from durak_online.domain.tables.table import TABLE_NAME_LIMIT, Table
from durak_online.domain.tables.views import TableSummary, summary_of

_ATTEMPTS: Final = 10
# Gives what the site is told: from a tournament's id, its entrants' ids, and whether it has ended rather than started.
TellSite = Callable[[str, Sequence[str], bool], Sequence[object]]
# Makes the record of a moderator's action: from the command's name, its target, the reason, and the moderator's id.
RecordAction = Callable[[str, str, str | None, str | None], object]


class TournamentStore(AccountReader, Protocol):
    """Each write that is given a tournament raises `Conflict` unless its status is still the same."""

    async def tournament(self, tournament_id: str) -> Tournament | None: ...

    async def listed_tournaments(self, after: TournamentKey | None, limit: int) -> list[Tournament]: ...

    async def tournaments_of(self, user_id: str) -> list[Tournament]:
        """Reads the open ones that someone has entered, soonest first."""

    async def open_entries(self, user_id: str) -> list[str]:
        """Gives the ids of the same."""

    async def tournament_standings(
        self, tournament_id: str, after: StandingKey | None, limit: int
    ) -> list[Standing]: ...

    async def standing_of(self, tournament_id: str, user_id: str) -> Standing | None: ...

    async def tournament_tables(self, tournament_id: str, limit: int) -> list[Table]:
        """Reads those with a game in progress, the leaders' first."""

    async def entrants(self, tournament_id: str, user_ids: Collection[str] | None = None) -> list[Entrant]:
        """Reads those named, or else all, but for the banned."""

    async def receipt(self, key: IdempotencyKey) -> Receipt | None: ...

    async def add_tournament(self, tournament: Tournament, key: IdempotencyKey | None, *records: object) -> None:
        """Raises `Conflict` if the key is known."""

    async def enter(self, tournament: Tournament, user_id: str, entrant: Entrant | None, now: float) -> None:
        """Enters someone, or ends their pause, and pauses them in other running ones if this one runs.

        Raises `Conflict` if it is full, or `entrant` is no longer so.
        """

    async def withdraw(self, tournament: Tournament, user_id: str) -> None: ...

    async def pause(self, tournament: Tournament, user_id: str) -> None: ...

    async def change_status(
        self, tournament: Tournament, changed: Tournament, *records: object, pausing: Collection[str] = ()
    ) -> None: ...

    async def rename_tournament(self, tournament_id: str, name: str, action: object) -> None: ...


class Tournaments:
    def __init__(
        self, store: TournamentStore, runtime: Runtime, tables: Tables, tell_site: TellSite, record: RecordAction
    ) -> None:
        self._store, self._clock, self._bus, self._tables = store, runtime.clock, runtime.bus, tables
        self._tell_site, self._record = tell_site, record

    async def find(self, tournament_id: str) -> Tournament | None:
        known_id = read_id(tournament_id)
        return await self._store.tournament(known_id) if known_id else None

    async def listed(self, first: int, after: TournamentKey | None) -> Page[Tournament, TournamentKey]:
        return await read_page(self._store.listed_tournaments, first, after, Tournament.key)

    async def entered_by(self, user: User) -> list[Tournament]:
        return await self._store.tournaments_of(user.id)

    async def ids_entered_by(self, user: User) -> list[str]:
        return await self._store.open_entries(user.id)

    async def standings(
        self, tournament: Tournament, first: int, after: StandingKey | None
    ) -> Page[Standing, StandingKey]:
        return await read_page(partial(self._store.tournament_standings, tournament.id), first, after, Standing.key)

    async def standing_of(self, tournament: Tournament, user: User) -> Standing | None:
        return await self._store.standing_of(tournament.id, user.id)

    async def tables(self, tournament: Tournament, first: int) -> list[TableSummary]:
        return list(map(summary_of, await self._store.tournament_tables(tournament.id, read_page_size(first, "first"))))

    async def create(self, maker: User | None, plan: TournamentPlan, key_text: str | None) -> Tournament:
        """Makes a tournament for a person, or with no `maker` for the site."""
        key = key_for(maker, key_text, "tournamentCreate")
        while not (key and (receipt := await self._store.receipt(key))):
            tournament = planned(plan, await self._store.account(maker.id) if maker else None, self._tables.moment())
            is_running = tournament.status is TournamentStatus.RUNNING
            with suppress(Conflict):
                started = self._tell_site(tournament.id, [], False) if is_running else ()
                await self._store.add_tournament(tournament, key, *started)
                return tournament
        receipt.require_for(key)
        return await self._existing(receipt.table_id)

    async def join(self, user: User, tournament_id: str) -> Tournament:
        async def enter(tournament: Tournament) -> None:
            entrant = next(iter(await self._store.entrants(tournament.id, [user.id])), None)
            entries, now = len(await self._store.open_entries(user.id)), self._clock.now()
            require_may_join(tournament, user, entrant, entries, now)
            if entrant is None or entrant.is_paused:
                await self._store.enter(tournament, user.id, entrant, now)

        tournament = await self._change(tournament_id, enter)
        wake_viewer(self._bus, user.id)
        if tournament.status is TournamentStatus.RUNNING:
            for entrant in await self._store.entrants(tournament.id, [user.id]):
                if entrant.seated_at:
                    await self._tables.change(entrant.seated_at[0], partial(stand_up, user, tournament.id))
        return tournament

    async def pause(self, user: User, tournament_id: str) -> Tournament:
        """Pauses an entrant, or before the start takes them off the list. For anyone else it changes nothing."""

        async def pause(tournament: Tournament) -> None:
            if all(each.is_paused for each in await self._store.entrants(tournament.id, [user.id])):
                return
            if tournament.status is TournamentStatus.SCHEDULED:
                await self._store.withdraw(tournament, user.id)
                wake_viewer(self._bus, user.id)
            elif tournament.status is TournamentStatus.RUNNING:
                await self._store.pause(tournament, user.id)

        return await self._change(tournament_id, pause)

    async def cancel_own(self, user: User, tournament_id: str) -> Tournament:
        async def cancel(tournament: Tournament) -> None:
            require_maker_may_cancel(tournament, user.id, self._clock.now())
            await self.end(tournament, TournamentStatus.CANCELLED)

        return await self._change(tournament_id, cancel)

    async def cancel(self, tournament_id: str, reason: str | None, by: str | None = None) -> Tournament:
        """Cancels any tournament, for the moderator `by`, or else for the site."""

        async def cancel(tournament: Tournament) -> None:
            if tournament.status is TournamentStatus.FINISHED:
                raise OVER()
            action = self._record("cancel-tournament", tournament.id, reason, by)
            await self.end(tournament, TournamentStatus.CANCELLED, action)

        return await self._change(tournament_id, cancel)

    async def rename(self, tournament_id: str, name: str, by: str | None = None) -> Tournament:
        name = read_line(name, TABLE_NAME_LIMIT, "name")

        async def rename(tournament: Tournament) -> None:
            if tournament.name != name:
                action = self._record("rename-tournament", tournament.id, None, by)
                await self._store.rename_tournament(tournament.id, name, action)

        return await self._change(tournament_id, rename)

    async def start(self, tournament: Tournament, busy_ids: Collection[str]) -> None:
        """Starts a tournament, in which `busy_ids` begin paused. Raises `Conflict` if another node has done so."""
        told = self._tell_site(tournament.id, await self._entrant_ids(tournament), False)
        running = tournament.with_status(TournamentStatus.RUNNING, self._clock.now())
        await self._store.change_status(tournament, running, *told, pausing=busy_ids)

    async def stop_dealing(self, tournament: Tournament) -> None:
        await self._store.change_status(
            tournament, tournament.with_status(TournamentStatus.FINISHING, self._clock.now())
        )

    async def end(self, tournament: Tournament, status: TournamentStatus, *records: object) -> None:
        """Finishes or cancels a tournament, unless it is over. Raises `Conflict` if its status has changed."""
        if not tournament.status.is_over:
            told = self._tell_site(tournament.id, await self._entrant_ids(tournament), True)
            await self._store.change_status(
                tournament, tournament.with_status(status, self._clock.now()), *records, *told
            )

    async def _entrant_ids(self, tournament: Tournament) -> list[str]:
        return [each.user.id for each in await self._store.tournament_standings(tournament.id, None, MOST_ENTRANTS)]

    async def _change(self, tournament_id: str, change: Callable[[Tournament], Awaitable[None]]) -> Tournament:
        """Makes a change, deciding again if someone else's came first, and gives the tournament after it."""
        for _ in range(_ATTEMPTS):
            with suppress(Conflict):
                await change(await self._existing(tournament_id))
                return await self._existing(tournament_id)
        raise Unavailable("the tournament kept changing")

    async def _existing(self, tournament_id: str) -> Tournament:
        if (tournament := await self.find(tournament_id)) is None:
            raise NO_SUCH_TOURNAMENT()
        return tournament
