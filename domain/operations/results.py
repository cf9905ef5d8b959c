"""What a deal and a game's end need from the store: whether it is rated, the new ratings, and the replay."""

from collections.abc import Collection, Mapping, Set
from typing import Protocol

from msgspec.structs import replace

from durak_online.domain.operations.ports import FinishedGame
from durak_online.domain.records.rated_games import TOGETHER_SECONDS, Rated, have_met_too_often, rated_seats
from durak_online.domain.records.ratings import Skill, Standing, skills_after
from durak_online.domain.records.replays import replay_of
from durak_online.domain.tables.events import Event, GameEnded
from durak_online.domain.tables.match import Match, players_of
from durak_online.domain.tables.table import Change


class ResultStore(Protocol):
    async def events(self, table_id: str, after: int, up_to: int) -> list[Event] | None: ...

    async def standings(self, user_ids: Collection[str]) -> dict[str, Standing]: ...

    async def rated_games(self, user_ids: Collection[str], since: float) -> Mapping[str, Set[str]]:
        """For each user, the ids of their rated games that ended after `since`."""

    async def has_guests(self, user_ids: Collection[str]) -> bool: ...


class Results:
    def __init__(self, store: ResultStore, rated: Rated) -> None:
        self._store, self._rated = store, rated

    async def of_deal(self, change: Change) -> Change:
        """A change that deals a game, with the word on whether it will be rated."""
        match = change.table.match
        assert match is not None
        if not change.table.may_be_rated or await self._are_rateable(match):
            return change
        return replace(change, table=replace(change.table, match=replace(match, are_players_rateable=False)))

    async def of_end(self, change: Change) -> tuple[Change, FinishedGame]:
        """A change that ends a game, with its changes of rating, and what is kept of the game."""
        table, match = change.table, change.table.match
        assert match is not None
        seats = rated_seats(match) if table.may_be_rated else []
        skills: dict[str, Skill] = {}
        # Those who left early may have finished other games together since the deal.
        if seats and await self._are_rateable(match):
            before = await self._store.standings([user.id for user in match.users.values()])
            after = skills_after(players_of(match.game, match.users), before)
            ids = {seat: match.users[seat].id for seat in seats}
            skills = {user_id: after[user_id] for user_id in ids.values()}
            changes = {seat: after[user_id].change_from(before[user_id].skill) for seat, user_id in ids.items()}
            match = replace(match, rating_changes=changes)
            *events, ended = change.events
            assert isinstance(ended, GameEnded)
            ended = replace(ended, players=players_of(match.game, match.users, changes))
            change = replace(change, table=replace(table, match=match), events=(*events, ended))
        # The events of a game in progress are never pruned.
        earlier = await self._store.events(table.id, match.started_version - 1, change.before.version) or []
        replay = replay_of(table, match, [*earlier, *change.events])
        return change, FinishedGame(replay, skills, is_public=not table.is_private)

    async def _are_rateable(self, match: Match) -> bool:
        ids = [user.id for user in match.users.values()]
        if self._rated is Rated.SITE_USERS and await self._store.has_guests(ids):
            return False
        # At the deal and at the end alike, the clock has just started.
        return not have_met_too_often(await self._store.rated_games(ids, match.clock_started_at - TOGETHER_SECONDS))
