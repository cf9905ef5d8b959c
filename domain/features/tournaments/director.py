"""Runs tournaments: starts and ends them, deals their free entrants in, and scores their games.

Every node does all of it. Conditions on the writes make each thing happen once.
"""

from collections.abc import Callable, Collection, Mapping, Sequence, Set
from contextlib import suppress
from functools import partial
from math import inf
from operator import attrgetter
from typing import Final, NamedTuple, Protocol

from durak_online.domain.common.refusals import Refusal
from durak_online.domain.features.tournaments.operations import Tournaments
from durak_online.domain.features.tournaments.pairing import RESULTS_SECONDS, Blocks, Candidate, Pool, tables_for
from durak_online.domain.features.tournaments.tables import deal_in, records_of, ties_down
from durak_online.domain.features.tournaments.tournament import Entrant, Tournament, TournamentStatus
from durak_online.domain.runtime.ports import Conflict, SignedOut, Unavailable, Unreadable
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.runtime.tasks import for_each
from durak_online.domain.tables.operations.presence import Presence
from durak_online.domain.tables.operations.tables import Tables, Transaction
from durak_online.domain.tables.points import EntrantState
from durak_online.domain.tables.table import Change, Seat, Table
from durak_online.domain.tables.timing import Moment

# One node at a time makes a tournament's tables, or a crowd's would collide. It claims that for so long and so many.
_CLAIM_SECONDS: Final = 3
_TABLES_A_CLAIM: Final = 50


class Games(NamedTuple):
    """Of a tournament's entrants: whether any is playing, and whether any of those is online and not paused."""

    are_in_progress: bool = False
    will_free_someone: bool = False


class DirectorStore(Protocol):
    async def tournaments_under_way(self, now: float) -> list[Tournament]:
        """Reads those that have started or should have, and are not over. It leaves their counts at 0."""

    async def entrants(self, tournament_id: str, user_ids: Collection[str] | None = None) -> list[Entrant]: ...

    async def entrants_active_elsewhere(self, tournament_id: str) -> set[str]:
        """Finds those who are in another running tournament, and not paused there."""

    async def waiting_entrants(self, ids: Collection[str], seen_after: float) -> Mapping[str, list[Entrant]]:
        """Reads, by tournament, those who are online, and neither paused, banned nor playing in it."""

    async def tournament_games(self, ids: Collection[str], seen_after: float) -> Mapping[str, Games]: ...

    async def blocks_among(self, user_ids: Collection[str]) -> Blocks: ...

    async def claim_tournament(self, tournament_id: str, until: float, now: float, own: float) -> None:
        """Raises `Conflict` unless the last claim is `own`, has run out, or is from before the time was put back."""

    async def tournament_versions(self, ids: Collection[str], only_running: bool = False) -> Mapping[str, int]: ...


