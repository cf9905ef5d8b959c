"""Chat and gifts. Neither touches the game or its clock."""

import re
from typing import Final

from msgspec.structs import replace

from durak_online.domain.catalogues.gifts import GIFTS
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import read_id
from durak_online.domain.people.users import User
from durak_online.domain.tables.events import GiftSent, Message, MessageSent
from durak_online.domain.tables.table import Change, Table, changed
from durak_online.domain.tables.timing import Moment

MESSAGE_LIMIT: Final = 500
_NUMBER: Final = re.compile("[1-9][0-9]{0,8}")


def message_id(table_id: str, number: int) -> str:
    return f"{table_id}-{number}"


def read_message_id(text: str) -> tuple[str, int] | None:
    """Its table and its number, or None if no message could have that id."""
    table, _, number = text.strip().rpartition("-")
    table_id = read_id(table)
    return (table_id, int(number)) if table_id and _NUMBER.fullmatch(number) else None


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
