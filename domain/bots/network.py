"""Small neural networks for a duel on 36 cards, with a set for each variant. `benchmarks/training` fits them.

For each stage of the game, one judges positions, one chooses the attacker's moves, and one the defender's.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Final

import numpy as np
from threadpoolctl import threadpool_limits

from durak_online.domain.bots.duels import Bouts, Ints, Positions, after, choices
from durak_online.domain.bots.features import Floats, inputs_of, of_moves, of_positions
from durak_online.domain.game.rules import Variant

Weights = Sequence[Floats]

WEIGHTS_FILES: Final = {
    Variant.CLASSIC: Path(__file__).with_name("network.npz"),
    Variant.TRANSFER: Path(__file__).with_name("transfer_network.npz"),
}
LAYERS: Final = ("first", "first_bias", "second", "second_bias", "last", "last_bias")
# A move's merit is about this many times the chance that it gains.
MERIT_OF_A_WIN: Final = 16
# So many rows of inputs stay in the processor's cache.
_AT_ONCE: Final = 512


class Networks:
    def __init__(self, each: Sequence[Weights]) -> None:
        self.each = each

    def attackers_chances(self, positions: Positions, *, draws: bool = True) -> Floats:
        """Estimates the chance that the attacker wins, with a draw as half. Without draws, the last to go out loses."""
        results = (1 + np.sign(positions.defence) - np.sign(positions.attack)).astype(np.float32) / 2
        if not draws:
            results = np.floor(results)
        return np.where(positions.is_over, results, chance(self.outputs(*of_positions(positions))))

    def merits(self, bouts: Bouts, moves: Ints) -> Floats:
        """Scores moves. A score compares only with those of other moves in the same bout."""
        return self.merits_of_reaching(bouts, after(bouts, moves))

    def merits_of_reaching(self, bouts: Bouts, then: Bouts) -> Floats:
        return self.outputs(*of_moves(bouts, then))

    def best_cards(self, bouts: Bouts) -> Ints:
        rows, cards = choices(bouts)
        return cards[best_of_each(rows, self.merits(bouts.pick(rows), cards))]

    def outputs(self, numbers: Ints, features: Ints) -> Floats:
        outputs = np.empty(len(numbers), np.float32)
        for number, weights in enumerate(self.each):
            own = np.flatnonzero(numbers == number)
            for start in range(0, len(own), _AT_ONCE):
                some = own[start : start + _AT_ONCE]
                outputs[some] = activations(weights, self._first_sums(features.take(some, axis=1), weights[0]))[-1]
        return outputs

    def _first_sums(self, features: Ints, first: Floats) -> Floats:
        return inputs_of(features) @ first


def activations(weights: Weights, first_sums: Floats) -> tuple[Floats, Floats, Floats]:
    _, first_bias, second, second_bias, last, last_bias = weights
    lower = np.maximum(first_sums + first_bias, 0)
    upper = np.maximum(lower @ second + second_bias, 0)
    return lower, upper, upper @ last + last_bias


def chance(log_odds: Floats) -> Floats:
    return np.asarray(0.5 + 0.5 * np.tanh(log_odds / 2), np.float32)


def best_of_each(rows: Ints, merits: Floats) -> Ints:
    """Finds the place of the first greatest merit in each run of equal `rows`, which count up from 0."""
    starts = np.flatnonzero(np.diff(rows, prepend=-1))
    best = np.flatnonzero(merits == np.maximum.reduceat(merits, starts)[rows])
    return best[np.searchsorted(best, starts)]


def read_networks(path: Path) -> Networks:
    with np.load(path) as stored:
        return Networks(list(zip(*(stored[layer].astype(np.float32) for layer in LAYERS), strict=True)))


@cache
def trained(variant: Variant) -> Networks:
    # On matrices this small, more threads only burn CPU.
    threadpool_limits(1)
    return read_networks(WEIGHTS_FILES[variant])
