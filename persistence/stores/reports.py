"""Players' reports."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import asdict
from sqlalchemy import String, bindparam, case, exists, null, select

from durak_online.domain.common.pages import RecordKey
from durak_online.domain.features.reports.report import Report
from durak_online.domain.runtime.outbox import Notice
from durak_online.domain.tables.operations.commits import IdempotencyKey
from durak_online.persistence.database.database import Record
from durak_online.persistence.database.statements import Pages, Query, Statement, insert, matching, update
from durak_online.persistence.models import ReportRow, UserRow, table_of
from durak_online.persistence.stores.accounts import SqlUserStore
from durak_online.persistence.stores.base import DAY, Expiry, Upkeep
from durak_online.persistence.stores.tables import key_write

_reports, _users = table_of(ReportRow), table_of(UserRow)
_is_open = _reports.c.resolved_at.is_(None)
_is_of_erased = exists().where(_users.c.id == _reports.c.reported_id, _users.c.is_erased)
_user_id = bindparam("user_id", type_=String)

REPORT: Final = Query(select(_reports).where(*matching(_reports, "id")))
OPEN_REPORTS: Final = Pages(select(_reports).where(_is_open), _reports.c.at, _reports.c.id, rising=True)

INSERT_REPORT: Final = Statement(insert(_reports), foreign_key_conflicts=True)
RESOLVE_REPORT: Final = Statement(
    update(_reports, "resolved_at")
    .values(message_text=case((~_is_of_erased, _reports.c.message_text)))
    .where(_is_open),
    must_match=True,
)
# What an erased user wrote goes from reports too, once it is no longer evidence.
FORGET_EVIDENCE: Final = Statement(
    _reports.update().where(_reports.c.reported_id == _user_id, ~_is_open).values(message_text=null())
)
FORGET_REASONS: Final = Statement(_reports.update().where(_reports.c.reporter_id == _user_id).values(reason=""))


class SqlReportStore(SqlUserStore):
    upkeep = Upkeep(erasure=[FORGET_EVIDENCE, FORGET_REASONS], pruning=[Expiry(_reports.c.at, 365 * DAY, ~_is_open)])

    async def add_report(self, report: Report, key: IdempotencyKey | None, notice: Notice | None) -> None:
        people = {"reporter_id": report.reporter.id, "reported_id": report.reported.user.id}
        await self.write_as(
            [report.reporter.id],
            (INSERT_REPORT, {**asdict(report), **people}),
            *([key_write(key, report.at)] if key else []),
            *(self.writes_for(notice) if notice else ()),
        )

    async def reports(self, after: RecordKey | None, limit: int) -> list[Report]:
        return await self._reports(await self.database.read_page(OPEN_REPORTS, after, limit))

    async def report(self, report_id: str) -> Report | None:
        return next(iter(await self._reports(await self.database.read(REPORT, id=report_id))), None)

    async def _reports(self, rows: Sequence[Record]) -> list[Report]:
        accounts = await self.accounts({user_id for row in rows for user_id in (row.reporter_id, row.reported_id)})
        return [
            Report(
                row.id,
                row.at,
                accounts[row.reporter_id].user,
                accounts[row.reported_id],
                row.reason,
                row.table_id,
                row.message_id,
                row.message_text,
                row.resolved_at,
            )
            for row in rows
            if row.reporter_id in accounts and row.reported_id in accounts
        ]

    async def reported_in(self, report_id: str) -> str | None:
        return next((row.reported_id for row in await self.database.read(REPORT, id=report_id)), None)

    async def resolve_report(self, report_id: str, at: float, action: object) -> None:
        await self.database.write((RESOLVE_REPORT, {"id": report_id, "resolved_at": at}), *self.writes_for(action))
