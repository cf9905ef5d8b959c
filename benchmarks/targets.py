"""The targets, judged on medians."""

from dataclasses import dataclass
from typing import Final

from benchmarks.results import Results
from benchmarks.scenarios import crowds, hostile, moves, reads, tournament
from benchmarks.servers import BOARDGAME, FLOOR, GRAPHQL_WS, RELEASE, US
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
    Goal("busy", CPU, 0.75, RELEASE),
    Goal("busy", CPU, 1, BOARDGAME),
    Goal("steady", CPU, 1, GRAPHQL_WS),
    Goal("turns", moves.OVER_RELEASE, 0.75, subject="busy"),
    *(Goal("reads", read, 1.15, RELEASE) for read in (reads.VIEWER, reads.HISTORY_PAGE, reads.LOBBY_PAGE)),
    Goal("spectators", CPU, 1.4, FLOOR),
    Goal("memory", "KB a socket", 1, GRAPHQL_WS),
    Goal("storm", crowds.LONGEST_PAUSE, 100),
    Goal("storm", crowds.SOCKETS_FAILED, 0),
    Goal("capacity", "tables held", 5000, at_least=True),
    # The 8,000 players that the page on sizing plans for one process.
    Goal("sizing", "tables held", 2000, at_least=True),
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
        for scenario, cases in (("hostile", hostile.CALLING), ("hoarding", hostile.HOARDING))
        for case in cases
        for goal in (
            Goal(scenario, hostile.SLOWDOWN, 3, subject=case),
            # A move that never finishes has no latency.
            Goal(scenario, hostile.SHARE_PLAYED, 0.9, subject=case, at_least=True),
            Goal(scenario, LATEST_CLOCK, 1, subject=case),
            Goal(scenario, hostile.REFUSALS, 0, subject=case),
            Goal(scenario, hostile.PEAK, hostile.CAP_MB, subject=case),
        )
    ),
)
