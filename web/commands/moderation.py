"""The commands that change things as a moderator. Running nodes pick each change up within about a second."""

from collections.abc import Awaitable, Callable
from typing import Annotated

import typer

from durak_online.api.schema.instants import read_instant
from durak_online.domain.accounts.directory import UserRef
from durak_online.domain.features.moderation.actions import Sanction
from durak_online.domain.node import Node
from durak_online.domain.tables.views import summary_of
from durak_online.web.commands.failures import fail
from durak_online.web.commands.lists import Who, account_line, find_account, table_line

IsSub = Annotated[bool, typer.Option("--sub", help="USER is a site user's `sub`, who need not have played.")]
Reason = Annotated[str | None, typer.Option(help="Kept with the record of the action.")]
Until = Annotated[str | None, typer.Option(help="Such as 2030-01-31T18:00:00Z. Without it, until lifted.")]
TableId = Annotated[str, typer.Argument(metavar="TABLE", help="A table's id, as `durak tables` shows it.")]
TournamentId = Annotated[str, typer.Argument(metavar="TOURNAMENT", help="The id at the end of its link.")]
NewName = Annotated[str, typer.Argument(help="The new name.")]
ReportId = Annotated[str, typer.Argument(help="An id from `durak reports`.")]
MessageIds = Annotated[
    list[str], typer.Argument(metavar="MESSAGE...", help="Ids from `durak user` or `durak reports`.")
]


async def mute(node: Node, user: Who, until: Until = None, reason: Reason = None, is_sub: IsSub = False) -> None:
    """Bar a user from chat, gifts, and typing names."""
    end = _instant(until)
    await _act_on(node, user, is_sub, lambda ref: node.moderation.impose(Sanction.MUTE, ref, end, reason))


async def unmute(node: Node, user: Who) -> None:
    """Lift a mute."""
    await _act_on(node, user, False, lambda ref: node.moderation.lift(Sanction.MUTE, ref))


async def ban(node: Node, user: Who, until: Until = None, reason: Reason = None, is_sub: IsSub = False) -> None:
    """Refuse a user's token, free their seat, and hide their messages and table names."""
    end = _instant(until)
    await _act_on(node, user, is_sub, lambda ref: node.moderation.impose(Sanction.BAN, ref, end, reason))


async def unban(node: Node, user: Who) -> None:
    """Lift a ban."""
    await _act_on(node, user, False, lambda ref: node.moderation.lift(Sanction.BAN, ref))


async def erase(node: Node, user: Who) -> None:
    """Delete a user's name, picture, messages, style and music, for good."""
    await _act_on(node, user, False, node.moderation.erase)


async def promote(node: Node, user: Who, is_sub: IsSub = False) -> None:
    """Make a user a moderator, who then needs only their own sign-in."""
    await _act_on(node, user, is_sub, node.moderation.promote)


async def demote(node: Node, user: Who) -> None:
    """End a user's being a moderator."""
    await _act_on(node, user, False, lambda ref: node.moderation.promote(ref, False))


async def rename_tournament(node: Node, tournament: TournamentId, name: NewName) -> None:
    """Give a tournament another name."""
    await node.tournaments.rename(tournament, name)
    typer.echo("Renamed.")


async def cancel_tournament(node: Node, tournament: TournamentId, reason: Reason = None) -> None:
    """Cancel a tournament. Games in progress finish."""
    await node.tournaments.cancel(tournament, reason)
    typer.echo("Cancelled.")


async def rename_table(node: Node, table: TableId, name: NewName) -> None:
    """Give a table another name."""
    typer.echo(table_line(summary_of(await node.moderation.rename_table(table, name))))


async def close_table(node: Node, table: TableId, reason: Reason = None) -> None:
    """Free every seat at a table. A game in progress is abandoned."""
    typer.echo(table_line(summary_of(await node.moderation.close_table(table, reason))))


async def remove_messages(node: Node, ids: MessageIds, reason: Reason = None) -> None:
    """Delete messages, on open clients too."""
    await node.moderation.remove_messages(ids, reason)
    typer.echo("Removed.")


async def resolve_report(node: Node, report: ReportId, note: Reason = None) -> None:
    """Take a report off the list."""
    await node.moderation.resolve_report(report, note)
    typer.echo("Resolved.")


def _instant(text: str | None) -> float | None:
    try:
        return None if text is None else read_instant(text)
    except ValueError as error:
        fail(f"--until: {error}")


async def _act_on(node: Node, who: str, is_sub: bool, act: Callable[[UserRef], Awaitable[None]]) -> None:
    ref = UserRef(external_id=who.strip()) if is_sub else UserRef((await find_account(node, who)).user.id)
    await act(ref)
    typer.echo(account_line(await node.directory.find_or_add(ref, "USER")))
