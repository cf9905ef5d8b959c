"""Many bouts at tables of up to six, on 36 cards, as NumPy arrays, for the networks' search and their training.

Cards are the sets of `duels.py`. A group of seats has a bit for each. A move is its card, or 0 to take or pass, or for
a transfer its suit's bit above the deck. `tests/domain/bots/test_crowds.py` holds it to the engine.
"""

from collections.abc import Callable
from typing import Final, NamedTuple

import numpy as np

from durak_online.domain.bots.duels import DECK, FIRST_SUIT, RANKS, Flags, Ints, beaters, ranks_of, size
from durak_online.domain.game.cards import HAND_SIZE
from durak_online.domain.game.position import circle_from
from durak_online.domain.game.rules import MAX_PLAYERS

SEATS: Final = np.arange(MAX_PLAYERS)[:, None]
NOBODY: Final = -1
_MEMBERS: Final = [[seat for seat in range(MAX_PLAYERS) if group >> seat & 1] for group in range(2**MAX_PLAYERS)]
_CIRCLES: Final = [[circle_from(seat, seats) or [NOBODY] for seat in range(MAX_PLAYERS + 1)] for seats in _MEMBERS]
# By group and seat: the first and the last of the group, going round the table from that seat.
FIRST: Final = np.array([[circle[0] for circle in circles] for circles in _CIRCLES])
LAST: Final = np.array([[circle[-1] for circle in circles] for circles in _CIRCLES])


class Crowds(NamedTuple):
    # A row for each seat.
    hands: Ints
    # The group that was in the game when the bout began.
    playing: Ints
    attacker: Ints
    defender: Ints
    adders: Ints
    passed: Ints
    table: Ints
    unbeaten: Ints
    # How many more cards the attack may have.
    space: Ints
    taking: Ints
    # The cards that everyone has seen go into a hand.
    known: Ints
    # Without the trump card under it, which is 0 once it has been drawn.
    stock: Ints
    trump: Ints
    has_transfers: Ints

    @classmethod
    def of(cls, stacked: Ints) -> "Crowds":
        """Undoes `np.vstack`."""
        return cls(stacked[:MAX_PLAYERS], *stacked[MAX_PLAYERS:])

    def pick(self, rows: Ints) -> "Crowds":
        return Crowds(*(column.take(rows, axis=-1) for column in self))

    def hand_of(self, seat: Ints) -> Ints:
        return np.asarray(self.hands[seat, np.arange(len(seat))])


# Gives the move of each bout's mover, from the bouts, the movers, and the moves that each may play.
Player = Callable[[Crowds, Ints, Ints], Ints]


def group_of(flags: Flags) -> Ints:
    return np.asarray((flags << SEATS).sum(axis=0))


def movers(bouts: Crowds) -> Ints:
    """Who acts: the defender, or else the first from the attacker on who can add a card. `NOBODY` ends the bout."""
    able = group_of(bouts.hands & _addable(bouts) != 0) & bouts.adders & ~bouts.passed
    return np.where(bouts.unbeaten, bouts.defender, FIRST[able, bouts.attacker])


def playable(bouts: Crowds, mover: Ints) -> Ints:
    """The moves other than a take or a pass, as one set. The defender answers the lowest unbeaten card."""
    hand = bouts.hand_of(mover)
    moves = hand & np.where(bouts.unbeaten, beaters(bouts.unbeaten & -bouts.unbeaten), _addable(bouts))
    if not bouts.has_transfers.any():
        return moves
    receiver = _receiver(bouts)
    may_transfer = (bouts.table == bouts.unbeaten) & (receiver != mover) & bouts.has_transfers
    cards = (hand & ranks_of(bouts.table)) * may_transfer * (size(bouts.hand_of(receiver)) > size(bouts.table))
    # Cards of one rank leave their suits as the remainder by 15, and they are never all four.
    return np.asarray(moves | cards % 15 << 4 * RANKS)


def choices(bouts: Crowds, moves: Ints) -> tuple[Ints, Ints]:
    """Lists `moves` one by one, with taking or passing: each one's row in `bouts`, in rising order, and the move."""
    flags = np.unpackbits((moves << 1 | (bouts.table != 0)).astype("<i8")[:, None].view(np.uint8), bitorder="little")
    places = np.flatnonzero(flags.view(np.bool_))
    return places >> 6, 1 << (places & 63) >> 1


