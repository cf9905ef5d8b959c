"""uvicorn's WebSocket protocol, made safe against clients that never read, and cheaper in system calls."""

import asyncio
from struct import Struct
from typing import Any, Final, cast

from typing_extensions import override
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request

from durak_online.api.execution.requests import LONG
from durak_online.api.transport.websocket import DIRECT_LINE
from durak_online.domain.runtime.topic import Mailbox

# A longer text is written at once and with no copy, so that a full buffer holds back the next.
_LONGEST_GATHERED: Final = 32 * 1024
# Between two of our pings. These frames never reach the app, so nothing else would slow their sender down.
CONTROL_FRAME_LIMIT: Final = 1000


# The heads of a whole text frame, for lengths below 126, below 65,536, and beyond (RFC 6455, section 5.2).
_SHORT, _MEDIUM, _LONG = Struct("!BB").pack, Struct("!BBH").pack, Struct("!BBQ").pack
_TEXT: Final = 0x81


class Flusher:
    """Writes what sockets have gathered, two turns of the loop later. So a move's update and reply are one write."""

    def __init__(self) -> None:
        self._due: list[SocketProtocol] = []

    def add(self, socket: "SocketProtocol") -> None:
        if not self._due:
            socket.loop.call_soon(socket.loop.call_soon, self._flush)
        self._due.append(socket)

    def _flush(self) -> None:
        due, self._due = self._due, []
        for socket in due:
            socket.flush()


class _Inbox(Mailbox[Any]):
    """As much of an `asyncio.Queue` as uvicorn uses, in 3 KB less."""

    __slots__ = ()
    put_nowait = Mailbox.post

    def empty(self) -> bool:
        return not self.items


class SocketProtocol(WebSocketsSansIOProtocol):
    # Python shares the keys of its instances' dictionaries only up to 30 attributes, which saves 1.3 KB each.
    __slots__ = (
        "_control_frames",
        "_flusher",
        "_gathered",
        "app",
        "config",
        "conn",
        "logger",
        "loop",
        "queue",
        "scope",
        "transport",
    )
    queue: Any

    def __init__(self, flusher: Flusher, **options: Any) -> None:
        super().__init__(**options)
        self._flusher, self._control_frames, self.queue = flusher, 0, _Inbox()
        self._gathered: list[bytes] = []

    @override
    def handle_events(self) -> None:
        for event in self.conn.events:
            if isinstance(event, Frame) and (event.opcode is not Opcode.TEXT or not event.fin):
                self._control_frames += 1
        if self._control_frames > CONTROL_FRAME_LIMIT:
            self.transport.abort()
        else:
            super().handle_events()

    @override
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        # The app has its own copy, and the parser would hold this one for good.
        event.headers.clear()
        if not self.close_sent:
            cast("Any", self.scope["extensions"])[DIRECT_LINE] = self

    @override
    def on_task_complete(self, task: asyncio.Task[None]) -> None:
        super().on_task_complete(task)
        # A socket that was refused counts under no cap, and lingers until its client answers the close.
        del self.scope

    @override
    def handle_text(self, event: Frame) -> None:
        super().handle_text(event)
        # The parser would hold this frame until the next one, and a subscription's document is long.
        event.data = b""

    @override
    def send_keepalive_ping(self) -> None:
        self._control_frames = 0
        super().send_keepalive_ping()

    @override
    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser is a generator that refers to its owner. Ending it frees both without a garbage collection.
        self.conn.parser.close()

    def send_at_once(self, start: bytes, payload: bytes, end: bytes) -> bool:
        if self.close_sent or self.disconnected or not self.writable.is_set():
            return False
        size = len(start) + len(payload) + len(end)
        head = (
            _SHORT(_TEXT, size)
            if size < 126
            else _MEDIUM(_TEXT, 126, size)
            if size < 65536
            else _LONG(_TEXT, 127, size)
        )
        if size <= _LONGEST_GATHERED:
            if not self._gathered:
                self._flusher.add(self)
            self._gathered += head, start, payload, end
        elif not self.transport.is_closing():
            self.flush()
            self.transport.writelines((head, start, payload, end))
        return True

    def flush(self) -> None:
        if self._gathered and not self.transport.is_closing():
            self.transport.write(b"".join(self._gathered))
        self._gathered.clear()

    @override
    async def send(self, message: Any) -> None:
        await self.writable.wait()
        self.flush()
        await super().send(message)
        if message["type"] == "websocket.accept":
            self.response.headers.clear()

    @override
    def handle_close(self, event: Frame) -> None:
        self.flush()
        super().handle_close(event)

    @override
    def send_receive_event_to_app(self) -> None:
        """Stops reading only at a long message, or once a second is waiting. uvicorn would stop and start for each."""
        if self.read_paused or not self.queue.empty() or len(self.frames) > 1 or len(self.frames[0]) > LONG:
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    @override
    async def receive(self) -> Any:
        """Reads on only when the app asks for more, so that messages which wait their turn stay with the sender."""
        if self.read_paused and self.queue.empty():
            self.read_paused = False
            self.transport.resume_reading()
        return await self.queue.take()

    @override
    def keepalive_timeout(self) -> None:
        # Closing would first flush, which never ends if the client does not read. And the stock
        # close code, 1011, makes graphql-ws give up rather than reconnect.
        self.transport.abort()

    @override
    def shutdown(self) -> None:
        # uvicorn would send a second close frame to a client that has just sent its own, and fail to stop the rest.
        if not self.transport.is_closing():
            self.flush()
            super().shutdown()
