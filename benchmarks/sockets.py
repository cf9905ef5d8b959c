"""The driver's two protocols, on picows, which costs a fraction of what any server here does."""

import asyncio
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any, Final, Generic, Self, TypeVar

from msgspec import Raw, Struct, json
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from benchmarks import documents
from benchmarks.views import Update, View

_HANDSHAKE_SECONDS: Final = 60
_LOOPBACK: Final = "127.0.0.1"

_Body = TypeVar("_Body")


class BrokenRun(Exception):
    """A server refused, failed or hung up, so its figures would mean nothing."""


class Socket(WSListener):
    """One player's or spectator's connection."""

    def __init__(self) -> None:
        self.on_view: Callable[[View], None] = lambda _view: None
        self.on_failure: Callable[[BrokenRun], None] = lambda _failure: None
        # The latest update as it came, for recording and for comparing sizes.
        self.payload = b""
        self._waiting: dict[str, asyncio.Future[Any]] = {}

    def watch(self, table_id: str) -> None:
        raise NotImplementedError

    async def play(self, move: Mapping[str, object]) -> None:
        """Takes a `MovePlayInput`."""
        raise NotImplementedError

    async def deal(self, table_id: str) -> None:
        raise NotImplementedError

    def receive(self, message: bytes) -> None:
        raise NotImplementedError

    def close(self) -> None:
        self.on_failure = lambda _failure: None
        self._transport.disconnect(graceful=False)

    def on_ws_connected(self, transport: WSTransport) -> None:
        self._transport = transport

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        try:
            if frame.msg_type is WSMsgType.TEXT:
                self.receive(frame.get_payload_as_bytes())
            elif frame.msg_type is WSMsgType.CLOSE:
                self._fail(f"The server closed a socket: {frame.get_close_reason()}")
        except ValueError as error:
            self._fail(f"{error}: {frame.get_payload_as_utf8_text()[:500]}")

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._fail("A socket was cut.")

    async def _connect(self, url: str, headers: Mapping[str, str] | None = None, address: str = _LOOPBACK) -> None:
        await ws_connect(
            lambda: self,
            url,
            extra_headers=headers,
            websocket_handshake_timeout=_HANDSHAKE_SECONDS,
            local_addr=(address, 0),
        )

    def _send(self, message: bytes) -> None:
        self._transport.send(WSMsgType.TEXT, message)

    def _expect(self, name: str) -> asyncio.Future[Any]:
        answer = self._waiting[name] = asyncio.get_running_loop().create_future()
        return answer

    def _answer(self, name: str, value: object = None) -> None:
        if (answer := self._waiting.pop(name, None)) and not answer.done():
            answer.set_result(value)

    def _fail(self, cause: str) -> None:
        while self._waiting:
            if not (answer := self._waiting.popitem()[1]).done():
                answer.set_exception(BrokenRun(cause))
        self.on_failure(BrokenRun(cause))


class _Message(Struct, gc=False):
    type: str
    id: str = ""
    payload: Raw = Raw(b"null")


class _Data(Struct, rename="camel", gc=False):
    table_updated: Update


class _Result(Struct, forbid_unknown_fields=True, gc=False):
    """A result with `errors` does not decode."""

    data: _Data


_MESSAGE: Final = json.Decoder(_Message)
_RESULT: Final = json.Decoder(_Result)


