"""Carries out the bans and erasures that the `durak` command has written to the store."""

from typing import Final, Protocol

from durak_online.domain.operations.accounts import Accounts
from durak_online.domain.operations.ports import Clock
from durak_online.domain.operations.tables import Tables
from durak_online.domain.people.users import Account
from durak_online.domain.tables import seating
from durak_online.domain.tables.erasure import forget_at_table
from durak_online.domain.tables.events import LeaveReason
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment

# A sanction is carried out again for this long, to catch requests that were under way on any node.
_SETTLING_SECONDS: Final = 5.0


class SanctionStore(Protocol):
    async def table_id_of(self, user_id: str) -> str | None: ...

    async def erase_words(self, user_id: str) -> None:
        """Drops a user's messages, and their name from stored events."""

    async def visited_tables(self, user_id: str) -> list[str]: ...

    async def sanctions(self, since: float) -> list[tuple[Account, float]]:
        """The bans and erasures that are unsettled or later than `since`, with their times."""

    async def settle_sanction(self, user_id: str, at: float) -> None: ...


class Sanctions:
    def __init__(self, store: SanctionStore, clock: Clock, tables: Tables, accounts: Accounts) -> None:
        self._store, self._clock, self._tables, self._accounts = store, clock, tables, accounts
        self._swept_at = clock.now()

    async def sweep(self) -> None:
        now = self._clock.now()
        for account, at in await self._store.sanctions(since=self._swept_at - _SETTLING_SECONDS):
            user_id = account.user.id
            if account.is_banned or account.is_erased:
                await self._accounts.refresh(user_id)
                if account.is_erased:
                    await self._forget(user_id)
                await self._unseat(user_id)
            if now - at > _SETTLING_SECONDS:
                await self._store.settle_sanction(user_id, at)
        self._swept_at = now

    async def _forget(self, user_id: str) -> None:
        for table_id in await self._store.visited_tables(user_id):
            await self._tables.change(table_id, lambda table, moment: forget_at_table(table, user_id, moment.now))
        await self._store.erase_words(user_id)

    async def _unseat(self, user_id: str) -> None:
        def decide(table: Table, moment: Moment) -> Change | None:
            seat = table.seat_of(user_id)
            return seating.unseat(table, [seat], LeaveReason.REMOVED, moment) if seat else None

        if table_id := await self._store.table_id_of(user_id):
            await self._tables.change(table_id, decide)
