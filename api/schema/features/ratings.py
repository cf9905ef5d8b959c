"""Players' ratings and records, and the leaderboard."""

from typing import cast

import strawberry

from durak_online.api.schema.fields import Info, attribute, object_type
from durak_online.api.schema.pages import After, First, connection, read_cursor
from durak_online.api.schema.resolvers import query, resolver
from durak_online.api.schema.users import User
from durak_online.domain.accounts import users
from durak_online.domain.features.ratings.skills import LeaderKey, PlayerRecord

Person = strawberry.Parent[users.User]


@object_type(PlayerRecord, "A player's record over all their finished games, rated or not.")
class Stats:
    played: int = attribute("Finished games.")
    lost: int = attribute("Games that ended as `DURAK` or `LEFT`.")
    first_places: int = attribute("Games that ended as `OUT` in first place.")
    draws: int = attribute("Games that ended as `DRAW`.")


UserConnection = connection(
    "UserConnection", User, "A page of the leaderboard.", "Best first.", node_of=lambda leader: leader.user
)


async def _record(user: users.User, info: Info) -> PlayerRecord:
    return cast("PlayerRecord", await info.context.read_in_batch(info.context.node.leaderboard.player_records, user.id))


@resolver(User, float | None, cost=None)
async def user_rating(user: Person, info: Info) -> object:
    """Null before the first rated game."""
    return (await _record(user, info)).skill.rating


@resolver(User, bool, cost=None)
async def user_is_provisional(user: Person, info: Info) -> object:
    """Until they have ten rated games, with five or more different people, on three or more days."""
    return (await _record(user, info)).skill.is_provisional


@resolver(User, Stats, cost=None)
async def user_stats(user: Person, info: Info) -> object:
    """The user's record. A bot has none, so its figures are 0."""
    return await _record(user, info)


@resolver(User, int | None, cost=None)
async def user_rank(user: Person, info: Info) -> object:
    """The place on the leaderboard, shared by equal ratings. Null for someone who is not on it. Below the first 500
    places it may be a minute old.
    """
    return await info.context.read_in_batch(info.context.node.leaderboard.ranks, user.id)


@query(UserConnection, cost=2000)
async def leaderboard(info: Info, first: First = 20, after: After = None) -> object:
    """Best first. `first` is at most 100."""
    info.context.require_reader()
    return await info.context.node.leaderboard.page(first, read_cursor(after, LeaderKey))
