"""`/healthz`, `/readyz` and `/metrics`."""

import asyncio
import hmac
import math
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Final

from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from pydantic import SecretStr
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import BaseRoute, Route
from typing_extensions import override

from durak_online.domain.features.moderation.overview import Census
from durak_online.domain.game.events import MovePlayed
from durak_online.domain.node import Node
from durak_online.domain.runtime.ports import Unavailable
from durak_online.domain.tables.events import GameEnded, GameStarted
from durak_online.domain.tables.table import Change
from durak_online.persistence.bus.broadcast import BroadcasterBus
from durak_online.persistence.database.database import Database
from durak_online.web.serving.pauses import PauseMeter
from durak_online.web.serving.proxies import is_local

_CENSUS_SECONDS: Final = 1.0
# The most of the node's time that writing out metrics may take, however many ask.
METRICS_SHARE: Final = 0.1
_PAUSE_CPU_HELP: Final = "The most CPU time in one pause. Far below the longest pause, the machine is short of CPU."
_REFUSAL: Final = "Send DURAK_METRICS_TOKEN as a bearer token, or ask at localhost on the node's own machine.\n"


class Monitoring(Collector):
    def __init__(self, registry: CollectorRegistry, node: Node, database: Database, bus: BroadcasterBus) -> None:
        self._registry, self._node, self._bus = registry, node, bus
        self._database = database
        self._census, self._counted_at = Census(), -math.inf
        self._scraping, self._resting_until = asyncio.Lock(), -math.inf
        self._moves = self._timeouts = self._games_started = self._games_ended = 0
        node.tables.observers.append(self._count)
        self.pauses = PauseMeter(registry)
        ProcessCollector(registry=registry)
        registry.register(self)

    @override
    def collect(self) -> Iterator[Metric]:
        for name, description, value in (
            ("moves", "Moves by people and bots that this node stored.", self._moves),
            ("timeouts", "Moves that this node made for a player.", self._timeouts),
            ("games_started", "Deals.", self._games_started),
            ("games_ended", "Games that ended, other than practice.", self._games_ended),
            ("store_reads", "Queries to the database.", self._database.read_count),
            ("store_commits", "Transactions. Many changes may share one.", self._database.commit_count),
            ("store_overloads", "Calls that were refused, or waited too long.", self._database.overloads.count),
            ("webhooks_dropped", "Events that the site never took.", self._node.site_events.dropped.count),
        ):
            yield CounterMetricFamily(f"durak_{name}", description, value)
        waiting = self._census.undelivered_webhooks
        for name, description, level in (
            ("open_tables", "Tables that are not closed, on all nodes.", self._census.open_tables),
            ("seated_people", "People who have a seat, on all nodes.", self._census.seated_people),
            ("undelivered_webhooks", "Events that the site has yet to take.", waiting),
            ("clock_offset_seconds", "How far this machine is ahead of the database.", self._node.clock.machine_offset),
            ("bus_up", "Whether this node hears its own heartbeat.", self._bus.is_reachable),
            ("loop_longest_pause_seconds", "The event loop's longest pause since the start.", self.pauses.longest),
            ("loop_longest_pause_cpu_seconds", _PAUSE_CPU_HELP, self.pauses.longest_work),
        ):
            yield GaugeMetricFamily(f"durak_{name}", description, level)

    def _count(self, change: Change, _due_at: float | None) -> None:
        is_recorded = change.table.policy.is_recorded
        for event in change.events:
            if isinstance(event, MovePlayed):
                self._timeouts += event.timed_out
                self._moves += not event.timed_out
            self._games_started += is_recorded and isinstance(event, GameStarted)
            self._games_ended += is_recorded and isinstance(event, GameEnded)

    def readiness(self) -> Response:
        # The heartbeat is a write, so it fails on a full disk too, which still answers reads.
        parts = {"database": not self._node.runtime.heartbeat.is_failing, "bus": self._bus.is_reachable}
        return JSONResponse(parts, 200 if all(parts.values()) else 503)

    async def metrics(self) -> Response:
        # In an outage the last figures stand.
        if (now := self._node.clock.elapsed()) > self._counted_at + _CENSUS_SECONDS:
            self._counted_at = now
            with suppress(Unavailable, TimeoutError):
                async with asyncio.timeout(_CENSUS_SECONDS):
                    self._census = await self._node.overview.census()
        async with self._scraping:
            await asyncio.sleep(max(0, self._resting_until - time.monotonic()))
            began, cpu_before = time.monotonic(), time.thread_time()
            page = generate_latest(self._registry)
            self._resting_until = began + (time.thread_time() - cpu_before) / METRICS_SHARE
        return Response(page, media_type=CONTENT_TYPE_LATEST)


def routes(current: Callable[[], Monitoring], metrics_token: SecretStr | None) -> list[BaseRoute]:
    """Gives the three routes. They outlive each run of the app, so they ask for its `current` parts."""

    async def health(_request: Request) -> Response:
        return JSONResponse({"alive": True})

    async def readiness(_request: Request) -> Response:
        return current().readiness()

    async def metrics(request: Request) -> Response:
        if _has_bearer_token(request, metrics_token) or is_local(request):
            return await current().metrics()
        return PlainTextResponse(_REFUSAL, 401, {"WWW-Authenticate": "Bearer"})

    return [Route("/healthz", health), Route("/readyz", readiness), Route("/metrics", metrics)]


def _has_bearer_token(request: Request, token: SecretStr | None) -> bool:
    scheme, _, given = request.headers.get("authorization", "").partition(" ")
    if token is None or scheme.lower() != "bearer":
        return False
    return hmac.compare_digest(given.strip().encode(), token.get_secret_value().encode())
