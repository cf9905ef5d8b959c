"""The answers that one socket has yet to send, and the limit on their size."""

import asyncio
from typing import Final

UNSENT_LIMIT: Final = 16 * 1024 * 1024


class Backlog:
    """Room is taken before an answer is built, so that many started at once cannot pass the limit together."""

    __slots__ = ("buffered", "reserved", "waiting")

    def __init__(self) -> None:
        self.reserved = 0
        # The size of the last message sent. The server takes each whole, and may hold it for as long as nobody reads.
        self.buffered = 0
        self.waiting: list[asyncio.Future[None]] = []

    def has_room_for(self, size: int) -> bool:
        return not self.reserved or self.reserved + self.buffered + size <= UNSENT_LIMIT


class Share:
    """One operation's place in the backlog. A small answer, such as a move's, may overtake a large one that waits."""

    __slots__ = ("_backlog", "_held", "_size")

    def __init__(self, backlog: Backlog, size: int) -> None:
        self._backlog, self._size, self._held = backlog, size, 0

    async def reserve(self) -> None:
        backlog = self._backlog
        while not backlog.has_room_for(self._size):
            woken = asyncio.get_running_loop().create_future()
            backlog.waiting.append(woken)
            try:
                await woken
            finally:
                backlog.waiting.remove(woken)
        self.hold(self._size)

    def hold(self, size: int) -> None:
        """The answer's real size once it is built, and 0 once it is sent."""
        backlog = self._backlog
        backlog.reserved += size - self._held
        self._held = size
        for woken in backlog.waiting:
            if not woken.done():
                woken.set_result(None)
