"""`graphql-transport-ws`, on Strawberry's handler."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import aclosing, suppress
from datetime import timedelta
from typing import Any, Final, Protocol, cast

from graphql import OperationType
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketState
from strawberry.asgi import ASGIWebSocketAdapter, GraphQL
from strawberry.http.exceptions import WebSocketDisconnected
from strawberry.subscriptions.protocols.graphql_transport_ws import handlers
from typing_extensions import override

from durak_online.api.errors import Code, CodedError, InvalidRequest
from durak_online.api.execution.operation import Execution, Operation, error_list
from durak_online.api.execution.requests import LONG, SIZE_LIMIT, GraphQLRequest, read_json
from durak_online.api.schema.context import Context, language_of
from durak_online.api.transport.admission import Admission, TokenWatch
from durak_online.api.transport.backlog import Backlog, Share
from durak_online.api.transport.burst_spreader import BurstSpreader
from durak_online.api.transport.persisted import PersistedQueries, UnknownHash
from durak_online.domain.runtime.incident import logger
from durak_online.domain.runtime.ports import Unavailable

SUBSCRIPTION_LIMIT: Final = 20
# Counts queries and mutations under way too.
OPERATION_LIMIT: Final = 100
_ID_LIMIT: Final = 128
INIT_SECONDS: Final = 10

# The graphql-ws client reconnects after these three, and gives up after 4401 or 1011.
_BAD_TOKEN: Final = 4403
_TRY_LATER: Final = 1013
_RESTART: Final = 1012
_TOO_BIG: Final = 1009
_CLOSE_SECONDS: Final = 1
_REASON_BYTES: Final = 123
# A socket's first messages, which sign in and subscribe, wait their turn among those of other new sockets.
_OPENING_MESSAGES: Final = 2
# The name of an ASGI extension of `durak serve`.
DIRECT_LINE: Final = "durak.direct_line"


class DirectLine(Protocol):
    """Takes a text message as bytes, and so spares ASGI's copies of it."""

    # Set while there is room, and once the socket is closed.
    writable: asyncio.Event

    def send_at_once(self, start: bytes, payload: bytes, end: bytes) -> bool:
        """Takes a message in parts, unless the socket is closed or its reader is behind."""


