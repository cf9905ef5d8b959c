"""A position with every card in it. Only views of it leave the domain."""

from collections.abc import Mapping, Sequence
from enum import StrEnum

from durak_online.domain.common.stored import Stored
from durak_online.domain.game.bout import Bout, Phase
from durak_online.domain.game.cards import HAND_SIZE, Card, cheapest_first
from durak_online.domain.game.rules import Adders, Rules

Hands = Mapping[int, tuple[Card, ...]]


class Outcome(StrEnum):
    OUT = "OUT"
    DURAK = "DURAK"
    LEFT = "LEFT"
    DRAW = "DRAW"
    ABANDONED = "ABANDONED"

    @property
    def is_loss(self) -> bool:
        return self in (Outcome.DURAK, Outcome.LEFT)


class Result(Stored, frozen=True):
    place: int
    outcome: Outcome


class Game(Stored, frozen=True):
    rules: Rules
    trump: Card
    # By seat, in seat order, for everyone who was dealt in. Each hand is sorted cheapest first.
    hands: Hands
    # Top card first.
    stock: tuple[Card, ...]
    bout: Bout
    discard: tuple[Card, ...] = ()
    results: Mapping[int, Result] = {}
    takes_in_a_row: int = 0
    timeouts_in_a_row: int = 0

    @property
    def is_over(self) -> bool:
        return self.bout.phase is Phase.OVER

    @property
    def in_game(self) -> list[int]:
        return [seat for seat in self.hands if seat not in self.results]

    @property
    def awaited(self) -> list[int]:
        """Whom the clock runs for. It does not depend on which cards they hold."""
        bout = self.bout
        if bout.phase is Phase.DEFENDING:
            return [bout.defender]
        if bout.phase is Phase.OPENING:
            return [bout.attacker]
        if bout.phase is Phase.OVER:
            return []
        return [seat for seat in bout.adders if self.hands[seat] and seat not in bout.passed]


def next_after(seat: int, seats: Sequence[int]) -> int:
    """The next higher of `seats`, wrapping round. `seat` need not be among them."""
    for other in seats:
        if other > seat:
            return other
    return seats[0]


def open_bout(number: int, attacker: int, in_game: Sequence[int], hands: Hands, rules: Rules) -> Bout:
    defender = next_after(attacker, in_game)
    neighbours = (attacker, next_after(defender, in_game))
    adders = tuple(
        seat for seat in in_game if seat != defender and (rules.adders is Adders.EVERYONE or seat in neighbours)
    )
    return Bout(number, attacker, defender, adders, min(HAND_SIZE, len(hands[defender])))


def deal(rules: Rules, seats: Sequence[int], deck: Sequence[Card]) -> Game:
    """Deals `deck`, top card first, to `seats` in ascending order."""
    trump = deck[-1]
    dealt = HAND_SIZE * len(seats)
    hands = {seat: cheapest_first(deck[turn : dealt : len(seats)], trump.suit) for turn, seat in enumerate(seats)}
    first_card = min(deck[:dealt], key=lambda card: (card.suit is not trump.suit, card.index))
    attacker = next(seat for seat in seats if first_card in hands[seat])
    return Game(rules, trump, hands, tuple(deck[dealt:]), open_bout(1, attacker, seats, hands, rules))
