"""The commit step that settles what is at stake in a game, and rates it when it ends."""

from collections.abc import Collection, Mapping, Set
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.features.ratings.rated_games import (
    TOGETHER_SECONDS,
    Rated,
    is_rated_game,
    rated_seats,
    stakes_among,
)
from durak_online.domain.features.ratings.skills import PlayerRecord, Skill, skills_after
from durak_online.domain.tables.events import GameEnded
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.operations.tables import Tables
from durak_online.domain.tables.stakes import Stakes
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment


class NewRatings(Struct, frozen=True):
    """What a game did to ratings. It is stored only if no other game has rated one of these users since."""

    match: Match
    skills: Mapping[str, Skill]
    # Whether it counts among the rated games that its players have had together.
    is_rated: bool


class RatingStore(Protocol):
    async def player_records(self, user_ids: Collection[str]) -> dict[str, PlayerRecord]: ...

    async def rated_games(self, user_ids: Collection[str], since: float) -> Mapping[str, Set[str]]:
        """Reads, for each user, the ids of their rated games that ended after `since`."""

    async def has_guests(self, user_ids: Collection[str]) -> bool: ...


class Ratings:
    def __init__(self, store: RatingStore, tables: Tables, rated: Rated) -> None:
        self._store, self._rated = store, rated
        tables.commit_steps.append(self._step)

    async def _step(self, change: Change, moment: Moment, records: list[object]) -> Change:
        table, match, unstored = change.table, change.table.match, None
        if match and change.is_deal:
            stakes = (await self._stakes_at(table, moment.now)).with_obstacles(*match.stakes.obstacles)
            return replace(change, table=replace(table, match=replace(match, stakes=stakes)))
        if match and change.is_end and rated_seats(match):
            change, unstored = await self._rate(change, match, moment.now)
            records.append(unstored)
        if table.live_match or (table.seats is change.before.seats and not change.is_end):
            return change
        return replace(change, table=replace(change.table, stakes=await self._stakes_at(table, moment.now, unstored)))

    async def _rate(self, change: Change, match: Match, now: float) -> tuple[Change, NewRatings]:
        before = await self._store.player_records([user.id for user in match.users.values()])
        after = skills_after(match.players, before, now, match.stakes.capped)
        ids = {seat: match.users[seat].id for seat in rated_seats(match)}
        changes = {seat: after[user_id].change_from(before[user_id].skill) for seat, user_id in ids.items()}
        match = replace(match, rating_changes=changes)
        *events, ended = change.events
        assert isinstance(ended, GameEnded)
        change = Change(
            change.before, replace(change.table, match=match), (*events, replace(ended, players=match.players))
        )
        return change, NewRatings(match, {user_id: after[user_id] for user_id in ids.values()}, is_rated_game(match))

    async def _stakes_at(self, table: Table, now: float, unstored: NewRatings | None = None) -> Stakes:
        ids = [seat.user.id for seat in table.people]
        if not table.policy.may_be_rated or table.rules.teams or not 0 < len(ids) == len(table.seats):
            return Stakes()
        has_barred_guests = self._rated is Rated.SITE_USERS and await self._store.has_guests(ids)
        if len(ids) == 1:
            return stakes_among({}, {}, has_barred_guests)
        player_records = await self._store.player_records(ids)
        skills = {user_id: player_records[user_id].skill for user_id in ids}
        recent = await self._store.rated_games(ids, now - TOGETHER_SECONDS)
        if unstored:
            skills = {user_id: unstored.skills.get(user_id, skill) for user_id, skill in skills.items()}
            if unstored.is_rated:
                recent = {user_id: {*games, unstored.match.id} for user_id, games in recent.items()}
        return stakes_among(skills, recent, has_barred_guests)
