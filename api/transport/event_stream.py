"""One operation as server-sent events, in the distinct connections mode of graphql-sse."""

import asyncio
import json
from collections.abc import Callable
from contextlib import aclosing, suppress
from typing import Any, Final

from graphql import OperationType
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from strawberry.http.streaming import SSETransport
from typing_extensions import override

from durak_online.api.execution.documents import InvalidRequest
from durak_online.api.execution.operation import Operation, error_list
from durak_online.api.schema.context import Context
from durak_online.api.transport.token_watch import TokenWatch

SSE: Final = SSETransport()


def error_events(errors: list[dict[str, Any]]) -> str:
    return SSE.encode_event("next", json.dumps({"errors": errors})) + SSE.encode_complete()


class EventStream(Response):
    """The next answer is built only once the last is sent, so a client that does not read costs two at most."""

    def __init__(self, operation: Operation, context: Context, streams: set[Callable[[], None]]) -> None:
        self._operation, self._context, self._streams = operation, context, streams
        self.status_code = 200
        self.init_headers(SSE.headers)

    @override
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._send, ended = send, asyncio.Event()
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        waits = [
            asyncio.create_task(work)
            for work in (self._send_answers(), self._send_heartbeats(), _disconnection(receive), ended.wait())
        ]
        self._streams.add(ended.set)
        token_watch = TokenWatch(self._context, ended.set)
        try:
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
        finally:
            token_watch.release()
            self._streams.discard(ended.set)
            for task in waits:
                task.cancel()
            await asyncio.gather(*waits, return_exceptions=True)
        with suppress(OSError):
            await send({"type": "http.response.body", "body": b""})

    async def _write(self, text: str) -> None:
        await self._send({"type": "http.response.body", "body": text.encode(), "more_body": True})

    async def _send_heartbeats(self) -> None:
        while True:
            await asyncio.sleep(SSE.heartbeat_interval)
            await self._write(SSE.encode_comment("ping"))

    async def _send_answers(self) -> None:
        try:
            if self._operation.type is OperationType.SUBSCRIPTION:
                async with aclosing(self._operation.updates()) as updates:
                    async for update in updates:
                        await self._write(SSE.encode_event("next", update))
                        del update
            else:
                await self._write(SSE.encode_event("next", await self._operation.result()))
        except InvalidRequest as failure:
            await self._write(error_events(error_list(failure.errors, self._context)))
        else:
            await self._write(SSE.encode_complete())


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
