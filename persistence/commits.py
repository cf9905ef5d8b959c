"""The rows that a commit of table changes comes to."""

from collections.abc import Iterator

from durak_online.domain.operations.ports import Commit, FinishedGame
from durak_online.domain.people.users import User
from durak_online.domain.records.replays import with_users
from durak_online.domain.tables.events import MessageSent, SeatLeft, SeatTaken
from durak_online.domain.tables.lobby import TableSummary, changes_lobby, summary_of
from durak_online.domain.tables.table import Change, caught_up_readers
from durak_online.persistence import formats
from durak_online.persistence import statements as sql
from durak_online.persistence.statements import Write


def writes_of(commit: Commit) -> Iterator[Write]:
    if commit.unless_joinable:
        yield sql.TAKE_LOCK, {"name": "quick game"}
        yield sql.REQUIRE_NO_JOINABLE_TABLE, {"name": "quick game", "except_id": commit.changes[0].table.id}
    for change, due_at in zip(commit.changes, commit.due_times, strict=True):
        yield from _table_writes(change, due_at, commit.at)
        if changes_lobby(change):
            yield from _lobby_writes(summary_of(change.before), summary_of(change.table))
    if key := commit.key:
        table = commit.changes[-1].table
        result = {"table_id": table.id, "last_message_number": table.last_message_number}
        yield (
            sql.INSERT_KEY,
            {"user_id": key.user_id, "text": key.text, "at": commit.at, "purpose": key.purpose, **result},
        )
    for finished in commit.finished:
        yield from game_writes(finished)


def game_writes(finished: FinishedGame) -> Iterator[Write]:
    replay = finished.replay
    people = [player for player in replay.players if not player.user.is_bot]
    nameless = with_users(replay, {player.user.id: User(player.user.id, "") for player in people})
    yield sql.INSERT_GAME, {"id": replay.id, "replay": formats.REPLAY.write(nameless)}
    for player in people:
        yield (
            sql.INSERT_GAME_PLAYER,
            {"user_id": player.user.id, "ended_at": replay.ended_at, "game_id": replay.id},
        )
        yield (
            sql.COUNT_GAME,
            {"id": player.user.id, "lost": int(bool(player.outcome and player.outcome.is_loss))},
        )
    for user_id, skill in finished.skills.items():
        rated = {"mu": skill.mu, "sigma": skill.sigma, "rating": skill.rating}
        yield sql.RATE_USER, {"id": user_id, "rated_before": skill.rated_games - 1, **rated}


def _table_writes(change: Change, due_at: float | None, at: float) -> Iterator[Write]:
    table, match = change.table, change.table.live_match
    row = {
        "id": table.id,
        "version": table.version,
        "from_version": change.before.version,
        "due_at": due_at,
        "closed_at": None if table.seats else at,
        "playing_since": match.started_version if match else None,
        "snapshot": formats.TABLE.write(table),
    }
    yield sql.UPDATE_TABLE if change.before.version else sql.INSERT_TABLE, row
    events = formats.EVENTS.write(change.events)
    yield sql.INSERT_CHANGE, {"table_id": table.id, "version": table.version, "at": at, "events": events}
    for event in change.events:
        if isinstance(event, SeatTaken | SeatLeft) and not event.user.is_bot:
            statement = sql.INSERT_SEAT if isinstance(event, SeatTaken) else sql.DELETE_SEAT
            yield statement, {"user_id": event.user.id, "table_id": table.id}
        elif isinstance(event, MessageSent):
            message = event.message
            sent = {"author_id": message.author.id, "sent_at": message.sent_at, "text": message.text}
            yield sql.INSERT_MESSAGE, {"table_id": table.id, "number": message.number, **sent}
    for user_id in caught_up_readers(change.events):
        yield (
            sql.MOVE_READ_MARKER,
            {"table_id": table.id, "user_id": user_id, "number": table.last_message_number},
        )


def _lobby_writes(before: TableSummary | None, after: TableSummary | None) -> Iterator[Write]:
    if before:
        yield sql.DELETE_LOBBY_CARD, {"table_id": before.id}
    if after:
        card = {"table_id": after.id, "created_at": after.created_at, "card": formats.LOBBY_CARD.write(after)}
        yield sql.INSERT_LOBBY_CARD, {**card, **_filter_columns(after)}
    if before and after and _filter_columns(before) == _filter_columns(after):
        return
    for summary, step in ((before, -1), (after, 1)):
        if summary:
            yield sql.ADD_TO_LOBBY_COUNT, {"total": step, **_filter_columns(summary)}


def _filter_columns(summary: TableSummary) -> dict[str, object]:
    """The columns that the lobby is filtered and counted by."""
    rules = summary.rules
    return {"variant": rules.variant.value, "deck_size": rules.deck_size, "is_shut": not summary.is_joinable}