class GraphQLSocket(Socket):
    """`graphql-transport-ws`. Like the web client, it sends every operation over the one socket."""

    def __init__(self) -> None:
        super().__init__()
        self.is_todays_client = False
        self._ids = count()
        self._listeners: dict[str, Callable[[bytes], None]] = {}

    @classmethod
    async def open(cls, port: int, token: str | None = None, address: str = _LOOPBACK) -> Self:
        socket = cls()
        await socket._connect(
            f"ws://127.0.0.1:{port}/graphql", {"Sec-WebSocket-Protocol": "graphql-transport-ws"}, address
        )
        accepted = socket._expect("connection_ack")
        payload = {"authorization": f"Bearer {token}"} if token else {}
        socket._send(json.encode({"type": "connection_init", "payload": payload}))
        await accepted
        return socket

    async def ask(self, document: str, **variables: object) -> dict[str, Any]:
        """Gives the one root field of a query or a mutation."""
        result = json.decode(await self._expect(self._start(document, variables)))
        if "errors" in result:
            raise BrokenRun(result["errors"])
        field: dict[str, Any] = result["data"].popitem()[1]
        if field.get("userErrors"):
            raise Refused(field["userErrors"])
        return field

    def subscribe(self, document: str, listener: Callable[[bytes], None], **variables: object) -> None:
        self._listeners[self._start(document, variables)] = listener

    def watch(self, table_id: str) -> None:
        if self.is_todays_client:
            self.subscribe(documents.of_todays_client("ViewerUpdated"), lambda _payload: None)
        document = documents.of_todays_client("TableUpdated") if self.is_todays_client else documents.TABLE_UPDATED
        self.subscribe(document, self._see, tableId=table_id)

    async def play(self, move: Mapping[str, object]) -> None:
        await self.ask(
            documents.of_todays_client("MovePlay") if self.is_todays_client else documents.MOVE_PLAY, input=move
        )

    async def deal(self, table_id: str) -> None:
        await self.ask(documents.GAME_START, tableId=table_id)

    def receive(self, message: bytes) -> None:
        read = _MESSAGE.decode(message)
        if read.type == "next":
            if listener := self._listeners.get(read.id):
                listener(bytes(read.payload))
            else:
                self._answer(read.id, read.payload)
        elif read.type == "connection_ack":
            self._answer(read.type)
        elif read.type == "error":
            self._fail(message.decode())

    def _start(self, document: str, variables: Mapping[str, object]) -> str:
        operation_id = str(next(self._ids))
        payload = {"query": document, "variables": variables}
        self._send(json.encode({"id": operation_id, "type": "subscribe", "payload": payload}))
        return operation_id

    def _see(self, payload: bytes) -> None:
        self.payload = payload
        self.on_view(_RESULT.decode(payload).data.table_updated.table)


class Refused(BrokenRun):
    """A mutation came back with `userErrors`."""


class _State(Struct, rename={"shown": "G", "number": "_stateID"}, gc=False):
    shown: Update
    number: int


class _Sync(Struct, gc=False):
    state: _State


class _Event(Struct, Generic[_Body], array_like=True, gc=False):
    name: str
    match_id: str
    body: _Body


_NAMESPACE: Final = b"/durak,"
_EVENT: Final = b"42" + _NAMESPACE
_UPDATE: Final = json.Decoder(_Event[_State])
_SYNC: Final = json.Decoder(_Event[_Sync])


class BoardgameSocket(Socket):
    """What boardgame.io's client sends over Socket.IO. A move has no reply but the update."""

    def __init__(self, seat: int | None) -> None:
        super().__init__()
        self._player = None if seat is None else str(seat)
        self._state_number = 0

    @classmethod
    async def open(cls, port: int, seat: int | None) -> Self:
        socket = cls(seat)
        accepted = socket._expect("namespace")
        await socket._connect(f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket")
        await accepted
        return socket

    def watch(self, table_id: str) -> None:
        self._send(_EVENT + json.encode(["sync", table_id, self._player, None, 4]))

    async def play(self, move: Mapping[str, object]) -> None:
        action = {"type": "MAKE_MOVE", "payload": {"type": "play", "args": [move], "playerID": self._player}}
        self._send(_EVENT + json.encode(["update", action, self._state_number, move["tableId"], self._player]))

    async def deal(self, table_id: str) -> None:
        await self.play({"tableId": table_id})

    def receive(self, message: bytes) -> None:
        event = message.removeprefix(_EVENT)
        if event.startswith(b'["update"'):
            self._see(event, _UPDATE.decode(event).body)
        elif event.startswith(b'["sync"'):
            self._see(event, _SYNC.decode(event).body.state)
        elif message == b"2":
            self._send(b"3")
        elif message.startswith(b"0"):
            self._send(b"40" + _NAMESPACE)
        elif message.startswith(b"40"):
            self._answer("namespace")

    def _see(self, payload: bytes, state: _State) -> None:
        self.payload, self._state_number = payload, state.number
        self.on_view(state.shown.table)
