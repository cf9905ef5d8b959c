"""Many bouts of a duel on 36 cards at once, as NumPy arrays, for the networks' search and their training.

A set of cards has four bits for each rank, from the sixes up, and the last of the four is the trump.
A move is a card, `TRUMP_TRANSFER`, or 0 for a take or a pass. Nobody shows a trump.
`tests/domain/bots/test_duels.py` holds it to the engine.
"""

from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from durak_online.domain.game.cards import HAND_SIZE

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]

RANKS: Final = 9
FIRST_SUIT: Final = sum(1 << 4 * rank for rank in range(RANKS))
DECK: Final = 15 * FIRST_SUIT
TRUMPS: Final = 8 * FIRST_SUIT
# The trump of the attack's rank can either beat it or transfer it, so the second has a bit of its own.
TRUMP_TRANSFER: Final = DECK + 1


class Bouts(NamedTuple):
    attack: Ints
    defence: Ints
    table: Ints
    unbeaten: Ints
    # How many more cards the attack may have.
    space: Ints
    taking: Ints
    # The cards that both players have seen go into a hand.
    known: Ints
    # Without the trump card under it, which is 0 once it has been drawn.
    stock: Ints
    trump: Ints
    has_transfers: Ints
    # Whether transfers have left the two in each other's roles.
    swapped: Ints

    @property
    def side(self) -> Ints:
        """Who is to move: 0 for the player who attacked at first, and 1 for the other."""
        return np.asarray(self.swapped ^ (self.unbeaten != 0))

    @property
    def next_attacker(self) -> Ints:
        """The side that leads after a finished bout."""
        return self.swapped ^ self.taking ^ 1

    def pick(self, rows: Ints | Flags) -> "Bouts":
        return Bouts(*(column[rows] for column in self))


class Positions(NamedTuple):
    """Two-player positions between bouts, before the draw unless it empties the stock. `attack` attacks next."""

    attack: Ints
    defence: Ints
    stock: Ints
    trump: Ints

    @property
    def is_over(self) -> Flags:
        return np.asarray((self.trump == 0) & ((self.attack == 0) | (self.defence == 0)))


# Gives the move to make in each bout.
Player = Callable[[Bouts], Ints]


def size(cards: Ints) -> Ints:
    return np.bitwise_count(cards).astype(np.int64)


def ranks_of(cards: Ints) -> Ints:
    """Every card that shares a rank with one of them."""
    halves = cards | cards >> 2
    return ((halves | halves >> 1) & FIRST_SUIT) * 15


def above(cards: Ints) -> Ints:
    """Every card that beats one of them in its own suit."""
    for step in (4, 8, 16):
        cards = (cards | cards << step) & DECK
    return cards << 4 & DECK


def below(cards: Ints) -> Ints:
    """Every card that one of them beats in its own suit."""
    for step in (4, 8, 16):
        cards = cards | cards >> step
    return cards >> 4


def beaters(card: Ints) -> Ints:
    return above(card) | np.where(card & ~TRUMPS, TRUMPS, 0)


def opened(drawn: Positions, known: Ints, has_transfers: Ints) -> Bouts:
    """Begins a bout in each position, which must be from after the draw."""
    none, space = np.zeros_like(known), np.minimum(HAND_SIZE, size(drawn.defence))
    return Bouts(drawn.attack, drawn.defence, none, none, space, none, known, *drawn[2:], has_transfers, none)


def playable(bouts: Bouts) -> Ints:
    """The moves that play a card. The defender answers the lowest unbeaten card, while the attacker waits."""
    leads = np.where(bouts.table, ranks_of(bouts.table), DECK) * (bouts.space > 0)
    answers = bouts.defence & beaters(bouts.unbeaten & -bouts.unbeaten)
    if bouts.has_transfers.any():
        may_transfer = bouts.has_transfers & (bouts.table == bouts.unbeaten) & (size(bouts.attack) > size(bouts.table))
        cards = bouts.defence & ranks_of(bouts.table) * may_transfer
        answers |= cards & ~TRUMPS | np.where(cards & TRUMPS, TRUMP_TRANSFER, 0)
    return np.where(bouts.unbeaten, answers, bouts.attack & leads)


