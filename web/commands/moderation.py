"""`durak users`, `mute`, `ban` and `erase`. They write to the database, and running nodes pick it up."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated, Final

import typer

from durak_online.domain.common.ids import read_id
from durak_online.domain.common.text import storable
from durak_online.domain.operations.accounts import credential
from durak_online.domain.people.users import Account
from durak_online.persistence.database import backend_for
from durak_online.persistence.sqlite import Sqlite
from durak_online.persistence.store import SqlStore, open_store
from durak_online.web.commands.failures import fail, failing_in_one_line
from durak_online.web.settings import read_settings

_LISTED: Final = 100

Who = Annotated[str, typer.Argument(metavar="USER", help="A user's id, or a site user's `sub`.")]


def existing_database_url() -> str:
    """A mistyped path must not quietly become a new, empty database."""
    url = read_settings().database_url
    backend = backend_for(url)
    if isinstance(backend, Sqlite) and not backend.path.is_file():
        fail(f"DURAK_DATABASE_URL: there is no database at {backend.path}")
    return url


def users(name: Annotated[str, typer.Argument(help="Part of a name.")]) -> None:
    """Find users by name, to get their ids."""

    async def find(store: SqlStore) -> None:
        accounts = await store.accounts_named(storable(name).strip(), _LISTED)
        if not accounts:
            fail("no user has such a name")
        for account in accounts:
            typer.echo(_described(account))

    _with_store(find)


def mute(user: Who) -> None:
    """Bar a user from chat and gifts."""
    _moderate(user, lambda store, user_id: store.set_muted(user_id, True))


def unmute(user: Who) -> None:
    """Lift a mute."""
    _moderate(user, lambda store, user_id: store.set_muted(user_id, False))


def ban(user: Who) -> None:
    """Refuse a user's token, close their sockets and free their seat."""
    _moderate(user, lambda store, user_id: store.set_banned(user_id, True))


def unban(user: Who) -> None:
    """Lift a ban."""
    _moderate(user, lambda store, user_id: store.set_banned(user_id, False))


def erase(user: Who) -> None:
    """Delete a user's name, picture, messages, style and music, for good."""
    _moderate(user, lambda store, user_id: store.erase(user_id))


def _moderate(who: str, act: Callable[[SqlStore, str], Awaitable[None]]) -> None:
    async def find_and_act(store: SqlStore) -> None:
        user_id = read_id(who)
        account = await store.account(user_id) if user_id else None
        account = account or await store.account_with(credential("site", who.strip()))
        if account is None:
            fail(f"no user has the id or `sub` {who!r}. `durak users NAME` finds ids.")
        await act(store, account.user.id)
        typer.echo(_described(await store.account(account.user.id) or account))

    _with_store(find_and_act)


def _with_store(work: Callable[[SqlStore], Awaitable[None]]) -> None:
    async def run() -> None:
        async with open_store(existing_database_url()) as store:
            await work(store)

    with failing_in_one_line():
        asyncio.run(run())


def _described(account: Account) -> str:
    flags = {"muted": account.is_muted, "banned": account.is_banned, "erased": account.is_erased}
    # `repr` keeps a name's control characters from reaching the terminal.
    return "  ".join([account.user.id, repr(account.user.name), *(flag for flag, is_set in flags.items() if is_set)])
