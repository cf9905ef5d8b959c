"""`/healthz`, `/readyz` and `/metrics`."""

from collections.abc import Callable, Iterator

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import BaseRoute, Route
from typing_extensions import override

from durak_online.domain.game.events import MovePlayed
from durak_online.domain.operations.node import Node
from durak_online.domain.operations.ports import Unavailable
from durak_online.domain.tables.events import GameEnded, GameStarted
from durak_online.domain.tables.table import Change
from durak_online.persistence.bus import BroadcasterBus
from durak_online.persistence.database import Database
from durak_online.web.serving.pauses import Pauses


class Monitoring(Collector):
    def __init__(self, registry: CollectorRegistry, node: Node, database: Database, bus: BroadcasterBus) -> None:
        self._registry, self._node, self._database, self._bus = registry, node, database, bus
        self._moves = self._timeouts = self._games_started = self._games_ended = 0
        node.tables.observers.append(self._count)
        self.pauses = Pauses(registry)
        ProcessCollector(registry=registry)
        registry.register(self)

    @override
    def collect(self) -> Iterator[Metric]:
        for name, description, value in (
            ("moves", "Moves by people and bots that this node stored.", self._moves),
            ("timeouts", "Moves that this node made for a player.", self._timeouts),
            ("games_started", "Deals.", self._games_started),
            ("games_ended", "Games that ended.", self._games_ended),
            ("store_reads", "Queries to the database.", self._database.read_count),
            ("store_commits", "Transactions. Many changes may share one.", self._database.commit_count),
            ("store_overloads", "Calls that found too many waiting.", self._database.overload_count),
        ):
            yield CounterMetricFamily(f"durak_{name}", description, value)
        offset = self._node.clock.machine_offset
        yield GaugeMetricFamily("durak_clock_offset_seconds", "How far this machine is ahead of the database.", offset)
        yield GaugeMetricFamily("durak_bus_up", "Whether this node hears its own heartbeat.", self._bus.is_reachable)

    def _count(self, change: Change, _due_at: float | None) -> None:
        for event in change.events:
            if isinstance(event, MovePlayed):
                self._timeouts += event.timed_out
                self._moves += not event.timed_out
            self._games_started += isinstance(event, GameStarted)
            self._games_ended += isinstance(event, GameEnded)

    async def readiness(self) -> Response:
        parts = {"database": True, "bus": self._bus.is_reachable}
        try:
            # A write, since a full disk still answers reads.
            await self._node.heartbeat.beat()
        except Unavailable:
            parts["database"] = False
        return JSONResponse(parts, 200 if all(parts.values()) else 503)

    def metrics(self) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)


def routes(current: Callable[[], Monitoring]) -> list[BaseRoute]:
    """The routes outlive each run of the app, so they ask for its `current` parts."""

    async def health(_request: Request) -> Response:
        return JSONResponse({"alive": True})

    async def readiness(_request: Request) -> Response:
        return await current().readiness()

    async def metrics(_request: Request) -> Response:
        return current().metrics()

    return [Route("/healthz", health), Route("/readyz", readiness), Route("/metrics", metrics)]
