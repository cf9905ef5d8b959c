"""Writing to one WebSocket."""

import asyncio
import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

from starlette.websockets import WebSocket, WebSocketDisconnect
from strawberry.asgi import ASGIWebSocketAdapter
from strawberry.http.exceptions import WebSocketDisconnected
from typing_extensions import override

from durak_online.api.transport.backlog import Backlog

_REASON_BYTES: Final = 123


class Socket(ASGIWebSocketAdapter):
    def __init__(self, view: Any, request: WebSocket, response: WebSocket) -> None:
        super().__init__(view, request, response)
        self.backlog = Backlog()
        # One at a time, or a server would take all that wait into its buffer as soon as it had room for one.
        self.sending = asyncio.Lock()

    @override
    async def send_json(self, message: Mapping[str, object]) -> None:
        await self.send_text(json.dumps(message))

    async def send_text(self, text: str) -> None:
        await self.sending.acquire()
        try:
            await self.ws.send({"type": "websocket.send", "text": text})
        except (WebSocketDisconnect, RuntimeError) as error:
            # Starlette and uvicorn both raise RuntimeError for a socket that has been closed.
            raise WebSocketDisconnected from error
        finally:
            self.sending.release()
        self.backlog.buffered = len(text)

    @override
    async def close(self, code: int, reason: str) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            await self.ws.close(code, reason.encode(errors="replace")[:_REASON_BYTES].decode(errors="ignore"))
