"""uvicorn's WebSocket protocol, made safe against clients that never read, and cheaper in memory and system calls."""

import asyncio
from typing import Any, Final, cast

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import OPEN

from durak_online.domain.operations.live.mailbox import Mailbox

# Stands in for each socket's own event until its buffer first fills.
_WRITABLE: Final = asyncio.Event()
_WRITABLE.set()


class _Inbox(Mailbox[Any]):
    """As much of `asyncio.Queue` as uvicorn uses, at a twentieth of its size."""

    __slots__ = ()

    put_nowait = Mailbox.post
    get = Mailbox.take

    def empty(self) -> bool:
        return not self.items


class SocketProtocol(WebSocketsSansIOProtocol):
    # Past 30 attributes, Python gives each instance a full dict. These keep uvicorn's below that.
    __slots__ = (
        "app", "app_state", "asgi_version", "client", "config", "conn", "connections", "default_headers", "logger",
        "loop", "queue", "root_path", "scheme", "server", "tasks", "transport",
    )  # fmt: skip

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.queue = cast("Any", _Inbox())
        self.writable = _WRITABLE

    async def send(self, message: Any) -> None:
        """Gathers texts for two turns of the loop, so that a move's update, reply and `complete` are one write."""
        text, conn = message.get("text"), self.conn
        if text is None or conn.state is not OPEN or self.disconnected or not self.writable.is_set():
            await super().send(message)
            return
        # Whatever else uvicorn writes takes these frames along, in order.
        if not conn.writes:
            self.loop.call_soon(self.loop.call_soon, self._flush)
        conn.send_text(text.encode())

    def send_receive_event_to_app(self) -> None:
        """Stops reading only once a second message is waiting. uvicorn would stop and start for each."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def pause_writing(self) -> None:
        if self.writable is _WRITABLE:
            self.writable = asyncio.Event()
        super().pause_writing()

    def handle_text(self, event: Frame) -> None:
        super().handle_text(event)
        # The parser would hold this frame until the next one, and a subscription's document is long.
        event.data = b""
        if self.handshake_complete and self.scope["headers"]:
            self._forget_handshake()

    def keepalive_timeout(self) -> None:
        # Closing would first flush, which never ends if the client does not read. And the stock
        # close code, 1011, makes graphql-ws give up rather than reconnect.
        self.transport.abort()

    def _flush(self) -> None:
        if self.conn.writes and not self.transport.is_closing():
            self.transport.write(b"".join(self.conn.data_to_send()))

    def _forget_handshake(self) -> None:
        """The app has read the headers by now, and their copies would be a third of the socket's memory."""
        self.request.headers.clear()
        self.response.headers.clear()
        cast("list[object]", self.scope["headers"]).clear()
