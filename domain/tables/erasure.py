"""Takes a user's old name and picture out of tables, and an erased user's out of events too, with their words."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from durak_online.domain.people.users import User, erased
from durak_online.domain.tables.events import Event, GameEnded, GiftSent, MessageSent, SeatChanged, SeatLeft, SeatTaken
from durak_online.domain.tables.table import Change, Table, changed

UNNAMED_TABLE: Final = "Table"


def renamed_at_table(table: Table, user: User, now: float) -> Change | None:
    after = _with_user(table, user)
    return None if after == table else changed(table, after, [], now)


def forget_at_table(table: Table, user_id: str, now: float) -> Change | None:
    after = _with_user(table, erased(user_id))
    if table.named_by == user_id:
        after = replace(after, name=UNNAMED_TABLE)
    return None if after == table else changed(table, after, [], now)


def forget_in_events(events: Iterable[Event], user_id: str) -> list[Event]:
    kept: list[Event] = []
    for event in events:
        match event:
            case MessageSent() if event.message.author.id == user_id:
                continue
            case SeatTaken() | SeatLeft() | SeatChanged():
                event = replace(event, user=_masked(event.user, user_id))
            case GiftSent():
                sender, recipient = _masked(event.sender, user_id), _masked(event.recipient, user_id)
                event = replace(event, sender=sender, recipient=recipient)
            case GameEnded():
                players = tuple(replace(player, user=_masked(player.user, user_id)) for player in event.players)
                event = replace(event, players=players)
        kept.append(event)
    return kept


def _with_user(table: Table, user: User) -> Table:
    seats = tuple(replace(seat, user=user) if seat.user.id == user.id else seat for seat in table.seats)
    if table.match is None:
        return replace(table, seats=seats)
    users = {seat: user if other.id == user.id else other for seat, other in table.match.users.items()}
    return replace(table, seats=seats, match=replace(table.match, users=users))


def _masked(user: User, user_id: str) -> User:
    return erased(user_id) if user.id == user_id else user
