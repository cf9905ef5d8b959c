"""The targets, judged on medians."""

from dataclasses import dataclass
from typing import Final

from benchmarks.results import Results
from benchmarks.scenarios import crowds, hostile, moves, reads, tournament
from benchmarks.servers import GRAPHQL_WS, RELEASE, US
from benchmarks.sleepers import LATEST_CLOCK
from benchmarks.trials import CPU, P99, SERVER_LOAD


@dataclass(frozen=True)
class Goal:
    """A bound on the subject's figure, or on its ratio to that of `other`."""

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
    Goal("busy", CPU, 0.7, GRAPHQL_WS),
    Goal("steady", CPU, 1.25, GRAPHQL_WS),
    *(Goal(scenario, CPU, 1.15, RELEASE) for scenario in ("busy", "steady")),
    *(Goal("turns", moves.OVER_RELEASE, 1.15, subject=case) for case in ("busy", "steady")),
    *(Goal("reads", read, 0.5, RELEASE) for read in (reads.VIEWER, reads.HISTORY_PAGE, reads.LOBBY_PAGE)),
    Goal("spectators", CPU, 0.25, GRAPHQL_WS),
    Goal("memory", "KB a socket", 1, GRAPHQL_WS),
    Goal("storm", crowds.LONGEST_PAUSE, 100),
    Goal("storm", crowds.SOCKETS_FAILED, 0),
    Goal("capacity", "tables held", 1, GRAPHQL_WS, at_least=True),
    Goal("growth", CPU, 1.3, "small", "large"),
    Goal("growth", "server CPU, ms a quick game", 1.3, "small", "large"),
    Goal("growth", "server CPU, ms a lobby page", 1.3, "small", "large"),
    Goal("lobby", "reads a change", 1),
    Goal("idle", SERVER_LOAD, 0.05),
    Goal("tournament", tournament.ALL_DEALT, 10),
    Goal("tournament", LATEST_CLOCK, 1),
    Goal("standings", SERVER_LOAD, 0.15),
    Goal("bots", P99, 2, "no bots", "bots"),
    Goal("bots", P99, 2, "no bots", "bots, no pause"),
    *(
        goal
        for case in hostile.CASES
        for goal in (
            Goal("hostile", hostile.SLOWDOWN, 3, subject=case),
            # A move that never finishes has no latency.
            Goal("hostile", hostile.SHARE_PLAYED, 0.9, subject=case, at_least=True),
            Goal("hostile", LATEST_CLOCK, 1, subject=case),
            Goal("hostile", hostile.REFUSALS, 0, subject=case),
            Goal("hostile", hostile.PEAK, hostile.CAP_MB, subject=case),
        )
    ),
)
