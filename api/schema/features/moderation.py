"""What the site's moderators see and do."""

from typing import Annotated

import strawberry

from durak_online.api.schema.context import Context
from durak_online.api.schema.fields import ID, DateTime, Info, attribute, object_type
from durak_online.api.schema.lobby import TableConnection
from durak_online.api.schema.pages import After, First, connection, read_cursor
from durak_online.api.schema.replays import ReplayConnection
from durak_online.api.schema.resolvers import argument, resolver
from durak_online.api.schema.site import Reason, Site, SitePayload, SiteUser, Who, moderator_mutation, site_mutation
from durak_online.api.schema.tables import TableId
from durak_online.api.schema.users import Me, User, Viewer
from durak_online.domain.accounts.users import Account
from durak_online.domain.common.ids import Id
from durak_online.domain.common.pages import RecordKey
from durak_online.domain.features.moderation.actions import Action, ActionKind, Sanction
from durak_online.domain.features.moderation.overview import Activity
from durak_online.domain.tables.replays import ReplayKey
from durak_online.domain.tables.table import Table

Until = Annotated[DateTime | None, argument("Without it, it lasts until lifted.")]
TableName = Annotated[str, argument("1 to 60 characters.")]
MessageIds = Annotated[list[ID], argument("At most 100.")]


@object_type(Action, "Something that a moderator did, or a guest's erasure of their own account.")
class ModerationAction:
    id: ID = attribute("The action's id.")
    at: DateTime = attribute("When it was done.")
    action: str = attribute(f"One of: {', '.join(ActionKind)}.")
    target_id: ID = attribute("The id of the user, table, tournament, message or report.")
    reason: str | None = attribute("The moderator's reason or note.")


ModerationActionConnection = connection(
    "ModerationActionConnection", ModerationAction, "A page of what moderators did.", "Newest first."
)


@object_type(Activity, "The whole server in five numbers.")
class Overview:
    open_tables: int = attribute("Tables that are not closed, of every kind.")
    seated_people: int = attribute("People who have a seat.")
    games_in_last_day: int = attribute("Games that ended in the last 24 hours, practice aside.")
    open_reports: int = attribute("Reports that are not resolved.")
    undelivered_webhooks: int = attribute("Events that the webhook has yet to take. 0 with no webhook.")


async def _user(info: Info, user_id: str | None) -> object:
    account = await info.context.read_in_batch(info.context.node.overview.accounts, user_id) if user_id else None
    return account.user if isinstance(account, Account) else None


async def _view(context: Context, table: Table) -> object:
    viewer_id = table.viewer_for(context.viewer_id, context.moderator_id is not None)
    return await context.node.table_topic.view(table, viewer_id, exact=True)


@resolver(ModerationAction, User | None, cost=None)
async def moderation_action_moderator(action: strawberry.Parent[Action], info: Info) -> object:
    """Null for a service key or the `durak` command."""
    return await _user(info, action.moderator_id)


@resolver(ModerationAction, User | None, cost=None)
async def moderation_action_target_user(action: strawberry.Parent[Action], info: Info) -> object:
    """Null unless the target is a user."""
    return await _user(info, action.target_id)


@resolver(Viewer, bool, in_updates=True)
async def viewer_is_moderator(me: Me, info: Info) -> object:
    """Whether the viewer may read `Query.site` and moderate with their own token."""
    return info.context.moderator_id == me.id


@resolver(Site, Overview, cost=10_000)
async def site_overview(info: Info) -> object:
    """What is going on, and what waits."""
    return await info.context.node.overview.activity()


@resolver(Site, list[SiteUser], cost=20_000)
async def site_users(info: Info, search: Annotated[str, argument("1 to 32 characters.")], first: First = 20) -> object:
    """Those whose name contains the text, in any letter case, the shortest names first."""
    return await info.context.node.overview.accounts_named(search, first)


@resolver(Site, TableConnection, cost=2000)
async def site_tables(info: Info, first: First = 20, after: After = None) -> object:
    """Open tables, private ones too, by id. A moderator is shown no practice table."""
    return await info.context.node.overview.tables(first, read_cursor(after, Id), with_practice=info.context.is_site)


@resolver(Site, ReplayConnection, cost=10_000)
async def site_games(info: Info, first: First = 20, after: After = None) -> object:
    """Every finished game, oldest first. It needs a service key."""
    info.context.require_site()
    return await info.context.node.overview.games(first, read_cursor(after, ReplayKey))


@resolver(Site, ModerationActionConnection, cost=2000)
async def site_actions(info: Info, first: First = 20, after: After = None) -> object:
    """What moderators did, through the API or the `durak` command, newest first."""
    return await info.context.node.moderation.actions(first, read_cursor(after, RecordKey))


@moderator_mutation()
async def site_table_rename(info: Info, table_id: TableId, name: TableName) -> object:
    """Gives any table another name."""
    table = await info.context.node.moderation.rename_table(table_id, name, info.context.moderator_id)
    return await _view(info.context, table)


@moderator_mutation()
async def site_table_close(info: Info, table_id: TableId, reason: Reason = None) -> object:
    """Frees every seat. A game in progress is abandoned."""
    table = await info.context.node.moderation.close_table(table_id, reason, info.context.moderator_id)
    return await _view(info.context, table)


@moderator_mutation(SitePayload)
async def site_messages_remove(info: Info, message_ids: MessageIds, reason: Reason = None) -> None:
    """Deletes messages, on open clients too. All or none, and one that is gone already is no error."""
    await info.context.node.moderation.remove_messages(message_ids, reason, info.context.moderator_id)


@moderator_mutation(SitePayload)
async def site_user_mute(info: Info, user: Who, until: Until = None, reason: Reason = None) -> None:
    """Refuses their messages, gifts, changes of name and new table names."""
    await info.context.node.moderation.impose(
        Sanction.MUTE, user.read(info.context), until, reason, info.context.moderator_id
    )


@moderator_mutation(SitePayload)
async def site_user_ban(info: Info, user: Who, until: Until = None, reason: Reason = None) -> None:
    """Refuses their token and frees their seat. Also hides their messages and the table names that they typed, until it
    is lifted.
    """
    await info.context.node.moderation.impose(
        Sanction.BAN, user.read(info.context), until, reason, info.context.moderator_id
    )


@moderator_mutation(SitePayload)
async def site_user_unmute(info: Info, user: Who) -> None:
    """Lifts a mute, if there is one."""
    await info.context.node.moderation.lift(Sanction.MUTE, user.read(info.context), info.context.moderator_id)


@moderator_mutation(SitePayload)
async def site_user_unban(info: Info, user: Who) -> None:
    """Lifts a ban, if there is one."""
    await info.context.node.moderation.lift(Sanction.BAN, user.read(info.context), info.context.moderator_id)


@site_mutation(SitePayload)
async def site_user_erase(info: Info, user: Who) -> None:
    """Deletes their name, picture, `sub`, messages, style and music, for good."""
    await info.context.node.moderation.erase(user.read(info.context))


@site_mutation(SitePayload)
async def site_user_promote(
    info: Info, user: Who, is_moderator: Annotated[bool, argument("False ends it, on open sockets too.")] = True
) -> None:
    """Makes someone a moderator."""
    await info.context.node.moderation.promote(user.read(info.context), is_moderator)
