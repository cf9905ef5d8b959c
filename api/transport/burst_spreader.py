"""Spreads a burst into small groups with time between them, in which the games go on."""

import asyncio
from collections import deque
from collections.abc import Callable
from typing import Final

# A move takes a dozen turns of the event loop. With a group in every turn, it would wait for a dozen groups.
_GROUP_SECONDS: Final = 0.001
_GROUP_SIZE: Final = 4


class BurstSpreader:
    def __init__(self) -> None:
        self._waiting: deque[Callable[[], object]] = deque()
        self._in_group, self._group_ends = 0, 0.0

    def call(self, step: Callable[[], object]) -> None:
        self._waiting.append(step)
        if len(self._waiting) == 1:
            self._let_some_go()

    def turn(self) -> asyncio.Future[None]:
        woken = asyncio.get_running_loop().create_future()
        self.call(lambda: None if woken.done() else woken.set_result(None))
        return woken

    def _let_some_go(self) -> None:
        loop = asyncio.get_running_loop()
        if loop.time() >= self._group_ends:
            self._in_group, self._group_ends = 0, loop.time() + _GROUP_SECONDS
        while self._waiting and self._in_group < _GROUP_SIZE:
            self._in_group += 1
            loop.call_soon(self._waiting.popleft())
        if self._waiting:
            loop.call_at(self._group_ends, self._let_some_go)
