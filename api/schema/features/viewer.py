"""Following the viewer's own state across their devices."""

from durak_online.api.schema.fields import ID, DateTime, Info, attribute, object_type
from durak_online.api.schema.payloads import ViewerPayload, mutation
from durak_online.api.schema.resolvers import resolver, subscription
from durak_online.api.schema.tables import TableId
from durak_online.api.schema.users import Me, Viewer
from durak_online.domain.features.viewer import lost_seats
from durak_online.domain.tables.events import LeaveReason


@object_type(lost_seats.LostSeat, "A seat that was taken from the viewer.")
class LostSeat:
    table_id: ID = attribute("Where they sat.")
    reason: LeaveReason = attribute("`IDLE`, `REMOVED` or `CLOSED`.")
    at: DateTime = attribute("When they lost it.")


@resolver(Viewer, LostSeat | None, in_updates=True)
async def viewer_lost_seat(me: Me, info: Info) -> object:
    """The last seat that was taken from the viewer. It is kept for a week, unless they sit down or dismiss it."""
    return await info.context.node.lost_seats.of(me)


@mutation(ViewerPayload)
async def lost_seat_dismiss(me: Me, info: Info, table_id: TableId) -> None:
    """Clears `lostSeat` on all the viewer's devices, if it is of that table."""
    await info.context.node.lost_seats.dismiss(me, table_id)


@subscription(Viewer)
def viewer_updated(info: Info) -> object:
    """The viewer as they are now, and again within two seconds whenever one of these changes, on any device or node:
    where they sit, that table's status, whether they are awaited there, their unread count, name, style, blocks,
    invitations, tournaments, lost seat or being a moderator. It needs a token, and keeps the viewer online.
    """
    return info.context.node.viewer_topic.follow(info.context.user())
