"""Tables whose clocks run out, to show how late the server is."""

import asyncio
import time
from datetime import datetime
from typing import Final

from msgspec import json

from benchmarks.servers import Durak
from benchmarks.tables import Table, Tally

LATEST_CLOCK: Final = "latest clock, s"
CLOCK_SECONDS: Final = 2
SHORT_CLOCKS: Final = {"MOVE_SECONDS": str(CLOCK_SECONDS), "ADD_SECONDS": str(CLOCK_SECONDS), "GRACE_SECONDS": "0"}
_CLOCK: Final = """subscription ($id: ID!) { tableUpdated(tableId: $id) {
  table { game { deadline } } events { ... on MovePlayed { timedOut } }
} }"""


class Sleepers:
    """A table whose players never move. A clock that is wound up again without firing counts as late."""

    def __init__(self, table: Table, delays: list[float]) -> None:
        self._table, self._delays = table, delays
        self._due: float | None = None

    async def doze(self, server: Durak, after: float) -> None:
        watcher = await server.spectator()
        await asyncio.sleep(after)
        # A seeded table has an hour on its clock until its first move.
        await self._table.move(Tally())
        watcher.subscribe(_CLOCK, self._see, id=self._table.id)

    def overdue_seconds(self) -> float:
        return time.time() - self._due if self._due else 0

    def _see(self, payload: bytes) -> None:
        update = json.decode(payload)["data"]["tableUpdated"]
        if any(event.get("timedOut") for event in update["events"]):
            self._delays.append(self.overdue_seconds())
            self._due = None
        deadline = update["table"]["game"]["deadline"]
        self._due = self._due or (deadline and datetime.fromisoformat(deadline).timestamp())
