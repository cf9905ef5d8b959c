"""Every write, in SQL that both databases accept.

A transaction runs its statements in the order of this file, and each statement's rows in order of their
keys. So all nodes take locks in one order, and many commits can share one transaction.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count

_order = count()


@dataclass(frozen=True, eq=False, slots=True)
class Statement:
    sql: str
    # The parameters that rows are sorted by.
    key: tuple[str, ...]
    # Whether a row that matches nothing is a conflict.
    must_match: bool = False
    order: int = field(default_factory=lambda: next(_order))


Write = tuple[Statement, Mapping[str, object]]
# Statements in order, each with its rows as positional parameters.
Batch = Sequence[tuple[Statement, str, Sequence[tuple[object, ...]]]]


def _insert(table: str, *columns: str, keys: int = 1, on_conflict: str = "") -> Statement:
    sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({', '.join(f':{name}' for name in columns)})"
    if on_conflict:
        sql += f" ON CONFLICT ({', '.join(columns[:keys])}) DO UPDATE SET {on_conflict}"
    return Statement(sql, columns[:keys])


def _delete(table: str, *columns: str, must_match: bool = False) -> Statement:
    condition = " AND ".join(f"{name} = :{name}" for name in columns)
    return Statement(f"DELETE FROM {table} WHERE {condition}", columns, must_match)


def _update_user(changes: str, only_if: str = "") -> Statement:
    condition = f" AND {only_if}" if only_if else ""
    return Statement(f"UPDATE users SET {changes} WHERE id = :id{condition}", ("id",), bool(only_if))


# Tables

TAKE_LOCK = _insert("locks", "name", on_conflict="name = excluded.name")
# A statement of its own, so that PostgreSQL looks at the lobby only once the lock is held.
REQUIRE_NO_JOINABLE_TABLE = Statement(
    "UPDATE locks SET name = name WHERE name = :name"
    " AND NOT EXISTS (SELECT 1 FROM lobby WHERE is_shut = FALSE AND table_id != :except_id)",
    ("name",),
    must_match=True,
)
UPDATE_TABLE = Statement(
    "UPDATE tables SET version = :version, due_at = :due_at, closed_at = :closed_at,"
    " playing_since = :playing_since, snapshot = :snapshot WHERE id = :id AND version = :from_version",
    ("id",),
    must_match=True,
)
INSERT_TABLE = _insert("tables", "id", "version", "due_at", "closed_at", "playing_since", "snapshot")
POSTPONE_TABLE = Statement("UPDATE tables SET due_at = :due_at WHERE id = :id AND version = :version", ("id",))
INSERT_CHANGE = _insert("changes", "table_id", "version", "at", "events", keys=2)
REWRITE_CHANGE = Statement(
    "UPDATE changes SET events = :events WHERE table_id = :table_id AND version = :version",
    ("table_id", "version"),
)
INSERT_KEY = _insert("idempotency_keys", "user_id", "text", "at", "purpose", "table_id", "last_message_number", keys=2)
DELETE_SEAT = _delete("seats", "user_id", "table_id")
INSERT_SEAT = _insert("seats", "user_id", "table_id")

# The lobby

DELETE_LOBBY_CARD = _delete("lobby", "table_id")
INSERT_LOBBY_CARD = _insert("lobby", "table_id", "variant", "deck_size", "is_shut", "created_at", "card")
ADD_TO_LOBBY_COUNT = _insert(
    "lobby_counts",
    "variant",
    "deck_size",
    "is_shut",
    "total",
    keys=3,
    on_conflict="total = lobby_counts.total + excluded.total",
)

# Chat

INSERT_MESSAGE = _insert("messages", "table_id", "number", "author_id", "sent_at", "text", keys=2)
MOVE_READ_MARKER = _insert(
    "read_markers",
    "table_id",
    "user_id",
    "number",
    keys=2,
    on_conflict="number = excluded.number WHERE read_markers.number < excluded.number",
)

# Finished games

INSERT_GAME = _insert("games", "id", "replay")
INSERT_GAME_PLAYER = _insert("game_players", "user_id", "ended_at", "game_id")
COUNT_GAME = _update_user("played = played + 1, lost = lost + :lost")
RATE_USER = _update_user(
    "mu = :mu, sigma = :sigma, rating = :rating, rated_games = rated_games + 1",
    only_if="rated_games = :rated_before",
)

# Users

INSERT_USER = Statement(
    "INSERT INTO users (id, credential, name, avatar_url, is_guest, is_muted, is_banned, is_erased,"
    " track_count, played, lost, rated_games)"
    " VALUES (:id, :credential, :name, :avatar_url, :is_guest, FALSE, FALSE, FALSE, 0, 0, 0, 0)",
    ("credential",),
)
RENAME_USER = Statement(
    "UPDATE users SET name = :name, avatar_url = :avatar_url WHERE id = :id AND NOT is_erased", ("id",)
)
UPDATE_STYLE = _update_user(
    "deck_id = coalesce(:deck, deck_id), back_id = coalesce(:back, back_id), color_id = coalesce(:color, color_id)"
)
COUNT_TRACK_IN = _update_user("track_count = track_count + 1", only_if="track_count < :most")
COUNT_TRACK_OUT = _update_user("track_count = track_count - 1")
SET_MUTED = _update_user("is_muted = :is_muted")
SET_BANNED = _update_user("is_banned = :is_banned")
ERASE_USER = _update_user(
    "name = :name, is_erased = TRUE, credential = CASE WHEN is_banned THEN credential END, avatar_url = NULL,"
    " deck_id = NULL, back_id = NULL, color_id = NULL, track_count = 0"
)
INSERT_TRACK = _insert("tracks", "user_id", "url_hash", "id", "title", "url", "added_at", keys=2)
DELETE_TRACK = _delete("tracks", "user_id", "id", must_match=True)
DELETE_TRACKS = _delete("tracks", "user_id")
DELETE_MESSAGES_BY = _delete("messages", "author_id")
INSERT_PRESENCE = _insert("presence", "user_id", "seen_at")
MARK_SEEN = Statement(
    "UPDATE presence SET seen_at = :seen_at WHERE user_id = :user_id AND seen_at < :seen_at", ("user_id",)
)
RECORD_SANCTION = _insert(
    "sanctions",
    "user_id",
    "at",
    "is_settled",
    on_conflict="at = excluded.at, is_settled = excluded.is_settled",
)
SETTLE_SANCTION = Statement(
    "UPDATE sanctions SET is_settled = TRUE WHERE user_id = :user_id AND at = :at", ("user_id",)
)

# Pruning

DELETE_CHANGE = _delete("changes", "table_id", "version")
DELETE_KEY = _delete("idempotency_keys", "user_id", "text")
DELETE_MESSAGE = _delete("messages", "table_id", "number")
DELETE_TABLE = _delete("tables", "id")
DELETE_SANCTION = _delete("sanctions", "user_id", "at")
DELETE_USER = _delete("users", "id")

# The heartbeat comes last, since every node wants this one row.

BEAT = Statement(
    "INSERT INTO heartbeat (name, beat_at, outage_ended_at) VALUES (:name, :now, 0) ON CONFLICT (name) DO UPDATE"
    " SET beat_at = excluded.beat_at, outage_ended_at = CASE WHEN excluded.beat_at - heartbeat.beat_at > :gap"
    " THEN excluded.beat_at ELSE heartbeat.outage_ended_at END WHERE heartbeat.beat_at < excluded.beat_at",
    ("name",),
)
