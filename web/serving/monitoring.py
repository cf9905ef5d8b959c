"""`/healthz`, `/readyz` and `/metrics`."""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Final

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
from durak_online.domain.operations.overview import Census
from durak_online.domain.operations.ports import Unavailable
from durak_online.domain.tables.events import GameEnded, GameStarted
from durak_online.domain.tables.table import Change
from durak_online.persistence.bus import BroadcasterBus
from durak_online.persistence.store import SqlStore
from durak_online.web.serving.pauses import Pauses

_CENSUS_SECONDS: Final = 1.0


class Monitoring(Collector):
    def __init__(
        self, registry: CollectorRegistry, node: Node, store: SqlStore, bus: BroadcasterBus, *, has_webhook: bool
    ) -> None:
        self._registry, self._node, self._store, self._bus = registry, node, store, bus
        self._database, self._has_webhook = store.database, has_webhook
        self._census, self._counted_at = Census(), -math.inf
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
        census = self._census
        for name, description, value in (
            ("open_tables", "Tables that are not closed, on all nodes.", census.open_tables),
            ("seated_people", "People who have a seat, on all nodes.", census.seated_people),
            (
                "undelivered_webhooks",
                "Events that the site has yet to take.",
                census.undelivered_webhooks * self._has_webhook,
            ),
        ):
            yield GaugeMetricFamily(f"durak_{name}", description, value)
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

    async def metrics(self) -> Response:
        # Anyone may ask, so the store is not read each time. In an outage the last figures stand.
        if (now := self._node.clock.elapsed()) > self._counted_at + _CENSUS_SECONDS:
            self._counted_at = now
            with suppress(Unavailable, TimeoutError):
                async with asyncio.timeout(_CENSUS_SECONDS):
                    self._census = await self._store.census()
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)


def routes(current: Callable[[], Monitoring]) -> list[BaseRoute]:
    """The routes outlive each run of the app, so they ask for its `current` parts."""

    async def health(_request: Request) -> Response:
        return JSONResponse({"alive": True})

    async def readiness(_request: Request) -> Response:
        return await current().readiness()

    async def metrics(_request: Request) -> Response:
        return await current().metrics()

    return [Route("/healthz", health), Route("/readyz", readiness), Route("/metrics", metrics)]
