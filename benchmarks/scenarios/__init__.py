"""Every scenario, with the subjects that it compares."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Final

from benchmarks.scenarios import moves
from benchmarks.servers import GRAPHQL_WS, SERVERS
from benchmarks.trials import Figures, Trial


@dataclass(frozen=True)
class Scenario:
    title: str
    run: Callable[[Trial], Awaitable[Figures]]
    subjects: Sequence[str] = SERVERS
    repeats: int = 3

    @property
    def compares_servers(self) -> bool:
        return GRAPHQL_WS in self.subjects


SCENARIOS: Final = {
    "busy": Scenario("{busy_tables} tables playing flat out", moves.busy),
    "steady": Scenario("{moves_a_second} moves a second", moves.steady),
    "spectators": Scenario("One table with {spectators:,} spectators", moves.spectators),
}
