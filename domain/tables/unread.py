"""The red number: the messages after a read marker, less those that were removed."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from durak_online.domain.tables.events import MessagesRemoved
from durak_online.domain.tables.messages import read_message_id
from durak_online.domain.tables.table import Table

# They are stored again with every move, so only this many are kept for one cause.
_REMEMBERED: Final = 200


def remove_messages(table: Table, ids: Sequence[str], hidden_author: str = "") -> tuple[Table, MessagesRemoved]:
    """Notes that messages are gone: for good, or for as long as their author is hidden."""
    numbers = {number for _, number in filter(None, map(read_message_id, ids))}
    kept = {cause: gone for cause, gone in table.removed_messages.items() if cause in ("", *table.hidden_authors)}
    kept[hidden_author] = tuple(sorted(numbers.union(kept.get(hidden_author, ())))[-_REMEMBERED:])
    return replace(table, removed_messages=kept), MessagesRemoved(tuple(ids), for_good=not hidden_author)


def messages_behind(table: Table, viewer_id: str | None, read_marker: int | None) -> int:
    """How far a viewer's marker is from the latest message."""
    if read_marker is None or table.first_readable(viewer_id) is None:
        return 0
    return max(0, table.last_message_number - read_marker)


def unread_count(table: Table, behind: int) -> int:
    if not (behind and table.removed_messages):
        return behind
    gone = {number for cause in ("", *table.hidden_authors) for number in table.removed_messages.get(cause, ())}
    return behind - sum(number > table.last_message_number - behind for number in gone)
