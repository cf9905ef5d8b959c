"""The targets and the aims beyond them, judged on medians."""

from dataclasses import dataclass
from typing import Final

from benchmarks.results import Results
from benchmarks.servers import BOARDGAME, FLOOR, GRAPHQL_JIT, GRAPHQL_WS, US
from benchmarks.trials import CPU, P99


@dataclass(frozen=True)
class Goal:
    """A bound on the subject's figure, or on its ratio to that of `other`."""

    kind: str
    scenario: str
    measure: str
    bound: float
    other: str | None = None
    subject: str = US
    at_least: bool = False

    def value(self, results: Results) -> float | None:
        """None if the run left out what it needs."""
        outcome = results.get(self.scenario)
        ours = outcome and outcome.spread(self.subject, self.measure)
        if not outcome or not ours:
            return None
        if self.other is None:
            return ours.median
        theirs = outcome.spread(self.other, self.measure)
        return ours.median / theirs.median if theirs and theirs.median else None

    def is_met_by(self, value: float) -> bool:
        return value >= self.bound if self.at_least else value <= self.bound


GOALS: Final = (
    Goal("target", "busy", CPU, 0.7, GRAPHQL_WS),
    Goal("aim", "busy", CPU, 1, BOARDGAME),
    Goal("target", "steady", CPU, 1.25, GRAPHQL_WS),
    Goal("aim", "steady", CPU, 1, GRAPHQL_WS),
    Goal("target", "spectators", CPU, 0.25, GRAPHQL_WS),
    Goal("aim", "spectators", CPU, 1, GRAPHQL_JIT),
    Goal("target", "memory", "KB a socket", 0.75, GRAPHQL_WS),
    Goal("aim", "memory", "KB a socket", 1.5, FLOOR),
    Goal("target", "capacity", "tables held", 1, GRAPHQL_WS, at_least=True),
    Goal("aim", "capacity", "tables held", 2500, at_least=True),
    Goal("target", "growth", CPU, 1.3, "small", "large"),
    Goal("target", "growth", "server CPU, ms a quick game", 1.3, "small", "large"),
    Goal("target", "growth", "server CPU, ms a lobby page", 1.3, "small", "large"),
    Goal("target", "lobby", "reads a change", 1),
    Goal("target", "bots", P99, 2, "no bots", "bots"),
    Goal("target", "bots", P99, 2, "no bots", "bots, no pause"),
)
