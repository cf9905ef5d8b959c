"""The figures of a run."""

import statistics

from msgspec import Struct

from benchmarks.trials import Figures


class Spread(Struct, frozen=True):
    median: float
    low: float
    high: float


class Outcome(Struct):
    """Of one scenario: each subject's figures from each repeat."""

    title: str
    trials: dict[str, list[Figures]] = {}
    warnings: list[str] = []

    def spread(self, subject: str, measure: str) -> Spread | None:
        values = [figures[measure] for figures in self.trials.get(subject, []) if measure in figures]
        return Spread(statistics.median(values), min(values), max(values)) if values else None


Results = dict[str, Outcome]