class Socket(ASGIWebSocketAdapter):
    def __init__(self, view: Any, request: WebSocket, response: WebSocket) -> None:
        super().__init__(view, request, response)
        self.backlog = Backlog()
        # One at a time, or a server would take all that wait into its buffer as soon as it had room for one.
        self.sending = asyncio.Lock()
        self._line: DirectLine | None = request.scope.get("extensions", {}).get(DIRECT_LINE)

    @override
    async def send_json(self, message: Mapping[str, object]) -> None:
        await self.send(json.dumps(message).encode())

    async def send(self, start: bytes, payload: bytes = b"", end: bytes = b"", share: Share | None = None) -> None:
        """Sends one text message, and frees its share of the backlog. A reader who keeps up costs no wait."""
        if self.sending.locked() or not (self._line and self._line.send_at_once(start, payload, end)):
            if share:
                share.hold(len(payload))
            await self._send_in_turn(start, payload, end)
        self.backlog.buffered = len(payload)
        if share:
            share.hold(0)

    async def _send_in_turn(self, *parts: bytes) -> None:
        await self.sending.acquire()
        try:
            if self._line:
                await self._line.writable.wait()
                if self._line.send_at_once(*parts):
                    return
            await self.ws.send({"type": "websocket.send", "text": b"".join(parts).decode()})
        except (WebSocketDisconnect, RuntimeError) as error:
            # Starlette and uvicorn both raise RuntimeError for a socket that has been closed.
            raise WebSocketDisconnected from error
        finally:
            self.sending.release()

    @override
    async def close(self, code: int, reason: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self.ws.close(code, reason.encode(errors="replace")[:_REASON_BYTES].decode(errors="ignore"))


class SocketView(GraphQL[Context, None]):
    """What the handlers of all sockets share."""

    execution: Execution
    persisted: PersistedQueries
    spreader: BurstSpreader
    handlers: set["Handler"]


class _Subscription(handlers.Operation[Context, None]):
    """Marks a running operation as one that counts towards `SUBSCRIPTION_LIMIT`."""


class Handler(handlers.BaseGraphQLTransportWSHandler[Context, None]):
    view: SocketView
    websocket: Socket
    answer_type = "next"

    def __init__(self, view: SocketView, websocket: Socket, context: Context, **_unused: object) -> None:
        super().__init__(view, websocket, context, None, view.schema, timedelta(seconds=INIT_SECONDS))
        self._admission = Admission(context, websocket.ws.scope)
        self._token_watch: TokenWatch | None = None
        self._received = 0
        # Whether the next message waits for a turn. Or many sockets from one address would each have one in every loop.
        self._gives_way = False
        self._closing: asyncio.Task[None] | None = None

    @override
    async def handle(self) -> None:
        self.on_request_accepted()
        self.view.handlers.add(self)
        # A server closes with 1011 if the app ends without closing, so we always close.
        try:
            self._admission.enter()
            # A call for each message, so that an idle socket does not hold on to its last.
            while await self._handle_next():
                pass
        except CodedError as refusal:
            with suppress(WebSocketDisconnected):
                await self._turn_away(refusal)
        except WebSocketDisconnected:
            pass
        except asyncio.CancelledError:
            await asyncio.wait([self.stop()], timeout=_CLOSE_SECONDS)
            raise
        except Exception:
            logger.exception("a socket failed")
            await self._end(_TRY_LATER, "Something went wrong on the server.")
        finally:
            self.view.handlers.discard(self)
            self._admission.leave()
            if self._token_watch:
                self._token_watch.release()
                self._token_watch = None
            await self.shutdown()

    def stop(self) -> asyncio.Task[None]:
        return self._end(_RESTART, "The server is stopping.")

    def _end(self, code: int, reason: str) -> asyncio.Task[None]:
        # Closing waits for a client that does not read, so its operations end first.
        for running in self.operations.values():
            if running.task:
                running.task.cancel()
        self._closing = self._closing or asyncio.create_task(self.websocket.close(code, reason))
        return self._closing

    async def _handle_next(self) -> bool:
        # A burst of messages would otherwise be handled with no turn for anybody else.
        await asyncio.sleep(0)
        if self._gives_way:
            self._gives_way = False
            await self.context.give_way()
        received = await self.websocket.ws.receive()
        self._received += 1
        is_gone = received["type"] == "websocket.disconnect"
        if is_gone or self._received <= _OPENING_MESSAGES:
            await self.view.spreader.turn()
        if is_gone:
            return False
        text = received.get("text")
        del received
        if text is not None and len(text) > LONG:
            # As text, it may take four times the memory.
            text = text.encode()
            await self.context.give_way()
        if text is None:
            await self.handle_invalid_message("A message is text, not binary.")
        # A host's own server may allow larger messages than ours does.
        elif len(text) > SIZE_LIMIT:
            await self.websocket.close(_TOO_BIG, f"A message is at most {SIZE_LIMIT} bytes.")
        else:
            try:
                await self.handle_message(read_json(text))
            except CodedError as malformed:
                await self.handle_invalid_message(str(malformed))
        return self.websocket.ws.application_state is WebSocketState.CONNECTED

    @override
    async def handle_message(self, message: Any) -> None:
        if not isinstance(message, dict) or not isinstance(message.get("type"), str):
            await self.handle_invalid_message("A message is a JSON object with a `type`.")
        elif not self._closing:
            await self.dispatch(message)

    async def dispatch(self, message: dict[str, Any]) -> None:
        if message["type"] in ("subscribe", "complete") and not _is_operation_id(message.get("id")):
            await self.handle_invalid_message(f"An `id` is a string of 1 to {_ID_LIMIT} characters.")
        else:
            await super().handle_message(cast("Any", message))

    async def refuse(self, code: int, error: dict[str, Any]) -> None:
        await self.websocket.close(code, error["message"])

    async def send_errors(self, operation_id: str, errors: list[dict[str, Any]]) -> None:
        await self.websocket.send_json({"id": operation_id, "type": "error", "payload": errors})

    def may_be_apollo_kotlin(self, extensions: dict[str, Any]) -> bool:
        library = extensions.get("clientLibrary")
        return isinstance(library, dict) and library.get("name") == "apollo-kotlin"

    @override
    async def handle_connection_init(self, message: Any) -> None:
        # The client has done its part, however long the token's look-up takes.
        if self.connection_init_timeout_task and not self.connection_timed_out:
            self.connection_init_timeout_task.cancel()
            self.connection_init_timeout_task = None
        payload = {} if message.get("payload") is None else message["payload"]
        if isinstance(payload, dict) and not self.connection_init_received and not await self._sign_in(payload):
            return
        await super().handle_connection_init({"type": "connection_init", "payload": payload})

    @override
    async def handle_subscribe(self, message: Any) -> None:
        operation_id = message["id"]
        if not self.connection_acknowledged or operation_id in self.operations:
            await super().handle_subscribe(message)
            return
        try:
            operation = await self._admit(self.view.persisted.read_request(message.get("payload")))
        except InvalidRequest as failure:
            self._gives_way = self.context.is_address_busy
            errors = error_list(failure.errors, self.context)
            if isinstance(failure, UnknownHash) and self.may_be_apollo_kotlin(message["payload"]["extensions"]):
                # It resends only after a result, and under the same id, so a `complete` would end its second try.
                result = {"id": operation_id, "type": self.answer_type, "payload": {"errors": errors}}
                await self.websocket.send_json(result)
            else:
                await self.send_errors(operation_id, errors)
        else:
            self._gives_way = operation.is_heavy and self.context.is_address_busy
            # The token may have been revoked while a new document was read.
            if self._closing:
                return
            kind = _Subscription if operation.type is OperationType.SUBSCRIPTION else handlers.Operation
            running = self.operations[operation_id] = kind(self, operation_id, "", None, None)
            running.task = asyncio.create_task(self._run(operation_id, operation))

    @override
    async def handle_complete(self, message: Any) -> None:
        # A send that is cancelled half way leaves its text with the server, where the backlog would not count it.
        async with self.websocket.sending:
            await super().handle_complete(message)

    async def _sign_in(self, payload: dict[str, Any]) -> bool:
        context = self.context
        given = _headers_in(payload)
        if "accept-language" in given:
            context.audience = context.audience._replace(language=language_of(given["accept-language"]))
        try:
            authorization = given.get("authorization") or self.websocket.ws.headers.get("authorization")
            await context.sign_in(authorization)
            self._admission.enter()
        except (CodedError, Unavailable) as failure:
            await self._turn_away(failure)
            return False
        self._token_watch = TokenWatch(context, self._shut_out)
        return True

    async def _turn_away(self, failure: CodedError | Unavailable) -> None:
        [error] = error_list([failure], self.context)
        may_pass = isinstance(failure, Unavailable) or failure.code is Code.RATE_LIMITED
        await self.refuse(_TRY_LATER if may_pass else _BAD_TOKEN, error)

    def _shut_out(self) -> None:
        self._end(_BAD_TOKEN, "The token is no longer valid.")

    async def _admit(self, request: GraphQLRequest) -> Operation:
        if len(self.operations) >= OPERATION_LIMIT:
            raise InvalidRequest(f"A socket has at most {OPERATION_LIMIT} operations under way.")
        operation = await self.view.execution.prepare(request, self.context)
        if operation.type is OperationType.SUBSCRIPTION and (
            sum(isinstance(each, _Subscription) for each in self.operations.values()) >= SUBSCRIPTION_LIMIT
        ):
            raise InvalidRequest(f"A socket has at most {SUBSCRIPTION_LIMIT} subscriptions.")
        return operation

    async def _run(self, operation_id: str, operation: Operation) -> None:
        """Runs one operation. Each sends from its own task, so a client that does not read holds up only itself."""
        opening, socket = f'{{"id":{json.dumps(operation_id)},"type":', self.websocket
        start, share = f'{opening}"{self.answer_type}","payload":'.encode(), Share(socket.backlog, operation.size)
        with suppress(WebSocketDisconnected):
            try:
                if operation.type is OperationType.SUBSCRIPTION:
                    async with aclosing(operation.updates(share.reserve)) as updates:
                        async for answer in updates:
                            await socket.send(start, answer, b"}", share)
                            del answer
                else:
                    await share.reserve()
                    await socket.send(start, await operation.result(), b"}", share)
            except InvalidRequest as failure:
                self.operations.pop(operation_id, None)
                await self.send_errors(operation_id, error_list(failure.errors, self.context))
            else:
                self.operations.pop(operation_id, None)
                await socket.send(f'{opening}"complete"}}'.encode())
            finally:
                share.hold(0)


def _is_operation_id(value: object) -> bool:
    return isinstance(value, str) and 0 < len(value) <= _ID_LIMIT


def _headers_in(payload: dict[str, Any]) -> dict[str, object]:
    """Finds the headers in `connection_init`, which clients send bare, under `headers`, or as `authToken`."""
    given = {key.lower(): value for key, value in payload.items()}
    if isinstance(given.get("headers"), dict):
        given = {key.lower(): value for key, value in given["headers"].items()} | given
    if (token := given.get("authtoken")) and not given.get("authorization"):
        is_bare = isinstance(token, str) and len(token.split()) == 1
        given["authorization"] = f"Bearer {token}" if is_bare else token
    return given
