"""Finished games by the site's own labels, and the standings of its leagues."""

from collections.abc import Collection, Mapping
from functools import partial
from math import inf
from typing import Protocol

from msgspec import Struct

from durak_online.domain.accounts.directory import Directory, UserRef
from durak_online.domain.common.pages import Page, read_page
from durak_online.domain.common.refusals import invalid
from durak_online.domain.common.text import read_text
from durak_online.domain.tables.invitation import EXTERNAL_REF_LIMIT
from durak_online.domain.tables.operations.tables import Tables
from durak_online.domain.tables.points import LEAGUE_LIMIT, Standing, StandingKey, points_by_user, read_league
from durak_online.domain.tables.replays import Replay, ReplayKey
from durak_online.domain.tables.table import Change
from durak_online.domain.tables.timing import Moment

EMPTY_PERIOD = invalid("`until` is earlier than `since`.", "`until` раньше, чем `since`.", "until")


class LabelledGame(Struct, frozen=True):
    """A record of the commit that ends a game which has a reference or a league."""

    game_id: str
    ended_at: float
    external_ref: str | None
    league: str | None
    # By user. Empty outside a league.
    points: Mapping[str, int]


class Period(Struct, frozen=True):
    """From `since`, and before `until`."""

    since: float
    until: float

    @classmethod
    def read(cls, since: float | None, until: float | None) -> "Period":
        period = cls(-inf if since is None else since, inf if until is None else until)
        if period.until < period.since:
            raise EMPTY_PERIOD()
        return period


class GameFilter(Struct, frozen=True):
    """None matches every game."""

    period: Period
    external_ref: str | None
    league: str | None
    user_id: str | None


class LeagueStore(Protocol):
    async def league_standings(
        self, league: str, period: Period, after: StandingKey | None, limit: int
    ) -> list[Standing]: ...

    async def games_matching(self, wanted: GameFilter, after: ReplayKey | None, limit: int) -> list[Replay]:
        """Reads a page of finished games, latest first."""

    async def external_refs(self, game_ids: Collection[str]) -> Mapping[str, str | None]: ...


class Leagues:
    def __init__(self, store: LeagueStore, tables: Tables, directory: Directory) -> None:
        self._store, self._directory = store, directory
        tables.commit_steps.append(_label_game)

    async def standings(
        self, name: str, period: Period, first: int, after: StandingKey | None
    ) -> Page[Standing, StandingKey]:
        read = partial(self._store.league_standings, read_text(name, LEAGUE_LIMIT, "name"), period)
        return await read_page(read, first, after, Standing.key)

    async def find_games(
        self,
        period: Period,
        external_ref: str | None,
        league: str | None,
        ref: UserRef | None,
        first: int,
        after: ReplayKey | None,
    ) -> Page[Replay, ReplayKey]:
        if external_ref is not None:
            external_ref = read_text(external_ref, EXTERNAL_REF_LIMIT, "externalRef")
        account = ref and await self._directory.find(ref, "user")
        # Someone unknown has played no game.
        user_id = None if ref is None else account.user.id if account else ""
        wanted = GameFilter(period, external_ref, read_league(league), user_id)
        return await read_page(partial(self._store.games_matching, wanted), first, after, Replay.key)

    async def external_refs(self, game_ids: Collection[str]) -> Mapping[str, str | None]:
        return await self._store.external_refs(game_ids)


async def _label_game(change: Change, _moment: Moment, records: list[object]) -> Change:
    table, match = change.table, change.table.match
    external_ref = table.invitation.external_ref if table.invitation else None
    if match and change.is_end and (external_ref or table.league):
        points = points_by_user(match) if table.league else {}
        records.append(LabelledGame(match.id, match.clock_started_at, external_ref, table.league, points))
    return change