def after(bouts: Crowds, mover: Ints, move: Ints) -> Crowds:
    card, transfers = move, move > DECK
    if transfers.any():
        card = np.where(transfers, (move >> 4 * RANKS) * FIRST_SUIT & ranks_of(bouts.table), move)
        receiver = _receiver(bouts)
        bouts = bouts._replace(
            attacker=np.where(transfers, mover, bouts.attacker),
            defender=np.where(transfers, receiver, bouts.defender),
            adders=np.where(transfers, bouts.playing ^ 1 << receiver, bouts.adders),
            space=np.where(transfers, _limit(bouts.hand_of(receiver)) - size(bouts.table), bouts.space),
        )
    defends, plays, unbeaten = mover == bouts.defender, card != 0, bouts.unbeaten
    return bouts._replace(
        hands=bouts.hands & ~card,
        passed=np.where(plays, bouts.passed * bouts.taking, bouts.passed | 1 << mover),
        table=bouts.table | card,
        unbeaten=np.where(defends, (unbeaten & unbeaten - 1) * plays, unbeaten | card * (1 - bouts.taking)),
        space=bouts.space - (plays & ~defends),
        taking=bouts.taking | defends & ~plays,
    )


def finished(bouts: Crowds, player: Player) -> Crowds:
    """Plays bouts to their end, asking `player` wherever there is a choice."""
    ends, rows = np.vstack(bouts), np.arange(len(bouts.table))
    while len(going := np.flatnonzero((mover := movers(bouts)) != NOBODY)):
        bouts, mover, rows = bouts.pick(going), mover[going], rows[going]
        move = playable(bouts, mover)
        if len(asked := np.flatnonzero(move)):
            move[asked] = player(bouts.pick(asked), mover[asked], move[asked])
        bouts = after(bouts, mover, move)
        ends[:, rows] = np.vstack(bouts)
    return Crowds.of(ends)


def between(ends: Crowds, stocks: Ints) -> tuple[Crowds, Crowds]:
    """Opens the bouts that follow finished ones: as the networks see them, and after the draw.

    The networks see the hands before the draw, unless it empties the stock.
    `stocks[row, count]` is the lowest `count` cards of that bout's stock.
    """
    rows, none, left = np.arange(len(stocks)), np.zeros_like(ends.table), size(ends.stock | ends.trump)
    defends = ends.defender == SEATS
    hands, turns = ends.hands | ends.table * ends.taking * defends, (SEATS - ends.attacker) % MAX_PLAYERS
    wanted, turns = shortfalls(hands, ends.playing), np.where(defends, MAX_PLAYERS, turns)
    top = np.maximum(0, left - (wanted * (turns < turns[:, None])).sum(axis=1))
    full = hands | stocks[rows, top] ^ stocks[rows, np.maximum(0, top - wanted)]
    left = np.maximum(0, left - wanted.sum(axis=0))
    trump = ends.trump * (left > 0)
    # A drawn game keeps those who share the draw.
    playing = np.where(full.any(axis=0), group_of(full != 0), ends.playing)
    attacker = FIRST[playing, ends.defender + ends.taking]
    defender = FIRST[playing, attacker + 1]
    bout = (playing, attacker, defender, playing ^ 1 << defender, none, none, none, _limit(full[defender, rows]), none)
    drawn = Crowds(full, *bout, ends.known | ends.table, stocks[rows, left] ^ trump, trump, ends.has_transfers)
    return drawn._replace(hands=np.where(trump, hands, full), stock=ends.stock * (left > 0)), drawn


def shortfalls(hands: Ints, playing: Ints) -> Ints:
    """How many cards each seat would draw."""
    return np.asarray(np.maximum(0, HAND_SIZE - size(hands)) * (playing >> SEATS & 1))


def _addable(bouts: Crowds) -> Ints:
    return np.where(bouts.table, ranks_of(bouts.table), DECK) * (bouts.space > 0)


def _receiver(bouts: Crowds) -> Ints:
    return np.asarray(FIRST[np.where(bouts.trump, bouts.playing, group_of(bouts.hands != 0)), bouts.defender + 1])


def _limit(defence: Ints) -> Ints:
    return np.minimum(HAND_SIZE, size(defence))
