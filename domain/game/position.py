"""A position with every card in it. Only views of it leave the domain."""

from collections.abc import Collection, Mapping, Sequence
from enum import StrEnum

from msgspec.structs import replace

from durak_online.domain.common.stored import Stored
from durak_online.domain.game.bout import Bout, Phase
from durak_online.domain.game.cards import HAND_SIZE, Card, cheapest_first, deck_of
from durak_online.domain.game.rules import REVISIONS, Rules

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


class Game(Stored, frozen=True, omit_defaults=True):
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
    # By seat, the trumps that each has shown, wherever they are now.
    shown: Mapping[int, tuple[Card, ...]] = {}
    # As in a puzzle: nobody adds a card while the defender is awaited.
    has_strict_turns: bool = False

    @property
    def is_over(self) -> bool:
        return self.bout.phase is Phase.OVER

    @property
    def in_game(self) -> list[int]:
        return [seat for seat in self.hands if seat not in self.results]

    @property
    def awaited(self) -> list[int]:
        """The seats whose clock is running. It does not depend on which cards they hold."""
        bout = self.bout
        if bout.phase is Phase.DEFENDING:
            return [bout.defender]
        if bout.phase is Phase.OPENING:
            return [bout.attacker]
        if bout.phase is Phase.OVER:
            return []
        return [seat for seat in bout.adders if self.hands[seat] and seat not in bout.passed]

    @property
    def is_decided(self) -> bool:
        """Whether nobody is left to attack, which ends the game once the bout is over."""
        return self.rules.defender_in(self.in_game) is None

    @property
    def shown_cards(self) -> list[Card]:
        return [card for cards in self.shown.values() for card in cards]

    def opponent_of(self, seat: int) -> int | None:
        """Whom `seat`, who is still in the game, would attack."""
        return self.rules.defender_in(circle_from(seat, self.in_game))


def circle_from(first: int, seats: Collection[int]) -> list[int]:
    """Orders ascending `seats` round the table from `first`, or from the next if it is not among them."""
    return [seat for seat in seats if seat >= first] + [seat for seat in seats if seat < first]


def open_bout(number: int, circle: list[int], hands: Hands, rules: Rules, follows_discard: bool = False) -> Bout:
    """Opens a bout in which the circle's first seat attacks."""
    defender = rules.defender_in(circle)
    assert defender is not None, "a bout opens only while there is someone to attack"
    limit = rules.attack_limit(len(hands[defender]), follows_discard)
    adders = tuple(sorted(rules.adders_in(circle)))
    return Bout(number, circle[0], defender, adders, limit, follows_discard=follows_discard)


def deal(
    rules: Rules, seats: Sequence[int], deck: Sequence[Card], revision: int | None = None, last_durak: int | None = None
) -> Game:
    """Deals `deck`, top card first, to `seats` in ascending order. Only a replay names a `revision` of the rules."""
    rules = replace(rules, revision=revision or max(REVISIONS))
    trump = deck[-1]
    dealt = HAND_SIZE * len(seats)
    hands = {seat: cheapest_first(deck[turn : dealt : len(seats)], trump.suit) for turn, seat in enumerate(seats)}
    attacker = rules.opener_in(seats, last_durak)
    if attacker is None:
        first_card = min(deck[:dealt], key=lambda card: (card.suit is not trump.suit, card.index))
        attacker = next(seat for seat in seats if first_card in hands[seat])
    return Game(rules, trump, hands, tuple(deck[dealt:]), open_bout(1, circle_from(attacker, seats), hands, rules))


def laid_out(
    rules: Rules, trump: Card, hands: Sequence[Sequence[Card]], stock: Sequence[Card] = (), attacker: int = 0
) -> Game:
    """Begins a game with these hands, from seat 0, and this stock. The rest of the deck has been discarded."""
    rules = replace(rules, revision=max(REVISIONS))
    held = {seat: cheapest_first(hand, trump.suit) for seat, hand in enumerate(hands)}
    in_play = set(stock).union(*hands)
    discard = tuple(card for card in deck_of(rules.deck_size) if card not in in_play)
    bout = open_bout(1, circle_from(attacker, held), held, rules, follows_discard=bool(discard))
    return Game(rules, trump, held, tuple(stock), bout, discard)
