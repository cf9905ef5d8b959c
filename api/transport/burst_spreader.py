"""Spreads a burst into small groups with time between them, in which the games go on."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Final

# A move takes a dozen turns of the event loop. With a group in every turn, it would wait for a dozen groups.
_GROUP_SECONDS: Final = 0.002
_GROUP_SIZE: Final = 8


class BurstSpreader:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()
        self._in_group = 0

    def call(self, step: Callable[[], object]) -> None:
        if self._in_group == _GROUP_SIZE:
            self._waiting.append(step)
            return
        loop = asyncio.get_running_loop()
        if not self._in_group:
            loop.call_later(_GROUP_SECONDS, self._start_next_group)
        self._in_group += 1
        loop.call_soon(step)

    def turn(self) -> asyncio.Future[None]:
        woken = asyncio.get_running_loop().create_future()
        self.call(lambda: None if woken.done() else woken.set_result(None))
        return woken

    def _start_next_group(self) -> None:
        self._in_group = 0
        for _ in range(min(_GROUP_SIZE, len(self._waiting))):
            self.call(self._waiting.popleft())
