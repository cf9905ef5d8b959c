"""Players tell the moderators about each other."""

from collections.abc import Callable
from typing import Protocol

from durak_online.domain.accounts.directory import Directory
from durak_online.domain.accounts.users import User
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import new_id, read_id
from durak_online.domain.common.pages import Page, RecordKey, read_page
from durak_online.domain.common.refusals import invalid
from durak_online.domain.common.text import REASON_LIMIT, read_text
from durak_online.domain.features.reports.report import Report
from durak_online.domain.runtime.outbox import Notice
from durak_online.domain.runtime.ports import Conflict
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.tables.events import Message
from durak_online.domain.tables.messages import read_message_id
from durak_online.domain.tables.operations.commits import IdempotencyKey, Receipt, key_for
from durak_online.domain.tables.operations.tables import Tables

REPORTING_SELF = invalid("You cannot report yourself.", "Нельзя пожаловаться на себя.", "userId")
NOT_THEIR_MESSAGE = invalid("Somebody else wrote that message.", "Это сообщение написал другой игрок.", "messageId")


class ReportStore(Protocol):
    async def table_id_of(self, user_id: str) -> str | None: ...

    async def messages(self, table_id: str, before: int, limit: int) -> list[Message]: ...

    async def receipt(self, key: IdempotencyKey) -> Receipt | None: ...

    async def add_report(self, report: Report, key: IdempotencyKey | None, notice: Notice | None) -> None:
        """Stores a report. Raises `Conflict` if the key is known, or one of its users is gone."""

    async def report(self, report_id: str) -> Report | None: ...

    async def reports(self, after: RecordKey | None, limit: int) -> list[Report]:
        """Reads a page of the unresolved reports, oldest first."""


class Reports:
    def __init__(
        self,
        store: ReportStore,
        runtime: Runtime,
        tables: Tables,
        directory: Directory,
        notice_of: Callable[[str, str, str | None], Notice | None],
    ) -> None:
        """`notice_of` gives any notice to store with a report, from its id, whom it is about, and its table."""
        self._store, self._clock, self._rng = store, runtime.clock, runtime.rng
        self._tables, self._directory, self._notice_of = tables, directory, notice_of

    async def create(
        self, user: User, other_id: str, reason: str, message_id: str | None, key_text: str | None
    ) -> None:
        key = key_for(user, key_text, f"report {read_id(other_id)}")
        if await self._is_known(key):
            return
        report = await self._report(user, other_id, read_text(reason, REASON_LIMIT, "reason"), message_id)
        try:
            await self._store.add_report(
                report, key, self._notice_of(report.id, report.reported.user.id, report.table_id)
            )
        except Conflict:
            if not await self._is_known(key):
                raise refusals.NO_SUCH_USER("userId") from None

    async def find(self, report_id: str) -> Report | None:
        known_id = read_id(report_id)
        return await self._store.report(known_id) if known_id else None

    async def unresolved(self, first: int, after: RecordKey | None) -> Page[Report, RecordKey]:
        return await read_page(self._store.reports, first, after, Report.key)

    async def _is_known(self, key: IdempotencyKey | None) -> bool:
        receipt = await self._store.receipt(key) if key else None
        if key and receipt:
            receipt.require_for(key)
        return receipt is not None

    async def _report(self, user: User, other_id: str, reason: str, message_id: str | None) -> Report:
        other = await self._directory.require(other_id, "userId")
        if other.user.id == user.id:
            raise REPORTING_SELF()
        about = new_id(self._rng), self._clock.now(), user, other, reason
        if message_id is None:
            table_id = await self._store.table_id_of(other.user.id)
            return Report(*about, table_id if table_id == await self._store.table_id_of(user.id) else None, None, None)
        place = read_message_id(message_id)
        table = await self._tables.current(place[0]) if place else None
        first = table.first_readable(user.id) if table else None
        if place is None or first is None or place[1] < first:
            raise refusals.NO_SUCH_MESSAGE("messageId")
        found = await self._store.messages(place[0], place[1] + 1, 1)
        if not found or found[0].number != place[1]:
            raise refusals.NO_SUCH_MESSAGE("messageId")
        if found[0].author.id != other.user.id:
            raise NOT_THEIR_MESSAGE()
        return Report(*about, place[0], found[0].id, found[0].text)
