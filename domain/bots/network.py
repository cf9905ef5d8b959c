"""A small neural network that judges a classic duel on 36 cards between two bouts, with both hands known.

It sees the hands before the draw, so it averages over the stock's order by itself. `benchmarks/training` fits it.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from durak_online.domain.bots.bits import FIRST_SUIT, FIRST_TRUMP, PLAIN, RANK_COUNT, TRUMPS
from durak_online.domain.game.cards import HAND_SIZE

Floats = NDArray[np.float32]
# The next attacker's hand, the next defender's, the stock's hidden cards, and the trump card under them.
# A draw that would empty the stock has been made, and then the last two are 0.
Position = tuple[int, int, int, int]

WEIGHTS_FILE: Final = Path(__file__).with_name("network.npz")
LAYERS: Final = ("first", "first_bias", "second", "second_bias", "last", "last_bias")
PLANES: Final = 10
PLANE_BITS: Final = 40
# The sixes start at this bit.
LOWEST_BIT: Final = 12


# The next three take one position's integers, or arrays of many.


def topped_by(hand: Any) -> Any:
    """The cards that `hand` beats in their own suit."""
    plain, trumps = (hand & PLAIN) >> 3, (hand & TRUMPS) >> 1
    for step in (1, 2, 4):
        plain, trumps = plain | plain >> 3 * step, trumps | trumps >> step
    return plain | trumps & TRUMPS


def rank_counts(hand: Any) -> Any:
    """Three bits for each rank: whether `hand` holds one of it, two, and three."""
    plain, trumps = hand & PLAIN, hand & 0
    for rank in range(LOWEST_BIT // 3, RANK_COUNT):
        trumps = trumps | (hand >> FIRST_TRUMP + rank & 1) << 3 * rank
    a, b, c = plain & FIRST_SUIT, plain >> 1 & FIRST_SUIT, plain >> 2 & FIRST_SUIT
    two = a & b | c & trumps | (a | b) & (c | trumps)
    three = a & b & (c | trumps) | c & trumps & (a | b)
    return a | b | c | trumps | two << 1 | three << 2


def planes(attack: Any, defence: Any, stock: Any, trump: Any, attack_size: Any, defence_size: Any, left: Any) -> Any:
    """The inputs, as bit masks. `left` is the size of the stock after the draw."""
    attack_ranks, defence_ranks = rank_counts(attack), rank_counts(defence)
    return (
        attack >> LOWEST_BIT,
        defence >> LOWEST_BIT,
        stock >> LOWEST_BIT,
        (attack & ~topped_by(defence)) >> LOWEST_BIT,
        (defence & ~topped_by(attack)) >> LOWEST_BIT,
        attack_ranks >> LOWEST_BIT,
        defence_ranks >> LOWEST_BIT,
        (attack_ranks & defence_ranks | trump) >> LOWEST_BIT,
        1 << np.minimum(attack_size, 19) | 1 << 20 + np.minimum(defence_size, 19),
        1 << left,
    )


def inputs_of(positions: NDArray[np.int64]) -> Floats:
    attack, defence, stock, trump = positions.T
    attack_size, defence_size, hidden, _ = np.bitwise_count(positions).astype(np.int64).T
    drawn = np.maximum(0, HAND_SIZE - attack_size) + np.maximum(0, HAND_SIZE - defence_size)
    left = np.where(trump, hidden + 1 - drawn, 0)
    masks = np.stack(planes(attack, defence, stock, trump, attack_size, defence_size, left), axis=1).astype("<i8")
    bits = np.unpackbits(masks[..., None].view(np.uint8), axis=2, count=PLANE_BITS, bitorder="little")
    return bits.reshape(len(positions), -1).astype(np.float32)


def activations(weights: Sequence[Floats], inputs: Floats) -> tuple[Floats, Floats, Floats]:
    """Of each layer. The last is the attacker's chance."""
    first, first_bias, second, second_bias, last, last_bias = weights
    lower = np.maximum(inputs @ first + first_bias, 0)
    upper = np.maximum(lower @ second + second_bias, 0)
    return lower, upper, 0.5 + 0.5 * np.tanh((upper @ last + last_bias) / 2)


def attackers_chances(positions: Sequence[Position]) -> list[float]:
    """That the attacker wins, with a draw as half."""
    given = np.array(positions, np.int64).reshape(-1, 4)
    chances = np.empty(len(given))
    for has_stock, weights in enumerate(_networks()):
        if (rows := (given[:, 3] != 0) == has_stock).any():
            chances[rows] = activations(weights, inputs_of(given[rows]))[-1]
    return [*map(float, chances)]


@cache
def _networks() -> list[list[Floats]]:
    """The one for an empty stock, and the one for the rest of the game."""
    # On matrices this small, more threads only burn CPU.
    threadpool_limits(1)
    with np.load(WEIGHTS_FILE) as stored:
        return [[stored[layer][has_stock].astype(np.float32) for layer in LAYERS] for has_stock in (0, 1)]