def choices(bouts: Bouts) -> tuple[Ints, Ints]:
    """Each move's row in `bouts`, in rising order, and the move."""
    cards = playable(bouts) << 1 | (bouts.table != 0)
    flags = np.unpackbits(cards.astype("<i8")[:, None].view(np.uint8), bitorder="little")
    places = np.flatnonzero(flags.view(np.bool_))
    return places >> 6, 1 << (places & 63) >> 1


def after(bouts: Bouts, move: Ints) -> Bouts:
    transfers = move & (ranks_of(bouts.table) & ~TRUMPS | TRUMP_TRANSFER) * (bouts.table == bouts.unbeaten) != 0
    if transfers.any():
        move = np.where(move == TRUMP_TRANSFER, ranks_of(bouts.table) & TRUMPS, move)
        then = _after_card(bouts, move)
        passed_on = then._replace(
            attack=then.defence,
            defence=then.attack,
            unbeaten=then.table,
            space=np.minimum(HAND_SIZE, size(then.attack)) - size(then.table),
            swapped=1 - then.swapped,
        )
        return Bouts(*np.where(transfers, passed_on, then))
    return _after_card(bouts, move)


def _after_card(bouts: Bouts, card: Ints) -> Bouts:
    defends, plays = bouts.unbeaten != 0, card != 0
    return bouts._replace(
        attack=bouts.attack & ~card,
        defence=bouts.defence & ~card,
        table=bouts.table | card,
        unbeaten=np.where(defends, (bouts.unbeaten & bouts.unbeaten - 1) * plays, card * (1 - bouts.taking)),
        space=np.where(defends, bouts.space, (bouts.space - 1) * plays),
        taking=bouts.taking | defends & ~plays,
    )


def cheapest_cards(bouts: Bouts) -> Ints:
    """Chooses cards as the greedy baseline does while the stock lasts."""
    cards = playable(bouts) & DECK
    plain = cards & ~TRUMPS
    cards = np.where((plain == 0) & ((bouts.unbeaten != 0) | (bouts.table == 0)), cards, plain)
    return cards & -cards


def finished(bouts: Bouts, player: Player, greedy: Ints | None = None) -> Bouts:
    """Plays bouts to their end, asking `player` for each move but the `greedy` side's."""
    ends, rows = np.array(bouts), np.arange(len(bouts.table))
    while len(rows):
        card, is_asked = np.zeros_like(rows), playable(bouts) != 0
        if greedy is not None:
            card, is_asked = cheapest_cards(bouts), is_asked & (greedy[rows] != bouts.side)
        if is_asked.any():
            card[is_asked] = player(bouts.pick(is_asked))
        goes_on = (card | bouts.unbeaten) != 0
        bouts, rows = after(bouts, card).pick(goes_on), rows[goes_on]
        ends[:, rows] = bouts
    return Bouts(*ends)


def between(ends: Bouts, stocks: Ints) -> tuple[Positions, Positions]:
    """Gives the positions that follow finished bouts, as the networks see them and after the draw.

    `stocks[row, count]` is the lowest `count` cards of that bout's stock.
    """
    rows, left = np.arange(len(stocks)), size(ends.stock | ends.trump)
    hands = [ends.attack, ends.defence | ends.table * ends.taking]
    full = []
    for hand in hands:
        top, left = left, np.maximum(0, left - np.maximum(0, HAND_SIZE - size(hand)))
        full.append(hand | stocks[rows, top] ^ stocks[rows, left])
    trump = ends.trump * (left > 0)
    drawn = np.array([*np.where(ends.taking, full, full[::-1]), stocks[rows, left] ^ trump, trump])
    undrawn = np.array([*np.where(ends.taking, hands, hands[::-1]), ends.stock, trump])
    return Positions(*np.where(trump, undrawn, drawn)), Positions(*drawn)
