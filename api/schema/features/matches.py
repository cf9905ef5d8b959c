"""A site's matches and leagues, and finding their games."""

from typing import Annotated

import strawberry

from durak_online.api.schema.fields import DateTime, Info, given
from durak_online.api.schema.pages import After, First, read_cursor
from durak_online.api.schema.payloads import KEY
from durak_online.api.schema.replays import Replay, ReplayConnection
from durak_online.api.schema.resolvers import argument, resolver
from durak_online.api.schema.seats import RulesInput
from durak_online.api.schema.site import Site, SitePayload, UserRef, Who, site_mutation
from durak_online.api.schema.standings import StandingConnection
from durak_online.domain.features.matches.leagues import Period
from durak_online.domain.tables import replays
from durak_online.domain.tables.invitation import USUAL_SECONDS, SiteInvitation
from durak_online.domain.tables.points import StandingKey

_SINCE = "Only games that ended then or later."
_UNTIL = "Only games that ended before then."


@strawberry.input(description="A new match.")
class MatchInput:
    name: str = given("1 to 60 characters.")
    rules: RulesInput | None = given("Without it, the usual rules.")
    users: list[UserRef] = given("2 to 6 different users, in the order of their seats.")
    is_rated: bool = given("Rates it as a public game would be, and lists it in its players' `games`.", default=False)
    is_watchable: bool = given("Lets anyone who has its id watch. Its chat stays with its players.", default=False)
    expires_in_seconds: int = given("It closes if it is not dealt by then. At most 30 days.", default=USUAL_SECONDS)
    external_ref: str | None = given("For `Site.findGames`. It comes back in events. At most 200 characters.")
    league: str | None = given("Any label of yours, up to 200 characters.")
    idempotency_key: str | None = given(KEY)


@strawberry.input(description="Narrows a list of games. A part that is left out matches every game.")
class GameFilter:
    external_ref: str | None = given("As given to `siteMatchCreate` or `siteTableCreate`.")
    league: str | None = given("The label of a match or a tournament.")
    user: UserRef | None = given("One of its players.")
    since: DateTime | None = given(_SINCE)
    until: DateTime | None = given(_UNTIL)


@site_mutation()
async def site_match_create(info: Info, input: Annotated[MatchInput, argument("The match.")]) -> object:
    """A table for exactly one game among these users, with no host. It deals when all are seated and online, and closes
    if anyone declines. Blocks do not refuse it.
    """
    rules_for, users = (input.rules or RulesInput()).rules_for, [user.read(info.context) for user in input.users]
    asked = SiteInvitation(
        input.name, rules_for, users, input.expires_in_seconds, input.external_ref, input.idempotency_key
    )
    return await info.context.node.matches.create(
        asked, input.league, is_rated=input.is_rated, is_watchable=input.is_watchable
    )


@site_mutation(SitePayload)
async def site_user_update(
    info: Info,
    user: Who,
    name: Annotated[str | None, argument("1 to 32 characters. Null keeps the name.")] = None,
    picture: Annotated[str | None, argument("A web address. Null keeps the picture, and a blank clears it.")] = None,
) -> None:
    """Names a user before their first token does. A token that has a name or a picture replaces these."""
    await info.context.node.matches.update_user(user.read(info.context), name, picture)


@resolver(Site, StandingConnection, cost=10_000)
async def site_league(
    info: Info,
    name: Annotated[str, argument("The label of its matches and tournaments.")],
    since: Annotated[DateTime | None, argument(_SINCE)] = None,
    until: Annotated[DateTime | None, argument(_UNTIL)] = None,
    first: First = 20,
    after: After = None,
) -> object:
    """The points of a league's games, best first. It needs a service key."""
    info.context.require_site()
    key = read_cursor(after, StandingKey)
    return await info.context.node.leagues.standings(name, Period.read(since, until), first, key)


@resolver(Site, ReplayConnection, cost=10_000)
async def site_find_games(
    info: Info, filter: Annotated[GameFilter, argument("Which games.")], first: First = 20, after: After = None
) -> object:
    """Finished games that fit every part of the filter, latest first. It needs a service key."""
    info.context.require_site()
    period, user = Period.read(filter.since, filter.until), filter.user.read(info.context) if filter.user else None
    key = read_cursor(after, replays.ReplayKey)
    return await info.context.node.leagues.find_games(period, filter.external_ref, filter.league, user, first, key)


@resolver(Replay, str | None, cost=None)
async def replay_external_ref(replay: strawberry.Parent[replays.Replay], info: Info) -> object:
    """As given to `siteMatchCreate` or `siteTableCreate`. Null for anyone but a service key."""
    context = info.context
    return await context.read_in_batch(context.node.leagues.external_refs, replay.id) if context.is_site else None
