"""The events that the host site's backend reads or follows."""

from typing import Annotated

from durak_online.api.schema.fields import ID, DateTime, Info, attribute, derived, expose_enum, object_type
from durak_online.api.schema.pages import After, First, connection, read_cursor, write_cursor
from durak_online.api.schema.resolvers import argument, resolver, subscription
from durak_online.api.schema.site import Site, SiteUser
from durak_online.domain.features.site_events import operations
from durak_online.domain.features.site_events.notices import SiteEventKind

LastSeen = Annotated[str | None, argument("The `cursor` of the last event that was seen.")]

expose_enum(
    SiteEventKind,
    "What the site is told of.",
    INVITED="`users`: those invited.",
    INVITATION_ACCEPTED="Somebody sat down at an invitation's table. `users`: those not there.",
    INVITATION_DECLINED="`users`: whoever declined, or counts as having declined.",
    GAME_STARTED="`users`: the people who play.",
    TURN_WAITING="The one of `users` is offline and awaited. Once each time they go offline.",
    GAME_ENDED="`users`: the people who played. `Query.replay` has the result.",
    REPORTED="`users`: whoever was reported.",
    INVITATION_LAPSED="An invitation or a match expired, or was cancelled or declined, with no game played. "
    "`users`: those who never sat down.",
    TOURNAMENT_STARTED="`users`: its entrants, up to 1,000.",
    TOURNAMENT_ENDED="It finished or was cancelled. `users`: its entrants, best first, up to 1,000.",
)


@object_type(operations.SiteEvent, "Something that the site may want to act on.")
class SiteEvent:
    id: ID = attribute("The same as the webhook's `webhook-id`.")
    cursor: str = derived("For `after`, to go on from here.", lambda event, _: write_cursor(event.number))
    kind: SiteEventKind = attribute("What happened.")
    at: DateTime = attribute("When it happened.")
    users: list[SiteUser] = attribute("Whom it concerns, as `kind` says.", length=2)
    table_id: ID | None = attribute("Where it happened.")
    game_id: ID | None = attribute("For an event of a game.")
    report_id: ID | None = attribute("For `REPORTED`.")
    external_ref: str | None = attribute("As given to `siteTableCreate` or `siteMatchCreate`.")
    tournament_id: ID | None = attribute("For an event of a tournament, or of one of its games.")


SiteEventConnection = connection("SiteEventConnection", SiteEvent, "A page of the site's events.", "Oldest first.")


@resolver(Site, SiteEventConnection, cost=2000)
async def site_events(info: Info, first: First = 100, after: After = None) -> object:
    """Oldest first, kept for seven days. Paging on from the last cursor misses none and repeats none. It needs
    a service key.
    """
    info.context.require_site()
    return await info.context.node.site_events.page(first, read_cursor(after, operations.EventNumber))


@subscription(SiteEvent)
def site_event_added(info: Info, after: LastSeen = None) -> object:
    """Each event after the cursor, or from now on, in the order of `Site.events`. Needs a service key."""
    info.context.require_site()
    return info.context.node.site_events.follow(read_cursor(after, operations.EventNumber))
