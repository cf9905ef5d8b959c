"""What the site's moderators see and do."""

from typing import Annotated

from durak_online.api.schema.fields import ID, DateTime, Info, attribute, object_type
from durak_online.api.schema.lobby import TableConnection
from durak_online.api.schema.pages import After, First, connection, read_cursor
from durak_online.api.schema.replays import ReplayConnection
from durak_online.api.schema.resolvers import argument, resolver
from durak_online.api.schema.site import Reason, Site, SitePayload, Who, site_mutation
from durak_online.api.schema.tables import TableId
from durak_online.domain.accounts.users import SITE_ID
from durak_online.domain.common.ids import Id
from durak_online.domain.common.pages import RecordKey
from durak_online.domain.features.moderation.actions import Action, ActionKind, Sanction
from durak_online.domain.tables.replays import ReplayKey

Until = Annotated[DateTime | None, argument("Without it, it lasts until lifted.")]
TableName = Annotated[str, argument("1 to 60 characters.")]
MessageIds = Annotated[list[ID], argument("At most 100.")]


@object_type(Action, "Something that a moderator did, or a guest's erasure of their own account.")
class ModerationAction:
    id: ID = attribute("The action's id.")
    at: DateTime = attribute("When it was done.")
    action: str = attribute(f"One of: {', '.join(ActionKind)}.")
    target_id: ID = attribute("The id of the user, table, message or report.")
    reason: str | None = attribute("The moderator's reason or note.")


ModerationActionConnection = connection(
    "ModerationActionConnection", ModerationAction, "A page of what moderators did.", "Newest first."
)


@resolver(Site, TableConnection, cost=2000)
async def site_tables(info: Info, first: First = 20, after: After = None) -> object:
    """Open tables, private ones too, by id."""
    return await info.context.node.overview.tables(first, read_cursor(after, Id))


@resolver(Site, ReplayConnection, cost=10_000)
async def site_games(info: Info, first: First = 20, after: After = None) -> object:
    """Every finished game, oldest first."""
    return await info.context.node.overview.games(first, read_cursor(after, ReplayKey))


@resolver(Site, ModerationActionConnection, cost=2000)
async def site_actions(info: Info, first: First = 20, after: After = None) -> object:
    """What moderators did, through the API or the `durak` command, newest first."""
    return await info.context.node.moderation.actions(first, read_cursor(after, RecordKey))


@site_mutation()
async def site_table_rename(info: Info, table_id: TableId, name: TableName) -> object:
    """Gives any table another name."""
    table = await info.context.node.moderation.rename_table(table_id, name)
    return await info.context.node.table_topic.view(table, SITE_ID, exact=True)


@site_mutation()
async def site_table_close(info: Info, table_id: TableId, reason: Reason = None) -> object:
    """Frees every seat. A game in progress is abandoned."""
    table = await info.context.node.moderation.close_table(table_id, reason)
    return await info.context.node.table_topic.view(table, SITE_ID, exact=True)


@site_mutation(SitePayload)
async def site_messages_remove(info: Info, message_ids: MessageIds, reason: Reason = None) -> None:
    """Deletes messages, on open clients too. All or none, and one that is gone already is no error."""
    await info.context.node.moderation.remove_messages(message_ids, reason)


@site_mutation(SitePayload)
async def site_user_mute(info: Info, user: Who, until: Until = None, reason: Reason = None) -> None:
    """Refuses their messages, gifts, changes of name and new table names."""
    await info.context.node.moderation.impose(Sanction.MUTE, user.read(), until, reason)


@site_mutation(SitePayload)
async def site_user_ban(info: Info, user: Who, until: Until = None, reason: Reason = None) -> None:
    """Refuses their token and frees their seat. Also hides their messages and the table names that they typed, until it
    is lifted.
    """
    await info.context.node.moderation.impose(Sanction.BAN, user.read(), until, reason)


@site_mutation(SitePayload)
async def site_user_unmute(info: Info, user: Who) -> None:
    """Lifts a mute, if there is one."""
    await info.context.node.moderation.lift(Sanction.MUTE, user.read())


@site_mutation(SitePayload)
async def site_user_unban(info: Info, user: Who) -> None:
    """Lifts a ban, if there is one."""
    await info.context.node.moderation.lift(Sanction.BAN, user.read())


@site_mutation(SitePayload)
async def site_user_erase(info: Info, user: Who) -> None:
    """Deletes their name, picture, `sub`, messages, style and music, for good."""
    await info.context.node.moderation.erase(user.read())
