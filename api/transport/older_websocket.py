"""`graphql-ws`, the older subprotocol that many mobile clients speak, as a translation of the newer one."""

import asyncio
from contextlib import suppress
from typing import Any, Final

from strawberry.http.exceptions import WebSocketDisconnected
from typing_extensions import override

from durak_online.api.transport.websocket import Handler

# graphql_flutter and subscriptions-transport-ws hang up after 30 s without one.
KEEP_ALIVE_SECONDS: Final = 10
_NORMAL: Final = 1000


class OlderHandler(Handler):
    answer_type = "data"
    _keeping_alive: asyncio.Task[None] | None = None

    @override
    async def dispatch(self, message: dict[str, Any]) -> None:
        if message["type"] == "connection_terminate":
            await self.websocket.close(_NORMAL, "")
        elif message["type"] in ("start", "stop"):
            # Starting an id that is in use replaces its operation.
            await super().dispatch({**message, "type": "complete"})
            if message["type"] == "start":
                await super().dispatch({**message, "type": "subscribe"})
        else:
            await super().dispatch(message)

    @override
    async def send_message(self, message: Any) -> None:
        await super().send_message(message)
        if message["type"] == "connection_ack":
            self._keeping_alive = asyncio.create_task(self._keep_alive())

    @override
    async def send_errors(self, operation_id: str, errors: list[dict[str, Any]]) -> None:
        await self.websocket.send_json({"id": operation_id, "type": "error", "payload": errors[0]})

    @override
    def may_be_apollo_kotlin(self, extensions: dict[str, Any]) -> bool:
        # This is version 4's default subprotocol, and before 4.3.1 it does not name itself.
        return True

    @override
    async def refuse(self, code: int, error: dict[str, Any]) -> None:
        await self.websocket.send_json({"type": "connection_error", "payload": error})
        await super().refuse(code, error)

    @override
    async def shutdown(self) -> None:
        if self._keeping_alive:
            self._keeping_alive.cancel()
            self._keeping_alive = None
        await super().shutdown()

    async def _keep_alive(self) -> None:
        with suppress(WebSocketDisconnected):
            while True:
                await self.websocket.send_json({"type": "ka"})
                await asyncio.sleep(KEEP_ALIVE_SECONDS)