class Director:
    def __init__(
        self, store: DirectorStore, runtime: Runtime, tables: Tables, presence: Presence, tournaments: Tournaments
    ) -> None:
        self._store, self._tables, self._presence, self._tournaments = store, tables, presence, tournaments
        self._clock, self._heartbeat = runtime.clock, runtime.heartbeat
        self._runs: dict[str, _Run] = {}
        tables.commit_steps.append(self._step)
        runtime.every(1, self.run_round)

    async def run_round(self) -> None:
        found = await self._store.tournaments_under_way(self._clock.now())
        self._runs = {each.id: self._runs.get(each.id) or _Run() for each in found}
        if not found:
            return
        # Read after the statuses, so no table of a tournament that is finishing can be missed.
        seen_after = self._clock.now() - self._tables.timing.offline_seconds
        waiting = await self._store.waiting_entrants(self._runs, seen_after)
        games = await self._store.tournament_games(self._runs, seen_after)
        by_id = {each.id: each for each in found}

        async def run(tournament_id: str) -> None:
            with suppress(Conflict):
                await self._run(by_id[tournament_id], waiting.get(tournament_id, []), games.get(tournament_id, Games()))

        # One after another, so that someone in two that start together is active in the first alone.
        starting = [each.id for each in found if each.status is TournamentStatus.SCHEDULED]
        for tournament_id in starting:
            with suppress(Unavailable):
                await run(tournament_id)
        await for_each(sorted(by_id.keys() - starting), run)

    async def _run(self, tournament: Tournament, waiting: list[Entrant], games: Games) -> None:
        now = self._clock.now()
        if tournament.status is TournamentStatus.SCHEDULED:
            await self._start(tournament)
        elif tournament.status is TournamentStatus.FINISHING:
            if not games.are_in_progress:
                await self._tournaments.end(tournament, TournamentStatus.FINISHED)
        elif tournament.ends_at <= now:
            await self._tournaments.stop_dealing(tournament)
        else:
            await self._make_tables(tournament, waiting, games)

    async def _start(self, tournament: Tournament) -> None:
        busy = await self._store.entrants_active_elsewhere(tournament.id)
        for entrant in await self._store.entrants(tournament.id):
            if await self._is_held(entrant, lambda table, _seat: ties_down(table)):
                busy.add(entrant.user.id)
        await self._tournaments.start(tournament, busy)

    async def _make_tables(self, tournament: Tournament, waiting: list[Entrant], games: Games) -> None:
        run, clock = self._runs[tournament.id], self._clock
        elsewhere = {each.user.id for each in waiting if await self._is_held(each, Table.would_forfeit)}
        candidates = run.candidates(waiting, elsewhere, tournament.starts_at, clock.now(), clock.elapsed())
        expects_more = games.will_free_someone or bool(elsewhere)
        pool = Pool(tournament.rules.max_players, candidates, expects_more, games.are_in_progress)
        if not pool.is_due:
            return
        tables = tables_for(pool, await self._store.blocks_among([each.user_id for each in pool.ready]))
        parties = [tuple(each.user_id for each in table) for table in tables]
        for start in range(0, len(parties), _TABLES_A_CLAIM):
            now = clock.now()
            await self._store.claim_tournament(tournament.id, now + _CLAIM_SECONDS, now, run.claimed_until)
            run.claimed_until = now + _CLAIM_SECONDS
            await for_each(parties[start : start + _TABLES_A_CLAIM], partial(self._deal, tournament))

    async def _deal(self, tournament: Tournament, user_ids: Sequence[str]) -> None:
        async def plan() -> Transaction:
            found = await self._store.entrants(tournament.id, user_ids)
            waiting = [each for each in found if each.state is EntrantState.WAITING]
            is_running = await self._store.tournament_versions([tournament.id], only_running=True)
            if len(waiting) < len(user_ids) or not is_running or tournament.ends_at <= self._clock.now():
                raise _Outdated
            old_ids = dict.fromkeys(each.seated_at[0] for each in waiting if each.seated_at)
            return Transaction(list(old_ids), partial(deal_in, tournament, [each.user for each in waiting]))

        # The next round seats those who are still free.
        with suppress(_Outdated, Refusal, SignedOut):
            await self._tables.transact(plan)

    async def _is_held(self, entrant: Entrant, holds: Callable[[Table, Seat], bool]) -> bool:
        """Whether an entrant has a seat that `holds` them. One at a table that cannot be read always does."""
        try:
            table = await self._tables.at_least(*entrant.seated_at) if entrant.seated_at else None
        except Unreadable:
            return True
        seat = table.seat_of(entrant.user.id) if table else None
        return table is not None and seat is not None and holds(table, seat)

    async def _step(self, change: Change, moment: Moment, records: list[object]) -> Change:
        table, offline = change.table, set()
        if table.tournament_id and table.match and change.is_end:
            gone = [user.id for user in table.match.users.values() if not table.seat_of(user.id)]
            # Our own outage makes nobody offline.
            lately = moment.now - moment.timing.offline_seconds
            if gone and self._heartbeat.outage_ended_at < lately:
                offline = {user_id for user_id, at in (await self._presence.last_seen(gone)).items() if at <= lately}
        records += records_of(change, offline, moment.now)
        return change


class _Outdated(Exception):
    """Someone is no longer free, or the tournament has ended."""


class _Run:
    """What this node remembers of a tournament from one round to the next."""

    def __init__(self) -> None:
        self.claimed_until = 0.0
        self._looked_at = -inf
        # By a user and their latest game, the elapsed time since which they have been free.
        self._free_since: dict[tuple[str, str | None], float] = {}
        # By user, the elapsed time at which their game at another table was first seen to be over.
        self._played_elsewhere_until: dict[str, float] = {}

    def candidates(
        self, waiting: Sequence[Entrant], elsewhere: Set[str], starts_at: float, now: float, elapsed: float
    ) -> list[Candidate]:
        """Times the waits. Someone who was not free at the last look, perhaps being offline, has waited only since.

        `elsewhere` are those who are still playing at another table.
        """
        known, self._free_since, candidates = self._free_since, {}, []
        lately = {
            user_id: min(until, elapsed)
            for user_id, until in self._played_elsewhere_until.items()
            if elapsed - until < RESULTS_SECONDS
        }
        self._played_elsewhere_until = lately | dict.fromkeys(elsewhere, inf)
        free = [entrant for entrant in waiting if entrant.user.id not in elsewhere]
        for entrant in sorted(free, key=attrgetter("joined_at")):
            key = entrant.user.id, entrant.last_table_id
            at_most = max(0.0, now - max(entrant.joined_at, entrant.played_at, starts_at))
            since = self._free_since[key] = known.get(key, max(elapsed - at_most, self._looked_at))
            is_at_results = max(now - entrant.played_at, elapsed - since) < RESULTS_SECONDS or entrant.user.id in lately
            rank = entrant.standing(0).key()
            candidates.append(Candidate(entrant.user.id, rank, elapsed - since, entrant.last_table_id, is_at_results))
        self._looked_at = elapsed
        return sorted(candidates, key=attrgetter("waited"), reverse=True)
