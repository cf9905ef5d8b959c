"""Takes an erased user's name, picture and words out of tables and events."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from durak_online.domain.people.users import User, erased
from durak_online.domain.tables.events import Event, GameEnded, GiftSent, MessageSent, SeatLeft, SeatTaken
from durak_online.domain.tables.table import Change, Table, changed

ERASED_TABLE_NAME: Final = "Table"


def forget_at_table(table: Table, user_id: str, now: float) -> Change | None:
    after = replace(table, seats=tuple(replace(seat, user=_masked(seat.user, user_id)) for seat in table.seats))
    if table.named_by == user_id:
        after = replace(after, name=ERASED_TABLE_NAME)
    if table.match:
        users = {seat: _masked(user, user_id) for seat, user in table.match.users.items()}
        after = replace(after, match=replace(table.match, users=users))
    return None if after == table else changed(table, after, [], now)


def forget_in_events(events: Iterable[Event], user_id: str) -> list[Event]:
    kept: list[Event] = []
    for event in events:
        match event:
            case MessageSent() if event.message.author.id == user_id:
                continue
            case SeatTaken() | SeatLeft():
                event = replace(event, user=_masked(event.user, user_id))
            case GiftSent():
                sender, recipient = _masked(event.sender, user_id), _masked(event.recipient, user_id)
                event = replace(event, sender=sender, recipient=recipient)
            case GameEnded():
                players = tuple(replace(player, user=_masked(player.user, user_id)) for player in event.players)
                event = replace(event, players=players)
        kept.append(event)
    return kept


def _masked(user: User, user_id: str) -> User:
    return erased(user_id) if user.id == user_id else user
