"""Trains the strong bot's network from nothing, and rewrites `domain/bots/network.npz`.

    python -m benchmarks.training.network

Each round it plays itself, and then learns from its latest games. Its deals are never the arena's.
"""

from itertools import permutations
from math import cos, pi
from pathlib import Path
from typing import Annotated, Final

import numpy as np
import typer
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits
from tqdm import tqdm, trange

from benchmarks.training.duels import play_games
from durak_online.domain.bots.bits import FIRST_SUIT, TRUMPS
from durak_online.domain.bots.network import LAYERS, PLANE_BITS, PLANES, WEIGHTS_FILE, Floats, activations, inputs_of

Positions = NDArray[np.int64]

UNITS: Final = (192, 32)
GAMES_A_ROUND: Final = 1000
BATCH: Final = 512
# How often a position is learned from, on average.
USES: Final = 4
RATE: Final = 2e-3
DECAY: Final = 0.02
# Solved endgames stay true, while the labels of earlier positions age as the play improves.
KEPT: Final = (3_000_000, 600_000)
_SUIT_ORDERS: Final = np.array(list(permutations(range(3))))


class Learner:
    """One network, with its latest positions and the state of AdamW."""

    def __init__(self, kept: int, rng: np.random.Generator) -> None:
        self._rng, self._seen, self._steps = rng, 0, 0
        self._positions, self._labels = np.zeros((kept, 4), np.int64), np.zeros(kept, np.float32)
        lower, upper = UNITS
        shapes = [(PLANES * PLANE_BITS, lower), (lower,), (lower, upper), (upper,), (upper,), (1,)]
        self.weights = [rng.normal(0, 0.07, shape).astype(np.float32) for shape in shapes]
        self._means = [np.zeros_like(layer) for layer in self.weights]
        self._squares = [np.zeros_like(layer) for layer in self.weights]

    def learn(self, positions: Positions, labels: Floats, rate: float) -> float:
        """Gives the root mean square error on these positions, from before it knew them."""
        error = activations(self.weights, inputs_of(positions[:2000]))[-1] - labels[:2000]
        rows = np.arange(self._seen, self._seen + len(labels)) % len(self._labels)
        self._positions[rows], self._labels[rows] = positions, labels
        self._seen += len(labels)
        for _ in range(USES * len(labels) // BATCH):
            rows = self._rng.integers(min(self._seen, len(self._labels)), size=BATCH)
            self._step(self._slopes(self._with_suits_shuffled(self._positions[rows]), self._labels[rows]), rate)
        return float(np.sqrt(np.mean(error**2)))

    def _with_suits_shuffled(self, positions: Positions) -> Positions:
        orders = _SUIT_ORDERS[self._rng.integers(len(_SUIT_ORDERS), size=len(positions))]
        moved = [(positions >> suit & FIRST_SUIT) << orders[:, suit, None] for suit in range(3)]
        return np.asarray(positions & TRUMPS | moved[0] | moved[1] | moved[2])

    def _slopes(self, positions: Positions, labels: Floats) -> list[Floats]:
        """Of the cross-entropy, for each of the weights."""
        inputs = inputs_of(positions)
        lower, upper, chances = activations(self.weights, inputs)
        at_last = (chances - labels) / BATCH
        at_upper = np.outer(at_last, self.weights[4]) * (upper > 0)
        at_lower = at_upper @ self.weights[2].T * (lower > 0)
        layers = ((inputs, at_lower), (lower, at_upper), (upper, at_last))
        return [slope for given, error in layers for slope in (given.T @ error, error.sum(axis=0))]

    def _step(self, slopes: list[Floats], rate: float) -> None:
        self._steps += 1
        for layer, slope, mean, square in zip(self.weights, slopes, self._means, self._squares, strict=True):
            # The constants keep unused weights away from denormal numbers, which are slow.
            mean += 0.1 * (slope + 1e-20 - mean)
            square += 0.005 * (slope * slope + 1e-20 - square)
            layer -= rate * min(1, self._steps / 200) * (mean / (np.sqrt(square) + 1e-7) + DECAY * layer)


def main(rounds: Annotated[int, typer.Option(min=1)] = 150, seed: int = 1, output: Path = WEIGHTS_FILE) -> None:
    threadpool_limits(1)
    rng = np.random.default_rng(seed)
    learners = [Learner(kept, rng) for kept in KEPT]
    memo = np.zeros((2**16 + 1, 3), np.int64)

    def stacked() -> tuple[Floats, ...]:
        return tuple(map(np.stack, zip(*(learner.weights for learner in learners), strict=True)))

    for number in trange(rounds):
        positions, labels = play_games(GAMES_A_ROUND, int(rng.integers(2**31)), stacked(), memo)
        rate = RATE * (0.01 + (1 + cos(pi * number / rounds)) / 2)
        errors = []
        for has_stock, learner in enumerate(learners):
            rows = (positions[:, 3] != 0) == has_stock
            errors.append(learner.learn(positions[rows], labels[rows], rate))
        if (rounds - 1 - number) % 10 == 0:
            tqdm.write(f"Round {number + 1}: error {errors[0]:.3f} in endgames, {errors[1]:.3f} before them")
            layers = {name: layer.astype(np.float16) for name, layer in zip(LAYERS, stacked(), strict=True)}
            np.savez(output, allow_pickle=False, **layers)


if __name__ == "__main__":
    typer.run(main)
