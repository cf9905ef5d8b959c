"""What happens at a table. Events are public, and they are stored: see `persistence/formats.py`."""

from enum import StrEnum

from msgspec import Struct

from durak_online.domain.game.bout import Pair
from durak_online.domain.game.moves import Move
from durak_online.domain.game.position import Outcome
from durak_online.domain.game.shuffle import Deal
from durak_online.domain.people.users import User


class LeaveReason(StrEnum):
    LEFT = "LEFT"
    MOVED = "MOVED"
    IDLE = "IDLE"
    REMOVED = "REMOVED"


class Player(Struct, frozen=True):
    """What everyone may know of someone who was dealt in."""

    seat: int
    user: User
    card_count: int
    is_awaited: bool
    has_passed: bool
    place: int | None
    outcome: Outcome | None


class Message(Struct, frozen=True):
    id: str
    number: int
    author: User
    text: str
    sent_at: float


class TableEvent(Struct, frozen=True, kw_only=True, tag=True):
    """The rules leave `version` and `at` at zero. The table stamps them."""

    version: int = 0
    at: float = 0.0


class SeatTaken(TableEvent, frozen=True):
    seat: int
    user: User


class SeatLeft(TableEvent, frozen=True):
    seat: int
    user: User
    reason: LeaveReason


class GameStarted(TableEvent, frozen=True):
    game_id: str


class MovePlayed(TableEvent, frozen=True):
    seat: int
    move: Move
    timed_out: bool = False


class BoutEnded(TableEvent, frozen=True):
    defender_seat: int
    taken: bool
    pairs: tuple[Pair, ...]


class CardsDrawn(TableEvent, frozen=True):
    seat: int
    count: int


class GameEnded(TableEvent, frozen=True):
    game_id: str
    players: tuple[Player, ...]
    deal: Deal


class GiftSent(TableEvent, frozen=True):
    gift_id: str
    sender: User
    recipient: User


class MessageSent(TableEvent, frozen=True):
    message: Message


Event = SeatTaken | SeatLeft | GameStarted | MovePlayed | BoutEnded | CardsDrawn | GameEnded | GiftSent | MessageSent
