"""Every scenario, with the subjects that it compares."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Final

from benchmarks.release import missing_release
from benchmarks.scenarios import bots, cluster, crowds, growth, hostile, idle, lobby, moves, reads, tournament
from benchmarks.servers import GRAPHQL_WS, PEERS, RELEASE, SERVERS, US
from benchmarks.services import missing_programs
from benchmarks.trials import Figures, Trial


@dataclass(frozen=True)
class Scenario:
    title: str
    run: Callable[[Trial], Awaitable[Figures]]
    subjects: Sequence[str] = (US, RELEASE, *PEERS)
    repeats: int = 3
    # Why this machine cannot run it, if so.
    obstacle: Callable[[], str | None] = lambda: None

    def among(self, servers: Sequence[str] | None, cases: Sequence[str] | None) -> Sequence[str]:
        """Its subjects, narrowed by whichever choice speaks of them."""
        if US in self.subjects:
            return [name for name in servers or self.subjects if name in self.subjects or GRAPHQL_WS in self.subjects]
        return [name for name in self.subjects if name in (cases or ())] or self.subjects


SCENARIOS: Final = {
    "busy": Scenario("{busy_tables} tables playing flat out", moves.busy, SERVERS, repeats=5),
    "steady": Scenario("{moves_a_second} moves a second", moves.steady, repeats=5),
    "turns": Scenario("In turns with the release", moves.in_turns, ("busy", "steady"), 1, missing_release),
    "reads": Scenario("Reads from the store", reads.reads, (US, RELEASE), repeats=1),
    "spectators": Scenario("One table with {spectators:,} spectators", moves.spectators, (US, *PEERS)),
    "memory": Scenario("{sockets:,} subscribed sockets", crowds.memory, repeats=1),
    "storm": Scenario("{sockets:,} sockets connecting at once", crowds.storm, (US,), repeats=1),
    "capacity": Scenario(
        "Tables on one core, a move every {seconds_between_moves} s", crowds.capacity, (US, GRAPHQL_WS), repeats=1
    ),
    "sizing": Scenario("The same with today's client", crowds.sizing, (US,), repeats=1),
    "growth": Scenario(
        "{open_tables:,} tables and {stored_games:,} games, and a tenth of that", growth.growth, list(growth.CASES), 1
    ),
    "lobby": Scenario("{lobby_subscribers:,} lobby subscribers", lobby.lobby, (US,), repeats=1),
    "idle": Scenario("{sockets:,} idle subscribers, with {lobby_filters} lobby filters", idle.idle, (US,), repeats=1),
    "tournament": Scenario("A tournament of {entrants:,} starts", tournament.start, (US,), repeats=1),
    "standings": Scenario("{entrants:,} entrants follow the standings", tournament.standings, (US,), repeats=1),
    "cluster": Scenario("On PostgreSQL and Redis", cluster.cluster, list(cluster.CASES), 1, missing_programs),
    "bots": Scenario("{moves_a_second} moves a second beside {bots} strong bots", bots.bots, list(bots.CASES), 1),
    "hostile": Scenario("{moves_a_second} moves a second beside hostile callers", hostile.hostile, hostile.CALLING),
    "hoarding": Scenario("The same while they pile up subscriptions", hostile.hostile, hostile.HOARDING, repeats=1),
}
