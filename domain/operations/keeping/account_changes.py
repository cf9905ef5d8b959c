"""What follows a ban, an erasure, a new name or a revoked token, whichever node or command stored it."""

from functools import partial
from typing import Final, Protocol

from durak_online.domain.operations.accounts import Accounts
from durak_online.domain.operations.keeping.outbox import Entry, Outbox
from durak_online.domain.operations.live.viewer_topic import wake_viewer
from durak_online.domain.operations.ports import AccountChanged, Bus, Clock
from durak_online.domain.operations.tables import Tables
from durak_online.domain.operations.tasks import Tasks
from durak_online.domain.people.users import Account
from durak_online.domain.tables import seating
from durak_online.domain.tables.erasure import forget_at_table, renamed_at_table
from durak_online.domain.tables.events import LeaveReason
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment

# A change is followed up again after these pauses, to catch requests that were under way on any node.
_SECOND_LOOKS: Final = (2, 3)
# The outbox's pauses come to seven seconds by then.
_ATTEMPTS: Final = 4


class AccountChangeStore(Protocol):
    async def account(self, user_id: str) -> Account | None: ...

    async def erase_words(self, user_id: str) -> None:
        """Drops a user's messages, and their name from stored events."""

    async def visited_tables(self, user_id: str) -> list[str]: ...

    async def open_visited_tables(self, user_id: str) -> list[str]:
        """Where they sit, and where the game on show may still name them."""


class AccountChanges:
    def __init__(
        self,
        store: AccountChangeStore,
        bus: Bus,
        clock: Clock,
        tables: Tables,
        accounts: Accounts,
        outbox: Outbox,
        tasks: Tasks,
    ) -> None:
        self._store, self._bus, self._clock = store, bus, clock
        self._tables, self._accounts, self._tasks = tables, accounts, tasks
        outbox.on_every_node(AccountChanged, self._hear)
        outbox.until_done(AccountChanged, self._attempt)

    async def carry_out(self, user_id: str) -> None:
        """Brings the tables into line with the account. Doing it again changes nothing."""
        account = await self._store.account(user_id)
        if account is None:
            return
        wake_viewer(self._bus, user_id)
        if account.is_erased:
            for visited in await self._store.visited_tables(user_id):
                await self._tables.change(visited, lambda table, moment: forget_at_table(table, user_id, moment.now))
            await self._store.erase_words(user_id)
        for table_id in await self._store.open_visited_tables(user_id):
            await self._tables.change(table_id, partial(_at_table, account))

    async def _attempt(self, notice: AccountChanged, entry: Entry) -> bool:
        await self.carry_out(notice.user_id)
        return entry.attempts + 1 >= _ATTEMPTS

    async def _hear(self, notice: AccountChanged) -> None:
        await self._accounts.refresh(notice.user_id)
        self._tasks.start_chore(partial(self._look_again, notice.user_id))

    async def _look_again(self, user_id: str) -> None:
        for seconds in _SECOND_LOOKS:
            await self._clock.sleep(seconds)
            await self._accounts.refresh(user_id)


def _at_table(account: Account, table: Table, moment: Moment) -> Change | None:
    seat = table.seat_of(account.user.id)
    if seat and (account.is_banned or account.is_erased):
        return seating.unseat(table, [seat], LeaveReason.REMOVED, moment)
    return renamed_at_table(table, account.user, moment.now)
