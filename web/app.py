"""The composition root: the ASGI app, with everything behind it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import SystemRandom

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp

from durak_online.api.access.authentication import Authentication
from durak_online.api.access.rates import RateLimits
from durak_online.api.access.site_tokens import SiteTokens
from durak_online.api.execution.operation import Execution
from durak_online.api.metrics import Metrics
from durak_online.api.schema.context import Services
from durak_online.api.transport.http import HttpEndpoint
from durak_online.api.transport.websocket import SocketEndpoint
from durak_online.domain.operations.node import Node
from durak_online.persistence.bus import BroadcasterBus
from durak_online.persistence.database import Database, backend_for
from durak_online.persistence.store import SqlStore
from durak_online.web import art, pages
from durak_online.web.bot_workers.pool import ProcessThinker
from durak_online.web.clock import SystemClock
from durak_online.web.radio import read_stations
from durak_online.web.serving.monitoring import Monitoring
from durak_online.web.serving.proxies import ForwardedHeaders
from durak_online.web.settings import BadSetting, Settings, read_settings


class DurakApp(Starlette):
    """Serve it as it is, or mount it in another app and enter `running()` in that app's lifespan."""

    def __init__(self, settings: Settings) -> None:
        self._database = Database(backend_for(settings.database_url))
        self._bus = BroadcasterBus(settings.broadcast_url)
        self._thinker = ProcessThinker()
        self.store = SqlStore(self._database)
        self.node = Node(
            self.store,
            self._bus,
            SystemClock(),
            self._thinker,
            settings.timing,
            SystemRandom(),
            art.installed_decks(),
        )
        self.services = services = _services(settings, self.node)
        execution = Execution(fast=settings.fast_path)
        self._http = HttpEndpoint(services, execution)
        sockets = WebSocketRoute("/graphql", SocketEndpoint(services, execution, settings.allowed_origins))
        super().__init__(
            routes=[
                Route("/graphql", self._graphql, methods=["GET", "POST"]),
                *Monitoring(services.metrics.registry, self.node, self._database, self._bus).routes(),
                *art.routes(),
                *pages.routes(),
            ],
            middleware=[
                Middleware(ForwardedHeaders, settings.trusted_proxies),
                Middleware(_with_sockets, sockets),
                Middleware(CORSMiddleware, settings.allowed_origins, ["GET", "POST"], ["*"]),
            ],
            lifespan=lambda _app: self.running(),
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Migrates the database, joins the bus and starts the clocks. On the way out it finishes its commits."""
        async with self._database.opened():
            await self._database.backend.claim(alone=not self._bus.is_shared)
            async with self._bus.connected(), self._thinker, self.node.running():
                yield

    def end_streams(self) -> None:
        """Call this when the server begins to stop: it would otherwise wait for event streams for ever."""
        self._http.end_streams()

    async def _graphql(self, request: Request) -> Response:
        return pages.graphiql() if pages.wants_graphiql(request) else await self._http.respond(request)


def create_app(settings: Settings | None = None) -> DurakApp:
    """Without `settings`, reads them from the environment."""
    return DurakApp(settings or read_settings())


def _with_sockets(app: ASGIApp, sockets: ASGIApp) -> ASGIApp:
    """Sockets need none of the layers further in, each of which would stay in memory as long as they do."""
    return lambda scope, receive, send: (sockets if scope["type"] == "websocket" else app)(scope, receive, send)


def _services(settings: Settings, node: Node) -> Services:
    try:
        stations = read_stations(settings.radio_file)
    except ValueError as error:
        raise BadSetting(f"DURAK_RADIO_FILE: {error}") from None
    secret = settings.jwt_secret.get_secret_value() if settings.jwt_secret else None
    site_tokens = SiteTokens(secret, settings.jwks_url, settings.jwt_issuer, settings.jwt_audience)
    return Services(
        node,
        Authentication(node.accounts, site_tokens, guests=settings.guests),
        RateLimits(node.clock.now, enabled=settings.rate_limits),
        Metrics(),
        stations,
        art.has_gift_pictures(),
    )
