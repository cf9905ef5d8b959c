"""Drops old records, a few at a time so that no move waits behind a long delete."""

from contextlib import suppress
from typing import Any, Final

from sqlalchemy import Select, exists, select
from sqlmodel import col

from durak_online.domain.operations.ports import Conflict, Retention
from durak_online.persistence import statements as sql
from durak_online.persistence.database import Database
from durak_online.persistence.models import (
    ChangeRow,
    KeyRow,
    MessageRow,
    PresenceRow,
    SanctionRow,
    SeatRow,
    TableRow,
    UserRow,
)
from durak_online.persistence.statements import Statement

_ROWS_AT_A_TIME: Final = 500


async def prune(database: Database, retention: Retention) -> None:
    for statement, query in _expired(retention).items():
        # A conflict is a guest who has just sat down. The next round will pass over them.
        with suppress(Conflict):
            while rows := await database.read(query.limit(_ROWS_AT_A_TIME)):
                await database.write(*((statement, row._asdict()) for row in rows))


def _expired(retention: Retention) -> dict[Statement, Select[*tuple[Any, ...]]]:
    in_a_live_game = exists().where(
        col(TableRow.id) == col(ChangeRow.table_id), col(TableRow.playing_since) <= col(ChangeRow.version)
    )
    is_seated = exists().where(col(SeatRow.user_id) == col(UserRow.id))
    return {
        sql.DELETE_CHANGE: select(col(ChangeRow.table_id), col(ChangeRow.version)).where(
            col(ChangeRow.at) < retention.changes, ~in_a_live_game
        ),
        sql.DELETE_KEY: select(col(KeyRow.user_id), col(KeyRow.text)).where(col(KeyRow.at) < retention.changes),
        sql.DELETE_SANCTION: select(col(SanctionRow.user_id), col(SanctionRow.at)).where(
            col(SanctionRow.at) < retention.changes, col(SanctionRow.is_settled)
        ),
        sql.DELETE_MESSAGE: select(col(MessageRow.table_id), col(MessageRow.number)).where(
            col(MessageRow.sent_at) < retention.chat
        ),
        sql.DELETE_TABLE: select(col(TableRow.id)).where(col(TableRow.closed_at) < retention.chat),
        sql.DELETE_USER: select(col(UserRow.id))
        .join_from(PresenceRow, UserRow)
        .where(
            col(PresenceRow.seen_at) < retention.guests,
            col(UserRow.is_guest),
            col(UserRow.played) == 0,
            ~is_seated,
        ),
    }
