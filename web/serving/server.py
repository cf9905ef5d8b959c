"""uvicorn, set up for many long-lived sockets."""

import asyncio
import errno
import socket
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import Any, Final, cast

import uvicorn
from typing_extensions import override

from durak_online.api.execution.requests import SIZE_LIMIT
from durak_online.api.transport.burst_spreader import BurstSpreader
from durak_online.domain.runtime.incident import Incident, logger
from durak_online.web.app import DurakApp
from durak_online.web.serving.garbage import GarbageCollector
from durak_online.web.serving.http_protocol import HttpProtocol
from durak_online.web.serving.socket_protocol import Flusher, SocketProtocol

PING_SECONDS: Final = 20.0
_STOP_SECONDS: Final = 5
_FLUSH_SECONDS: Final = 1.0
# The kernel lowers this to its own limit, `net.core.somaxconn`.
_BACKLOG: Final = 65535
# All that one read brings is parsed at once, and tiny messages by the megabyte would hold up the loop.
_RECEIVE_BUFFER: Final = 16 * 1024
_TICKS_A_SECOND: Final = 10


class Server(uvicorn.Server):
    def __init__(
        self, app: DurakApp, ping_seconds: float = PING_SECONDS, garbage: GarbageCollector | None = None
    ) -> None:
        config = uvicorn.Config(
            app,
            http=cast("Any", partial(HttpProtocol, BurstSpreader())),
            ws=cast("Any", partial(SocketProtocol, Flusher())),
            ws_max_size=SIZE_LIMIT,
            # Compression more than doubles a socket's memory.
            ws_per_message_deflate=False,
            ws_ping_interval=ping_seconds,
            ws_ping_timeout=ping_seconds,
            timeout_graceful_shutdown=_STOP_SECONDS,
            backlog=_BACKLOG,
            lifespan="off",
            proxy_headers=False,
            server_header=False,
            access_log=False,
            log_config=None,
        )
        super().__init__(config)
        self._app, self._garbage = app, garbage
        self._running = AsyncExitStack()
        self._out_of_files = Incident(
            "this node is out of file descriptors, so new connections fail. "
            "Raise its limit on open files (`ulimit -n`, or systemd's LimitNOFILE)",
            seconds=60,
        )

    @override
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        # Entered here rather than as a lifespan, so that a failure reaches the command as an exception.
        await self._running.enter_async_context(self._app.running())
        await super().startup(sockets)
        for listener in sockets or ():
            host, port, *_ = listener.getsockname()
            logger.info("serving", extra={"url": f"http://{f'[{host}]' if ':' in host else host}:{port}"})

    @override
    async def on_tick(self, counter: int) -> bool:
        if _is_out_of_files():
            self._out_of_files.report(f"{len(self.server_state.connections)} connections are open")
        if self._garbage:
            self._garbage.collect_young(len(self.server_state.connections))
        if self._garbage and counter % _TICKS_A_SECOND == 0:
            [gauge] = self._app.services.metrics.subscriptions.collect()
            self._garbage.collect_if_grown(len(self.server_state.connections), int(gauge.samples[0].value))
        return await super().on_tick(counter)

    @override
    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        logger.info("stopping")
        self._app.end_streams()
        asyncio.get_running_loop().call_later(_FLUSH_SECONDS, self._drop_clients_that_do_not_read)
        await super().shutdown(sockets)
        await self._running.aclose()

    def _drop_clients_that_do_not_read(self) -> None:
        for connection in list(self.server_state.connections):
            if connection.transport.get_write_buffer_size():
                connection.transport.abort()


def _is_out_of_files() -> bool:
    """Tries to open a file, since uvloop drops the connections that it cannot accept without a word."""
    try:
        socket.socket().close()
    except OSError as error:
        return error.errno in (errno.EMFILE, errno.ENFILE)
    return False


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, _RECEIVE_BUFFER)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Event streams have no pings to answer, so the kernel drops a client that stops reading one.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, int(3 * PING_SECONDS * 1000))
    return listener


def allow_many_sockets() -> None:
    with suppress(ImportError, ValueError, OSError):
        import resource

        # Each socket is an open file, and the usual soft limit is 1,024.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
