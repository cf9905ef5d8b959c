"""The composition root: the ASGI app, with everything behind it."""

import time
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import aclosing, asynccontextmanager, nullcontext
from random import SystemRandom

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from durak_online.api.access.authentication import Authentication
from durak_online.api.access.rates import RateLimits
from durak_online.api.access.site_tokens import SiteTokens, TokenRules
from durak_online.api.execution.extensions import Extension
from durak_online.api.execution.operation import Execution
from durak_online.api.metrics import Metrics
from durak_online.api.schema.context import Services
from durak_online.api.transport.http import HttpEndpoint
from durak_online.api.transport.persisted import PersistedQueries
from durak_online.api.transport.socket_endpoint import SocketEndpoint
from durak_online.domain.features.music.tracks import RadioStation
from durak_online.domain.node import Node
from durak_online.persistence.bus.broadcast import BroadcasterBus
from durak_online.persistence.database.database import Database, backend_for
from durak_online.persistence.store import SqlStore
from durak_online.web import art, pages
from durak_online.web.bot_workers.pool import ProcessThinker
from durak_online.web.clock import SystemClock
from durak_online.web.radio import read_stations
from durak_online.web.serving import monitoring
from durak_online.web.serving.proxies import ForwardedHeaders
from durak_online.web.serving.security_headers import SecurityHeaders
from durak_online.web.settings import BadSetting, Settings, read_settings
from durak_online.web.webhook import HttpWebhook


class DurakApp(Starlette):
    """The ASGI app. Serve it as it is, or mount it in another and enter `running()` in that one's lifespan."""

    def __init__(self, settings: Settings, *, extensions: Sequence[Extension] = ()) -> None:
        self._extensions = tuple(extensions)
        self._settings, self._stations = settings, _stations(settings)
        self._is_running = False
        self._assemble()
        sockets = WebSocketRoute("/graphql", _Current(lambda: self._sockets))
        super().__init__(
            routes=[
                Route("/graphql", self._graphql, methods=["GET", "POST"]),
                *monitoring.routes(lambda: self._monitoring, settings.metrics_token),
                *art.routes(),
                *pages.routes(),
            ],
            middleware=[
                Middleware(ForwardedHeaders, settings.trusted_proxies),
                Middleware(_with_sockets, sockets),
                Middleware(SecurityHeaders, settings.allowed_origins),
                Middleware(CORSMiddleware, settings.api_origins, ["GET", "POST"], ["*"]),
            ],
            lifespan=lambda _app: self.running(),
        )

    def _assemble(self) -> None:
        """Builds everything that has state. Each run gets its own, since locks and tasks belong to one event loop."""
        settings = self._settings
        self._database = Database(backend_for(settings.database_url))
        self._bus = BroadcasterBus(settings.broadcast_url, self._database.backend)
        self.thinker = ProcessThinker()
        self.store = SqlStore(self._database)
        url, secret = settings.webhook_url, settings.webhook_secret
        self._webhook = (
            HttpWebhook(url, secret.get_secret_value(), lambda: self.node.clock.now()) if url and secret else None
        )
        self.node: Node = Node(
            self.store,
            self._bus,
            SystemClock(),
            self.thinker,
            settings.timing,
            SystemRandom(),
            art.installed_decks(),
            settings.rated,
            bool(settings.service_keys or self._webhook),
            self._webhook,
        )
        self.services = services = _services(settings, self.node, self._stations)
        execution = Execution(fast=settings.fast_path, extensions=self._extensions)
        persisted = PersistedQueries()
        self._http = HttpEndpoint(services, execution, persisted)
        self._sockets = SocketEndpoint(services, execution, persisted, settings.api_origins)
        self._monitoring = monitoring.Monitoring(services.metrics.registry, self.node, self._database, self._bus)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Migrates the database, joins the bus and starts the clocks. On the way out it finishes its commits.

        It may be entered again afterwards, on any event loop, and is then like a restarted server.
        """
        if self._is_running:
            raise RuntimeError("The app is already running. Leave one `running()` before entering the next.")
        self._is_running = True
        try:
            database = self._database.opened("node" if self._bus.has_peers else "lone node")
            webhook = aclosing(self._webhook) if self._webhook else nullcontext()
            async with database, webhook, self._bus.connected(), self.thinker, self.node.running():
                with self._monitoring.pauses.measured():
                    yield
        finally:
            self._is_running = False
            self.end_streams()
            self._assemble()

    def end_streams(self) -> None:
        """Ends all streams and sockets. Call it when the server begins to stop, or that waits for them for ever."""
        self._http.end_streams()
        self._sockets.end_sockets()

    async def _graphql(self, request: Request) -> Response:
        return pages.graphiql() if pages.wants_graphiql(request) else await self._http.respond(request)


class _Current:
    """An ASGI app that passes requests on to a part of the present run, since routes outlive each run."""

    def __init__(self, part: Callable[[], ASGIApp]) -> None:
        self._part = part

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return self._part()(scope, receive, send)


def create_app(settings: Settings | None = None, *, extensions: Sequence[Extension] = ()) -> DurakApp:
    """Makes the app, by default with the environment's settings. `extensions` are Strawberry's schema extensions."""
    return DurakApp(settings or read_settings(), extensions=extensions)


def _with_sockets(app: ASGIApp, sockets: ASGIApp) -> ASGIApp:
    """Routes sockets past the layers further in, each of which would stay in memory as long as they do."""
    return lambda scope, receive, send: (sockets if scope["type"] == "websocket" else app)(scope, receive, send)


def _stations(settings: Settings) -> Sequence[RadioStation]:
    try:
        return read_stations(settings.radio_file)
    except ValueError as error:
        raise BadSetting(f"DURAK_RADIO_FILE: {error}") from None


def _services(settings: Settings, node: Node, stations: Sequence[RadioStation]) -> Services:
    secret = settings.jwt_secret.get_secret_value() if settings.jwt_secret else None
    claims = settings.jwt_name_claim, settings.jwt_picture_claim or "picture"
    rules = TokenRules(secret, settings.jwks_url, settings.jwt_issuer, settings.jwt_audience, *claims)
    site_tokens = SiteTokens(rules, node.clock.now)
    service_keys = [key.get_secret_value() for key in settings.service_keys]
    metrics = Metrics()
    return Services(
        node,
        Authentication(node.accounts, site_tokens, guests=settings.guests, service_keys=service_keys),
        RateLimits(time.monotonic, enabled=settings.rate_limits, refused=metrics.rate_limited),
        metrics,
        stations,
        art.has_gift_pictures(),
        public_reads=settings.allows_public_reads,
        picture_hosts=settings.shown_picture_hosts,
    )
