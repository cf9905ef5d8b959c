"""One operation as a streamed HTTP response: server-sent events, or multipart."""

import asyncio
from collections.abc import Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import Any, Final

from graphql import OperationType
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from typing_extensions import override

from durak_online.api.errors import Code, CodedError, InvalidRequest, formatted
from durak_online.api.execution.operation import Operation, error_list
from durak_online.api.schema.context import Context
from durak_online.api.transport.admission import Admission, TokenWatch
from durak_online.api.transport.framings import Framing

_PIECE_BYTES: Final = 256 * 1024


class EventStream(Response):
    """Streams answers. Each is built only once the last is sent, so a client that does not read costs two at most."""

    def __init__(
        self,
        operation: Operation,
        context: Context,
        framing: Framing,
        streams: set[Callable[[], None]],
        admission: Admission | None = None,
    ) -> None:
        self._operation, self._context, self._framing, self._streams = operation, context, framing, streams
        self._admission = admission
        self._interrupted: asyncio.Future[CodedError] = asyncio.get_running_loop().create_future()
        self._is_mid_answer = False
        self.status_code = 200
        self.init_headers(framing.headers)

    @override
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._stream(receive, send)
        finally:
            if self._admission:
                self._admission.leave()

    async def _stream(self, receive: Receive, send: Send) -> None:
        self._send = send
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        await self._write(self._framing.opening)
        waits: list[asyncio.Future[Any]] = [
            asyncio.create_task(work)
            for work in (self._send_answers(), self._send_heartbeats(), _disconnection(receive))
        ]
        stop = partial(self._interrupt, Code.UNAVAILABLE, "The server is stopping.")
        self._streams.add(stop)
        token_watch = TokenWatch(
            self._context, partial(self._interrupt, Code.UNAUTHENTICATED, "The token is no longer valid.")
        )
        try:
            await asyncio.wait([*waits, self._interrupted], return_when=asyncio.FIRST_COMPLETED)
        finally:
            token_watch.release()
            self._streams.discard(stop)
            for task in waits:
                task.cancel()
            last, *_ = await asyncio.gather(*waits, return_exceptions=True)
        if not isinstance(last, str):
            self._interrupt(Code.UNAVAILABLE, "The stream broke off.")
            last = self._framing.interruption([formatted(self._interrupted.result(), self._context.audience.language)])
        with suppress(OSError):
            await send({"type": "http.response.body", "body": last.encode()})

    def _interrupt(self, code: Code, message: str) -> None:
        if not self._interrupted.done():
            self._interrupted.set_result(CodedError(code, message))

    async def _write(self, text: str) -> None:
        await self._send({"type": "http.response.body", "body": text.encode(), "more_body": True})

    async def _write_in_pieces(self, answer: bytes) -> None:
        """Writes a query's answer, which may be a whole long replay. The server copies all that it is given."""
        before, after = self._framing.answer("\0").split("\0")
        self._is_mid_answer = True
        await self._write(before)
        for start in range(0, len(answer), _PIECE_BYTES):
            if start:
                await self._context.give_way()
            await self._send(
                {"type": "http.response.body", "body": answer[start : start + _PIECE_BYTES], "more_body": True}
            )
        await self._write(after)

    async def _send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(self._framing.heartbeat_seconds)
            if not self._is_mid_answer:
                await self._write(self._framing.heartbeat)

    async def _send_answers(self) -> str:
        """Sends every answer, and gives the text that ends the stream."""
        framing = self._framing
        try:
            if self._operation.type is OperationType.SUBSCRIPTION:
                async with aclosing(self._operation.updates()) as updates:
                    async for update in updates:
                        await self._write(framing.answer(update.decode()))
                        del update
            else:
                await self._write_in_pieces(await self._operation.result())
        except InvalidRequest as failure:
            return framing.last_answer(error_list(failure.errors, self._context))
        return framing.complete


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
