"""Chat and gifts. Neither touches the game or its clock."""

from typing import Final

from msgspec.structs import replace

from durak_online.domain.catalogues.gifts import GIFTS
from durak_online.domain.common import refusals
from durak_online.domain.people.users import User
from durak_online.domain.tables.events import GiftSent, Message, MessageSent
from durak_online.domain.tables.table import Change, Table, changed
from durak_online.domain.tables.timing import Moment

MESSAGE_LIMIT: Final = 500


def message_id(table_id: str, number: int) -> str:
    return f"{table_id}-{number}"


def send_message(table: Table, author: User, text: str, moment: Moment) -> Change:
    seat = table.own_seat(author)
    number = table.last_message_number + 1
    message = Message(message_id(table.id, number), number, seat.user, text, moment.now)
    return changed(table, replace(table, last_message_number=number), [MessageSent(message)], moment.now)


def send_gift(table: Table, sender: User, recipient_id: str | None, gift_id: str, moment: Moment) -> Change:
    giver = table.own_seat(sender)
    seat = table.seat_of(recipient_id)
    if seat is None:
        raise refusals.PLAYER_NOT_SEATED("toUserId")
    if gift_id not in GIFTS:
        raise refusals.NO_SUCH_GIFT()
    event = GiftSent(gift_id, giver.user, seat.user)
    return changed(table, table.with_seat(replace(seat, gift_id=gift_id)), [event], moment.now)
