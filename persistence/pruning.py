"""Drops old records, a few at a time so that no move waits behind a long delete."""

from contextlib import suppress
from typing import Final

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Float, Table, bindparam, exists, func, select

from durak_online.domain.operations.ports import Conflict, Retention
from durak_online.persistence.database import Database
from durak_online.persistence.models import (
    ActionRow,
    ChangeRow,
    KeyRow,
    LinkCodeRow,
    MessageRow,
    OutboxRow,
    PresenceRow,
    ReportRow,
    SeatRow,
    TableRow,
    UserRow,
    table_of,
)
from durak_online.persistence.statements import LIMIT, Query, Statement, delete

_ROWS_AT_A_TIME: Final = 500

_tables, _changes, _keys, _messages = table_of(TableRow), table_of(ChangeRow), table_of(KeyRow), table_of(MessageRow)
_users, _presence, _outbox = table_of(UserRow), table_of(PresenceRow), table_of(OutboxRow)
_codes = table_of(LinkCodeRow)
# The last entry stays, so that its number is never given out again.
_is_not_last = _outbox.c.number < select(func.max(_outbox.alias().c.number)).scalar_subquery()


def _older(instant: ColumnElement[float], kind: str) -> ColumnElement[bool]:
    """`kind` is a field of `Retention`."""
    return instant < bindparam(kind, type_=Float)


def _expired(table: Table, *conditions: ColumnElement[bool]) -> tuple[Query, Statement]:
    names = table.primary_key.columns.keys()
    return Query(select(*table.c[*names]).where(*conditions).limit(LIMIT)), Statement(delete(table, *names))


_EXPIRED: Final = [
    _expired(
        _changes,
        _older(_changes.c.at, "changes"),
        ~exists().where(_tables.c.id == _changes.c.table_id, _tables.c.playing_since <= _changes.c.version),
    ),
    _expired(_keys, _older(_keys.c.at, "changes")),
    _expired(_outbox, _older(_outbox.c.at, "changes"), ~_outbox.c.for_site, _outbox.c.due_at.is_(None), _is_not_last),
    _expired(_outbox, _older(_outbox.c.at, "site_events"), _outbox.c.for_site, _is_not_last),
    *(_expired(each, _older(each.c.at, "moderation")) for each in (table_of(ReportRow), table_of(ActionRow))),
    _expired(_codes, _older(_codes.c.expires_at, "changes")),
    _expired(_messages, _older(_messages.c.sent_at, "chat")),
    _expired(_tables, _older(_tables.c.closed_at, "chat")),
    _expired(
        _users,
        _presence.c.user_id == _users.c.id,
        _older(_presence.c.seen_at, "guests"),
        _users.c.is_guest,
        _users.c.played == 0,
        ~exists().where(table_of(SeatRow).c.user_id == _users.c.id),
    ),
]


async def prune(database: Database, retention: Retention) -> None:
    for query, statement in _EXPIRED:
        # A conflict is a guest who has just sat down. The next round will pass over them.
        with suppress(Conflict):
            while rows := await database.read(query, limit=_ROWS_AT_A_TIME, **asdict(retention)):
                await database.write(*((statement, row._asdict()) for row in rows))
