"""Fits one network to its latest lessons, by AdamW."""

from typing import Final

import numpy as np

from benchmarks.training import sparse
from durak_online.domain.bots.duels import Ints
from durak_online.domain.bots.features import INPUTS, NUMBERS, SETS, STEPS, Floats
from durak_online.domain.bots.network import activations, chance

UPPER_UNITS: Final = 32
# In rows of inputs.
BATCH: Final = 1024
KEPT: Final = 600_000
# How often a case is learned from, on average.
USES: Final = 3
DECAY: Final = 0.05


class Learner:
    """A case's chance comes from the outputs for its rows of inputs, each times one of `signs`."""

    def __init__(self, signs: tuple[float, ...], rng: np.random.Generator, numbers: int = NUMBERS) -> None:
        self._signs, self._rng, self._seen, self._steps = np.array(signs, np.float32), rng, 0, 0
        kept = KEPT // len(signs)
        self._features, self._labels = np.zeros((kept, len(signs), SETS + numbers), np.int64), np.zeros(kept, "f")
        lower, upper = sparse.UNITS, UPPER_UNITS
        shapes = [(INPUTS + (numbers - NUMBERS) * STEPS, lower), (lower,), (lower, upper), (upper,), (upper,), (1,)]
        self.weights = [rng.normal(0, 0.07, shape).astype(np.float32) for shape in shapes]
        self._means = [np.zeros_like(layer) for layer in self.weights]
        self._squares = [np.zeros_like(layer) for layer in self.weights]

    def learn(self, features: Ints, labels: Floats, rate: float) -> float:
        """Gives the root mean square error on these cases, from before it knew them."""
        rows = np.arange(self._seen, self._seen + len(labels)) % len(self._labels)
        self._features[rows], self._labels[rows] = features.transpose(2, 0, 1), labels
        self._seen += len(labels)
        errors, _ = self._slopes(rows[-BATCH:])
        cases = BATCH // len(self._signs)
        for _ in range(USES * len(labels) // cases):
            self._step(self._slopes(self._rng.integers(min(self._seen, len(self._labels)), size=cases))[1], rate)
        return float(np.sqrt(np.mean(errors**2)))

    def _slopes(self, rows: Ints) -> tuple[Floats, list[Floats]]:
        """The cases' errors, and the slope of their cross-entropy for each of the weights."""
        features = np.ascontiguousarray(self._features[rows].reshape(-1, self._features.shape[-1]).T)
        lower, upper, outputs = activations(self.weights, sparse.sums(features, self.weights[0]))
        errors = chance(outputs.reshape(len(rows), -1) @ self._signs) - self._labels[rows]
        at_last = np.outer(errors, self._signs).ravel()
        at_upper = np.outer(at_last, self.weights[4]) * (upper > 0)
        at_lower = at_upper @ self.weights[2].T * (lower > 0)
        first = [sparse.slopes(features, at_lower), at_lower.sum(axis=0)]
        return errors, [*first, lower.T @ at_upper, at_upper.sum(axis=0), at_last @ upper, at_last.sum()]

    def _step(self, slopes: list[Floats], rate: float) -> None:
        self._steps += 1
        rate *= min(1, self._steps / 200)
        for layer, slope, mean, square in zip(self.weights, slopes, self._means, self._squares, strict=True):
            # The constant keeps unused weights away from denormal numbers, which are slow.
            slope += 1e-12
            mean *= 0.9
            mean += slope
            square *= 0.995
            square += slope * slope
            layer *= 1 - rate * DECAY
            # The sums are 10 and 200 times the means.
            layer -= rate * 200**0.5 / 10 * mean / (np.sqrt(square) + 1e-6)
