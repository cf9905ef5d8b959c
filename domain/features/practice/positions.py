"""Reads a position as a caller writes it: the start of a bout, with the cards that are not named discarded."""

from collections.abc import Sequence
from typing import Final

from msgspec import Struct

from durak_online.domain.accounts.users import BotLevel
from durak_online.domain.common.refusals import invalid
from durak_online.domain.common.text import harmless_line, read_number
from durak_online.domain.game.cards import CARDS, HAND_SIZE, Card, deck_of
from durak_online.domain.game.position import Game, laid_out
from durak_online.domain.game.rules import Rules

_QUOTED_LENGTH: Final = 20
NOT_A_CARD = invalid(
    '"{code}" is not a card code. Write the rank and the suit, as in 10S or QH.',
    "«{code}» — не код карты. Укажите достоинство и масть, например 10S или QH.",
)
NOT_IN_DECK = invalid("{card} is not in the deck of {size} cards.", "Карты {card} нет в колоде на {size}.")
NAMED_TWICE = invalid("{card} is named twice.", "Карта {card} указана дважды.")
TRUMP_NOT_LAST = invalid(
    "The stock must end with the trump card {trump}, not with {card}.",
    "Колода должна кончаться козырной картой {trump}, а не {card}.",
    "stock",
)
EMPTY_HAND = invalid("Seat {seat} has no cards.", "У места {seat} нет карт.", "hand")
SHORT_HAND = invalid(
    "While there is a stock, every hand has six cards or more. Seat {seat} has {count}.",
    "Пока есть колода, в каждой руке не меньше шести карт. У места {seat} их {count}.",
    "hand",
)
VIEWER_IS_NO_BOT = invalid(
    "Seat {seat} is the viewer's, so it cannot be a bot.", "Место {seat} — ваше, поэтому бота там быть не может.", "bot"
)


class Position(Struct, frozen=True):
    rules: Rules
    # By seat, like `bots`.
    hands: Sequence[Sequence[str]]
    bots: Sequence[BotLevel | None]
    trump: str
    stock: Sequence[str] = ()
    attacker_seat: int = 0
    viewer_seat: int = 0
    has_clock: bool = False


def game_at(position: Position) -> Game:
    """Checks a position, and gives the game that begins there."""
    rules, seats = position.rules, range(len(position.hands))
    read_number(position.attacker_seat, 0, seats[-1], "attackerSeat")
    if position.bots[read_number(position.viewer_seat, 0, seats[-1], "viewerSeat")]:
        raise VIEWER_IS_NO_BOT(seat=position.viewer_seat)
    named: set[Card] = set()

    def take(code: str, field: str) -> Card:
        card = _read_card(code, rules, field)
        if card in named:
            raise NAMED_TWICE(field, card=card)
        named.add(card)
        return card

    trump = _read_card(position.trump, rules, "trump")
    hands = [[take(code, "hand") for code in hand] for hand in position.hands]
    stock = tuple(take(code, "stock") for code in position.stock)
    if stock and stock[-1] is not trump:
        raise TRUMP_NOT_LAST(trump=trump, card=stock[-1])
    for seat, hand in enumerate(hands):
        if len(hand) < (HAND_SIZE if stock else 1):
            raise (SHORT_HAND if hand else EMPTY_HAND)(seat=seat, count=len(hand))
    return laid_out(rules, trump, hands, stock, position.attacker_seat)


def _read_card(code: str, rules: Rules, field: str) -> Card:
    card = CARDS.get(code.strip().upper())
    if card is None:
        raise NOT_A_CARD(field, code=harmless_line(code[:_QUOTED_LENGTH]))
    if card not in deck_of(rules.deck_size):
        raise NOT_IN_DECK(field, card=card, size=rules.deck_size)
    return card
