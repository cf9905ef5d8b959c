"""A table, as a viewer reads and follows it, and its card in the lobby."""

from typing import Annotated

from durak_online.api.schema.events import TableEvent
from durak_online.api.schema.fields import ID, DateTime, Info, attribute, expose_enum, object_type
from durak_online.api.schema.games import Game
from durak_online.api.schema.nodes import node_query
from durak_online.api.schema.resolvers import argument, resolver, subscription
from durak_online.api.schema.rules import Rules
from durak_online.api.schema.users import Me, User, Viewer
from durak_online.domain.tables import invitation, views
from durak_online.domain.tables.stakes import UnratedReason
from durak_online.domain.tables.table import TableStatus

_NAME = "One line. Show it as text, never as markup."
_HOST = "The longest-seated person. Null while nobody is seated, and at a match or a tournament's table."
_INVITATION = "Null unless its seats are reserved."
_COMMITMENT = "SHA-256 of the next deal's secret seed, in hex."

TableId = Annotated[ID, argument("The table's id.")]

expose_enum(
    TableStatus,
    "Where a table is in its life.",
    WAITING="No game has been played yet.",
    PLAYING="A game is in progress.",
    FINISHED="The last game's places are on show.",
    CLOSED="The last person has left. It never opens again.",
)
expose_enum(
    UnratedReason,
    "Why a game is not rated: the first of these that applies. `Replay.isRated` and `Player.isRated` have the last "
    "word.",
    KIND_OF_TABLE="The table is neither public, nor of a public tournament, nor a rated match.",
    TEAMS="It is a team game.",
    BOTS="A bot plays.",
    GUESTS="A guest plays, and this server rates only the site's users.",
    SOMEONE_ABSENT="Someone is offline or away at the deal.",
    NOT_ASKED_BY_ALL="Someone stayed on from the last game, and has not said that they are ready or started this one.",
    TOO_MANY_TOGETHER="Two of the players have had ten rated games together in 24 hours.",
    PROVISIONAL_RIVALS="The viewer's rating is 1,400 or more, and all their rivals are "
    "provisional. Leaving still costs them.",
    OUTAGE="The game was in progress in an outage of over a minute.",
)


@object_type(invitation.Invitation, "For whom a table's seats are kept.")
class Invitation:
    created_by: User | None = attribute("Null if the site made it.")
    invitees: list[User] = attribute("Those invited who have not declined, without its maker.")
    declined: list[User] = attribute("Those who gave up their reservation, or lost it by a ban, an erasure or a block.")
    expires_at: DateTime = attribute("After this it admits nobody.")


@object_type(views.SeatView, "A taken seat.")
class Seat:
    number: int = attribute("From 0. Every `seat` in this schema is such a number.")
    user: User = attribute("Who sits there.")
    label: str = attribute(
        "The name to show. It gets a number when it looks like that of someone who sat down earlier."
    )
    is_online: bool = attribute("Whether they follow this table or `viewerUpdated`, or made a request just now.")
    is_away: bool = attribute("Whether the clock has opened or taken for them twice in a row. Their clocks are short.")
    is_ready: bool = attribute("Whether they want the next deal.")


