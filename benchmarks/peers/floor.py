"""The floor: bare uvicorn, with uvloop and its stock WebSocket protocol, sending ready-made JSON."""

import sys
from collections import defaultdict
from itertools import cycle
from pathlib import Path
from typing import Any, Final

import uvicorn
from msgspec import json
from starlette.types import Receive, Scope, Send

_SPECTATOR: Final = 4


class Floor:
    def __init__(self, recording: Path) -> None:
        steps = json.decode(recording.read_bytes())
        self._updates = [[_text({"data": {"tableUpdated": update}}) for update in step] for step in steps]
        self._replies = [
            _text({"data": {"movePlay": {"table": {"version": step[0]["table"]["version"]}, "userErrors": []}}})
            for step in steps
        ]
        deals = cycle([step for step in range(len(steps)) if steps[step - 1][0]["table"]["status"] == "FINISHED"])
        self._steps: defaultdict[str, int] = defaultdict(lambda: next(deals))
        self._watchers: defaultdict[str, list[tuple[Send, str, int]]] = defaultdict(list)

    async def __call__(self, _scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "websocket.accept", "subprotocol": "graphql-transport-ws"})
        token = json.decode((await receive())["text"])["payload"].get("authorization")
        seat = int(token.removeprefix("Bearer ")) if token else _SPECTATOR
        await send({"type": "websocket.send", "text": '{"type":"connection_ack"}'})
        while await self._answer(await receive(), seat, send):
            pass

    async def _answer(self, received: Any, seat: int, send: Send) -> bool:
        if received["type"] != "websocket.receive":
            return False
        message = json.decode(received["text"])
        operation_id, variables = message["id"], message["payload"]["variables"]
        table_id = variables.get("input", variables)["tableId"]
        if message["payload"]["query"].startswith("subscription"):
            self._watchers[table_id].append((send, operation_id, seat))
            await send(_next(operation_id, self._updates[self._steps[table_id]][seat]))
            return True
        step = self._steps[table_id] = (self._steps[table_id] + 1) % len(self._updates)
        await send(_next(operation_id, self._replies[step]))
        await send({"type": "websocket.send", "text": f'{{"id":"{operation_id}","type":"complete"}}'})
        for send_to_watcher, subscription_id, watcher_seat in self._watchers[table_id]:
            await send_to_watcher(_next(subscription_id, self._updates[step][watcher_seat]))
        return True


def _text(value: object) -> str:
    return json.encode(value).decode()


def _next(operation_id: str, payload: str) -> dict[str, str]:
    return {"type": "websocket.send", "text": f'{{"id":"{operation_id}","type":"next","payload":{payload}}}'}


if __name__ == "__main__":
    uvicorn.run(
        Floor(Path(sys.argv[2])),
        port=int(sys.argv[1]),
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        lifespan="off",
        proxy_headers=False,
        log_level="warning",
    )
