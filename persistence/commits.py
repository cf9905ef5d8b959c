"""The rows that a commit of table changes comes to."""

from collections.abc import Collection, Iterator
from typing import Final

from sqlalchemy import bindparam

from durak_online.domain.operations.ports import Commit
from durak_online.domain.tables.chat import read_message_id
from durak_online.domain.tables.events import MessageSent, MessagesRemoved, SeatLeft, SeatTaken
from durak_online.domain.tables.invitation import Invitation
from durak_online.domain.tables.lobby import changes_lobby, summary_of
from durak_online.domain.tables.table import Change, caught_up_readers
from durak_online.persistence import formats
from durak_online.persistence.chat_store import DELETE_MESSAGE, INSERT_MESSAGE, MOVE_READ_MARKER
from durak_online.persistence.history_store import game_writes
from durak_online.persistence.lobby_store import lobby_writes, quick_game_write
from durak_online.persistence.models import ChangeRow, InvitationRow, SeatRow, TableRow, table_of
from durak_online.persistence.outbox_store import notice_write
from durak_online.persistence.report_store import action_write, key_write
from durak_online.persistence.statements import Statement, Write, delete, given, insert, update

_tables, _seats = table_of(TableRow), table_of(SeatRow)

INSERT_TABLE: Final = Statement(insert(_tables))
UPDATE_TABLE: Final = Statement(
    _tables.update()
    .where(_tables.c.id == bindparam("id"), _tables.c.version == bindparam("from_version"))
    .values(given(_tables, "version", "due_at", "closed_at", "playing_since", "snapshot")),
    must_match=True,
)
INSERT_CHANGE: Final = Statement(insert(table_of(ChangeRow)))
INSERT_SEAT: Final = Statement(insert(_seats, "user_id", "table_id"))
MARK_SEAT: Final = Statement(update(_seats, "is_offline"))
INSERT_INVITATION: Final = Statement(insert(table_of(InvitationRow)), foreign_key_conflicts=True)
MARK_INVITATION: Final = Statement(update(table_of(InvitationRow), "is_pending"))
DELETE_SEAT: Final = Statement(delete(_seats, "user_id", "table_id"))


def writes_of(commit: Commit, unreadable_tables: Collection[str]) -> Iterator[Write]:
    if commit.quick_tables_before is not None:
        yield quick_game_write(commit.quick_tables_before)
    for change, due_at in zip(commit.changes, commit.due_times, strict=True):
        yield from _table_writes(change, due_at, commit.at)
        if change.table.invitation:
            yield from _invitation_writes(change, change.table.invitation)
        if changes_lobby(change):
            yield from lobby_writes(summary_of(change.before), summary_of(change.table))
    if key := commit.key:
        table = commit.changes[-1].table
        yield key_write(key, commit.at, table.id, table.last_message_number)
    yield from map(notice_write, commit.notices)
    yield from map(action_write, commit.actions)
    for finished in commit.finished:
        yield from game_writes(finished)


def _table_writes(change: Change, due_at: float | None, at: float) -> Iterator[Write]:
    table, match = change.table, change.table.live_match
    row = {
        "id": table.id,
        "version": table.version,
        "from_version": change.before.version,
        "due_at": due_at,
        "closed_at": at if table.is_closed else None,
        "playing_since": match.started_version if match else None,
        "snapshot": formats.TABLE.write(table),
    }
    yield UPDATE_TABLE if change.before.version else INSERT_TABLE, row
    events = formats.EVENTS.write(change.events)
    yield INSERT_CHANGE, {"table_id": table.id, "version": table.version, "at": at, "events": events}
    for event in change.events:
        if isinstance(event, SeatTaken | SeatLeft) and not event.user.is_bot:
            statement = INSERT_SEAT if isinstance(event, SeatTaken) else DELETE_SEAT
            yield statement, {"user_id": event.user.id, "table_id": table.id}
        elif isinstance(event, MessageSent):
            message = event.message
            sent = {"author_id": message.author.id, "sent_at": message.sent_at, "text": message.text}
            yield INSERT_MESSAGE, {"table_id": table.id, "number": message.number, **sent}
        elif isinstance(event, MessagesRemoved) and event.for_good:
            for table_id, number in filter(None, map(read_message_id, event.message_ids)):
                yield DELETE_MESSAGE, {"table_id": table_id, "number": number}
    if table.seats is not change.before.seats:
        for seat in table.people:
            if (before := change.before.seat_of(seat.user.id)) and before.is_offline != seat.is_offline:
                yield MARK_SEAT, {"user_id": seat.user.id, "is_offline": seat.is_offline}
    for user_id in caught_up_readers(change.events):
        yield (
            MOVE_READ_MARKER,
            {"table_id": table.id, "user_id": user_id, "number": table.last_message_number},
        )


def _invitation_writes(change: Change, invitation: Invitation) -> Iterator[Write]:
    table, pending = change.table, change.table.pending_ids
    if change.before.version:
        for user_id in pending ^ change.before.pending_ids:
            yield MARK_INVITATION, {"table_id": table.id, "user_id": user_id, "is_pending": user_id in pending}
        return
    made = {"created_by": table.named_by, "created_at": table.created_at, "expires_at": invitation.expires_at}
    for user in invitation.party:
        yield INSERT_INVITATION, {"table_id": table.id, "user_id": user.id, "is_pending": user.id in pending, **made}
