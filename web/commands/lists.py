"""The commands that show users, tables, reports and actions. `repr` keeps control characters off the terminal."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Annotated, Any, Final, TypeVar

import typer

from durak_online.api.schema.instants import write_instant
from durak_online.domain.accounts.directory import UserRef
from durak_online.domain.accounts.users import Account
from durak_online.domain.common.pages import PAGE_LIMIT, Page
from durak_online.domain.features.moderation.actions import Action
from durak_online.domain.features.reports.report import Report
from durak_online.domain.node import Node
from durak_online.domain.tables.views import TableSummary
from durak_online.web.commands.failures import fail

_LISTED_USERS: Final = 100

Item = TypeVar("Item")
Who = Annotated[str, typer.Argument(metavar="USER", help="A user's id, or a site user's `sub`.")]


async def users(node: Node, name: Annotated[str, typer.Argument(help="Part of a name.")]) -> None:
    """Find users by name, to get their ids."""
    accounts = await node.overview.accounts_named(name, _LISTED_USERS)
    if not accounts:
        fail("no user has such a name")
    for account in accounts:
        typer.echo(account_line(account))


async def user(node: Node, who: Who) -> None:
    """Show a user, with their latest messages."""
    account = await find_account(node, who)
    typer.echo(account_line(account) + (f"  sub {account.external_id!r}" if account.external_id else ""))
    for message in await node.overview.messages_by(account):
        typer.echo(f"{message.id}  {write_instant(message.sent_at)}  {message.text!r}")


async def tables(node: Node) -> None:
    """List the open tables, private ones too."""

    async def page(first: int, after: Any) -> Page[TableSummary, Any]:
        return (await node.overview.tables(first, after)).page

    await _show_all(page, table_line, "No table is open.")


async def reports(node: Node) -> None:
    """List the unresolved reports, oldest first."""
    await _show_all(node.reports.unresolved, _report_line, "No report is waiting.")


async def actions(node: Node) -> None:
    """List what moderators did, newest first."""
    await _show_all(node.moderation.actions, _action_line, "Nothing has been done.")


async def find_account(node: Node, who: str) -> Account:
    find = node.directory.find
    account = await find(UserRef(who), "USER") or await find(UserRef(external_id=who.strip()), "USER")
    if account is None:
        fail(f"no user has the id or `sub` {who!r}. `durak users NAME` finds ids, and `--sub` names a newcomer.")
    return account


async def all_of(read: Callable[[int, Any], Awaitable[Page[Item, Any]]]) -> AsyncIterator[Item]:
    page = None
    while page is None or page.has_next:
        page = await read(PAGE_LIMIT, page.end_key if page else None)
        for item in page.nodes:
            yield item


def account_line(account: Account) -> str:
    flags = {"muted": account.is_muted, "banned": account.is_banned, "erased": account.is_erased}
    flags |= {"moderator": account.is_moderator, "bot": account.user.is_bot}
    return "  ".join([account.user.id, repr(account.user.name), *(flag for flag, is_set in flags.items() if is_set)])


def table_line(card: TableSummary) -> str:
    seats = f"{len(card.seated)}/{card.rules.max_players}"
    seated = [f"{user.name!r} ({user.id if user.has_account else 'bot'})" for user in card.seated]
    return "  ".join([card.id, card.status.lower(), seats, repr(card.name), *seated])


def _report_line(report: Report) -> str:
    about = [f"{report.reporter.name!r} reports", account_line(report.reported), repr(report.reason)]
    message = [report.message_id, repr(report.message_text)] if report.message_id else []
    return "  ".join([report.id, write_instant(report.at), *about, *message])


def _action_line(action: Action) -> str:
    reason = [repr(action.reason)] if action.reason else []
    by = [f"by {action.moderator_id}"] if action.moderator_id else []
    return "  ".join([write_instant(action.at), action.action, action.target_id, *reason, *by])


async def _show_all(
    read: Callable[[int, Any], Awaitable[Page[Item, Any]]], line: Callable[[Item], str], if_none: str
) -> None:
    is_empty = True
    async for item in all_of(read):
        is_empty = False
        typer.echo(line(item))
    if is_empty:
        typer.echo(if_none)
