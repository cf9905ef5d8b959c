"""One operation as server-sent events, in the distinct connections mode of graphql-sse."""

import asyncio
import json
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from typing import Any, Final

from graphql import OperationType
from starlette.responses import StreamingResponse
from starlette.types import Receive, Scope, Send
from strawberry.http.streaming import SSETransport, merge_stream_with_heartbeat

from durak_online.api.execution.documents import InvalidRequest
from durak_online.api.execution.operation import Operation, error_list
from durak_online.api.schema.context import Context
from durak_online.api.transport.token_watch import TokenWatch

SSE: Final = SSETransport()


def error_events(errors: list[dict[str, Any]]) -> str:
    return SSE.encode_event("next", json.dumps({"errors": errors})) + SSE.encode_complete()


class EventStream(StreamingResponse):
    def __init__(self, operation: Operation, context: Context, streams: set[Callable[[], None]]) -> None:
        self._operation, self._context, self._streams = operation, context, streams
        self._chunks = merge_stream_with_heartbeat(
            self._events,
            lambda: SSE.encode_comment("ping"),
            SSE.heartbeat_interval,
            send_initial_heartbeat=False,
        )()
        super().__init__(self._chunks, headers=SSE.headers)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        ended = asyncio.Event()
        await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
        waits = [
            asyncio.create_task(work)
            for work in (self._send_events(send), self.listen_for_disconnect(receive), ended.wait())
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

    async def _send_events(self, send: Send) -> None:
        async with aclosing(self._chunks) as chunks:
            async for chunk in chunks:
                await send({"type": "http.response.body", "body": chunk.encode(), "more_body": True})

    async def _events(self) -> AsyncGenerator[str, None]:
        try:
            if self._operation.type is OperationType.SUBSCRIPTION:
                async with aclosing(self._operation.updates()) as updates:
                    async for update in updates:
                        yield SSE.encode_event("next", update)
            else:
                yield SSE.encode_event("next", await self._operation.result())
        except InvalidRequest as failure:
            yield error_events(error_list(failure.errors, self._context))
        else:
            yield SSE.encode_complete()
