"""What the networks are told: fourteen sets of cards and six numbers. They cannot tell the plain suits apart."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from durak_online.domain.bots.duels import (
    FIRST_SUIT,
    RANKS,
    TRUMPS,
    Bouts,
    Ints,
    Positions,
    above,
    beaters,
    below,
    ranks_of,
    size,
)
from durak_online.domain.game.cards import HAND_SIZE

Floats = NDArray[np.float32]

SETS: Final = 14
NUMBERS: Final = 6
# A set is counted by rank, with the trumps apart. A number is compared with each step.
_KINDS: Final = np.array([suits << 4 * rank for suits in (7, 8) for rank in range(RANKS)])[:, None]
STEPS: Final = 12
INPUTS: Final = SETS * len(_KINDS) + NUMBERS * STEPS

# Each stage has its own networks. These are the largest stocks of all but the opening.
_STAGE_ENDS: Final = (0, 6)
STAGES: Final = len(_STAGE_ENDS) + 1


def of_positions(positions: Positions) -> tuple[Ints, Ints]:
    """Gives the network that judges each position, and a column of its features. Both hands are known."""
    attack, defence, stock, trump = positions
    drawn = np.maximum(0, HAND_SIZE - size(attack)) + np.maximum(0, HAND_SIZE - size(defence))
    left = np.where(trump, size(stock) + 1 - drawn, 0)
    sets, numbers = [stock, trump], [left, left - STEPS]
    for own, rival in ((attack, defence), (defence, attack)):
        sets += [own, paired(own), own & ranks_of(rival)]
        sets += [own & ~below(rival), own & ~above(rival), own & ~suits_of(rival)]
        numbers += [size(own), size(suits_of(own) & 7)]
    return np.searchsorted(_STAGE_ENDS, left), np.array(sets + numbers)


def of_moves(bouts: Bouts, then: Bouts) -> tuple[Ints, Ints]:
    """Gives the network that judges each move from `bouts` to `then`, and a column of what its player knows."""
    defends = bouts.unbeaten != 0
    card, transfers = then.table ^ bouts.table, then.swapped ^ bouts.swapped
    own: Ints = np.where(defends ^ transfers, then.defence, then.attack)
    rival: Ints = np.where(defends ^ transfers, then.attack, then.defence)
    known: Ints = np.where(bouts.stock, rival & bouts.known, rival)
    unseen, ranks, left = rival ^ known | bouts.stock, ranks_of(then.table), size(bouts.stock | bouts.trump)
    answers: Ints = np.where(defends ^ transfers, ranks, beaters(card))
    kind = 4 * then.taking + 2 * (card == 0)
    if bouts.has_transfers.any():
        answers |= ranks * (bouts.has_transfers & (then.table == then.unbeaten))
        kind += np.where(transfers, 1, _burden(own, then.unbeaten * defends * bouts.has_transfers))
    sets = [own, known, unseen, then.table, card, bouts.trump, known & answers, unseen & answers]
    sets += [own & ranks, paired(own), own & suits_of(card), own & ~below(known), own & ranks_of(known & answers)]
    sets += [(known | unseen) & np.where(defends, ranks, ~TRUMPS) & ~below(own)]
    numbers = [left, size(own), size(rival), size(rival ^ known), then.space, kind]
    return np.searchsorted(_STAGE_ENDS, left) + STAGES * (1 + defends), np.array(sets + numbers)


def inputs_of(features: Ints) -> Floats:
    """Turns each column of features into a row of a network's inputs."""
    parts = np.bitwise_count(features[:SETS, None] & _KINDS), features[SETS:, None] > np.arange(STEPS)[:, None]
    return np.concatenate([part.reshape(-1, features.shape[1]) for part in parts], dtype=np.float32).T


def _burden(hand: Ints, unbeaten: Ints) -> Ints:
    """Grades what a defender has yet to beat: 0 for nothing, 2 if it needs no trump, 3 if it does, 5 if too many."""
    hard = unbeaten & ~below(hand)
    is_hopeless = (hard & TRUMPS != 0) | (size(hard) > size(hand & TRUMPS))
    return np.asarray(2 * (unbeaten != 0) + (hard != 0) + 2 * is_hopeless)


def paired(cards: Ints) -> Ints:
    counts = sum(cards >> suit & FIRST_SUIT for suit in range(4))
    return cards & ranks_of(np.asarray(counts & ~FIRST_SUIT))


def suits_of(cards: Ints) -> Ints:
    """Every card that shares a suit with one of them."""
    return ((cards | below(cards)) & 15) * FIRST_SUIT