@object_type(views.TableView, "A table, as the viewer may see it.")
class Table:
    id: ID = attribute("It cannot be guessed, so a private table is shared by its id.")
    version: int = attribute("Rises by one with every change.")
    name: str = attribute(_NAME)
    status: TableStatus = attribute("Where the table is in its life.")
    is_private: bool = attribute("Whether the lobby and quick game leave it out.")
    rules: Rules = attribute("The table's rules.", is_shared=True)
    host: User | None = attribute(_HOST, is_shared=True)
    has_host: bool = attribute("False at a match and a tournament's table, where the server deals the only game.")
    tournament_id: ID | None = attribute(
        "The `id` of `tournament`. Unlike that field, it costs a subscription nothing."
    )
    seats: list[Seat] = attribute("The taken seats, in order.", is_shared=True)
    free_seats: int = attribute("How many seats are not taken.")
    game: Game | None = attribute("The game in progress, or the last one.")
    next_deal_commitment: str = attribute(_COMMITMENT)
    anyone_can_start_at: DateTime | None = attribute(
        "From when anyone seated may start the deal. Null at a private table, and where nobody waits for the host."
    )
    invitation: Invitation | None = attribute(_INVITATION)
    absent_invitees: list[User] = attribute("Those for whom a free seat is kept. Empty once the invitation is over.")
    is_watchable: bool = attribute("Whether whoever has its id may watch. Only an invitation can rule that out.")
    unrated_reason: UnratedReason | None = attribute(
        "Why the game in progress, or else one dealt now, is not rated for the viewer. Null if it is, or would be. "
        "Before a deal it supposes that the viewer starts it if they can, and else the host."
    )
    viewer_seat: int | None = attribute("Null unless the viewer sits here.")
    viewer_can_join: bool = attribute("Whether the viewer is signed in and could take a seat now.")
    viewer_can_start: bool = attribute("Whether `gameStart` would work for the viewer now.")
    viewer_can_return: bool = attribute("Whether `seatReturn` would change anything for the viewer now.")
    last_message_number: int = attribute("0 before the first message, and for a viewer who may not read the chat.")
    viewer_last_read_number: int = attribute(
        "Sitting down and sending a message move it to the latest message. With no marker, it is the latest message."
    )
    viewer_unread_count: int = attribute(
        "The red number: the messages after `viewerLastReadNumber`, less those that were removed."
    )
    viewer_can_chat: bool = attribute(
        "Whether the viewer is seated, and may read the chat. A muted player learns of it on sending."
    )
    viewer_can_read_chat: bool = attribute(
        "When false, `messages` is empty, no message event is sent, and the unread count is 0."
    )


@object_type(views.TableUpdate, "A table at one version, and how it got there.")
class TableUpdate:
    table: Table = attribute("The table now.")
    events: list[TableEvent] = attribute(
        "What happened since the previous update, in order, for animations.", is_shared=True
    )
    events_skipped: bool = attribute("True when some events are left out, so the client should redraw, not animate.")
    server_time: DateTime = attribute("For correcting the client's clock.")


@object_type(
    views.TableSummary, "A table's card in the lobby. It is the same for every viewer, and moves do not change it."
)
class TableSummary:
    id: ID = attribute("The table's id.")
    name: str = attribute(_NAME)
    status: TableStatus = attribute("Never `CLOSED`.")
    rules: Rules = attribute("The table's rules.")
    host: User | None = attribute(_HOST)
    has_host: bool = attribute("False for a match, which ends if anyone declines, and at a tournament's table.")
    seated: list[User] = attribute("In seat order.")
    free_seats: int = attribute("How many seats are not taken.")
    is_joinable: bool = attribute("Whether a seat is free and no game is in progress.")
    invitation: Invitation | None = attribute(_INVITATION)
    next_deal_commitment: str = attribute(_COMMITMENT)


@node_query(Table)
async def table(info: Info, id: TableId) -> object:
    """A table by its id. Null if there is none that the caller may see."""
    info.context.require_reader()
    context = info.context
    return await context.node.seats.find(context.viewer_id, id, is_moderator=context.moderator_id is not None)


@resolver(Viewer, Table | None, in_updates=True)
async def viewer_table(me: Me, info: Info) -> object:
    """Where the viewer sits."""
    return await info.context.node.seats.table_of(me)


@resolver(Viewer, bool, in_updates=True)
async def viewer_is_awaited(me: Me, info: Info) -> object:
    """Whether a clock is running for the viewer."""
    return await info.context.node.seats.is_awaited(me)


@subscription(TableUpdate)
def table_updated(
    info: Info,
    table_id: TableId,
    after_version: Annotated[int | None, argument("The last version that the client has seen.")] = None,
) -> object:
    """The table as it is now, and again after every change, until it closes. Versions only rise. With `afterVersion`,
    the first update also carries the events since that version.
    """
    context = info.context
    context.require_reader()
    return context.node.table_topic.follow(
        context.viewer_id,
        table_id,
        after_version,
        is_bot=context.caller is not None and context.caller.user.is_bot,
        is_moderator=lambda: context.moderator_id is not None,
    )
