"""All that a bot is told: what a person in its seat can see and remember."""

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from msgspec import Struct

from durak_online.domain.game.bout import Bout
from durak_online.domain.game.cards import HAND_SIZE, Card
from durak_online.domain.game.events import CardEvent, TableEvent
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import Move
from durak_online.domain.game.position import Game, Result
from durak_online.domain.game.rules import Rules


class Outset(Struct, frozen=True):
    """What everyone knew when a game began."""

    stock_count: int
    card_counts: Mapping[int, int]
    discard: tuple[Card, ...]
    # Who has the trump card, if it is in a hand.
    trump_seat: int | None


class Sight(Struct, frozen=True):
    rules: Rules
    seat: int
    hand: tuple[Card, ...]
    legal_moves: tuple[Move, ...]
    trump: Card
    stock_count: int
    discard_count: int
    card_counts: Mapping[int, int]
    bout: Bout
    results: Mapping[int, Result]
    # The public events since the deal. Those that are not about cards may be present or not.
    history: Sequence[TableEvent]
    # The trumps that cannot be shown again.
    shown: Sequence[Card]
    outset: Outset


class Judgement(Struct, frozen=True):
    """What each of a sight's legal moves is worth, in their order."""

    # The place of the best move. None if the seat is not awaited, and does better to wait.
    best: int | None
    # Of not being the durak.
    chances: tuple[float, ...]
    # Whether each chance is exact against best play.
    are_certain: tuple[bool, ...]

    def best_move(self, sight: Sight) -> Move | None:
        return None if self.best is None else sight.legal_moves[self.best]


def card_events(events: Iterable[TableEvent]) -> tuple[CardEvent, ...]:
    return tuple([event for event in events if isinstance(event, CardEvent)])


def sight_of(game: Game, seat: int, history: Sequence[TableEvent] = (), start: Game | None = None) -> Sight:
    """Gives what a seat knows. `start` is the position that the game began from, if it was not dealt."""
    return Sight(
        rules=game.rules,
        seat=seat,
        hand=game.hands[seat],
        legal_moves=tuple(legal_moves(game, seat)),
        trump=game.trump,
        stock_count=len(game.stock),
        discard_count=len(game.discard),
        card_counts={other: len(hand) for other, hand in game.hands.items()},
        bout=game.bout,
        results=game.results,
        history=history,
        shown=game.shown_cards,
        outset=_outset_at(start) if start else _outset_of_deal(game),
    )


def _outset_at(start: Game) -> Outset:
    trump_seat = next((seat for seat, hand in start.hands.items() if start.trump in hand), None)
    return Outset(len(start.stock), {seat: len(hand) for seat, hand in start.hands.items()}, start.discard, trump_seat)


def _outset_of_deal(game: Game) -> Outset:
    stock_count = game.rules.deck_size - HAND_SIZE * len(game.hands)
    return Outset(stock_count, dict.fromkeys(game.hands, HAND_SIZE), (), None if stock_count else max(game.hands))


def rng_for(sight: Sight) -> Random:
    """Makes a generator that is seeded by the position, so that asking twice gives the same answer."""
    return Random(f"{sight.hand} {sight.bout}")
