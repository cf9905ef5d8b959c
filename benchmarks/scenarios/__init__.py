"""Every scenario, with the subjects that it compares."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Final

from benchmarks.scenarios import bots, cluster, crowds, growth, lobby, moves
from benchmarks.servers import GRAPHQL_WS, SERVERS, US
from benchmarks.services import missing_programs
from benchmarks.trials import Figures, Trial


@dataclass(frozen=True)
class Scenario:
    title: str
    run: Callable[[Trial], Awaitable[Figures]]
    subjects: Sequence[str] = SERVERS
    repeats: int = 3
    # Why this machine cannot run it, if so.
    obstacle: Callable[[], str | None] = lambda: None

    @property
    def compares_servers(self) -> bool:
        return GRAPHQL_WS in self.subjects


SCENARIOS: Final = {
    "busy": Scenario("{busy_tables} tables playing flat out", moves.busy, repeats=5),
    "steady": Scenario("{moves_a_second} moves a second", moves.steady, repeats=5),
    "spectators": Scenario("One table with {spectators:,} spectators", moves.spectators),
    "memory": Scenario("{sockets:,} subscribed sockets", crowds.memory),
    "capacity": Scenario(
        "Tables on one core, a move every {seconds_between_moves} s", crowds.capacity, (US, GRAPHQL_WS), repeats=2
    ),
    "growth": Scenario(
        "{open_tables:,} tables and {stored_games:,} games, and a tenth of that", growth.growth, list(growth.CASES)
    ),
    "lobby": Scenario("{lobby_subscribers:,} lobby subscribers", lobby.lobby, (US,), repeats=1),
    "cluster": Scenario("On PostgreSQL and Redis", cluster.cluster, list(cluster.CASES), 2, missing_programs),
    "bots": Scenario("{moves_a_second} moves a second beside {bots} strong bots", bots.bots, list(bots.CASES)),
}
