"""The bus port, on broadcaster."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import TYPE_CHECKING, Final

from broadcaster import Broadcast
from typing_extensions import override

from durak_online.domain.runtime.incident import Incident
from durak_online.domain.runtime.ports import Bus, News, Unreadable
from durak_online.domain.runtime.tasks import Tasks
from durak_online.persistence import formats
from durak_online.persistence.database.backend import Backend
from durak_online.persistence.timeouts import TickTimeout

if TYPE_CHECKING:
    from durak_online.persistence.bus.redis_backend import RedisBackend

MEMORY_URL: Final = "memory://"
_START_SECONDS: Final = 3.0
_SUBSCRIBE_SECONDS: Final = 1.0


class BroadcasterBus(Bus):
    """Carries news to this node's listeners at once, and to other nodes through Redis.

    So a node's own players do not depend on Redis. There each table has a channel, so a node hears only of the tables
    that its own subscribers watch.
    """

    def __init__(self, url: str, database: Backend) -> None:
        self._listeners: dict[str, Callable[[News], None]] = {}
        self._outbox: asyncio.Queue[tuple[str, News]] = asyncio.Queue()
        self._tasks = Tasks()
        self._dropped = Incident("news from the bus was dropped", seconds=60, level=logging.ERROR)
        self._hearing: dict[str, asyncio.Task[None]] = {}
        self._redis: RedisBackend | None = None
        self._remote: Broadcast | None = None
        if url != MEMORY_URL:
            # redis-py comes only with the `cluster` extra.
            from durak_online.persistence.bus import redis_backend

            self._redis = redis_backend.RedisBackend(url, lambda: database.identity)
            self._remote = Broadcast(backend=self._redis)
        self.has_peers = self._redis is not None
        self._is_shared = self.has_peers or database.can_lose_claim

    @property
    @override
    def is_shared(self) -> bool:
        return self._is_shared

    @property
    @override
    def connections(self) -> int:
        return self._redis.connections if self._redis else 0

    @property
    def is_reachable(self) -> bool:
        return self._redis is None or self._redis.is_alive.is_set()

    @asynccontextmanager
    async def connected(self) -> AsyncIterator["BroadcasterBus"]:
        async with AsyncExitStack() as stack:
            if self._remote:
                await stack.enter_async_context(self._remote)
                self._tasks.start(self._send(self._remote))
            stack.push_async_callback(self._tasks.cancel)
            if self._redis:
                await _at_most(_START_SECONDS, self._redis.is_alive)
            yield self

    @override
    def publish(self, channel: str, news: News) -> None:
        if channel in self._listeners:
            self._deliver(channel, news)
        if self._remote:
            self._outbox.put_nowait((channel, news))

    @override
    async def listen(self, channel: str, listener: Callable[[News], None]) -> None:
        self._listeners[channel] = listener
        if self._remote and self._redis:
            if channel not in self._hearing:
                self._hearing[channel] = self._tasks.start(self._hear_others(self._remote, channel))
                # That task subscribes in its first step.
                await asyncio.sleep(0)
            await _at_most(_SUBSCRIBE_SECONDS, self._redis.settled(channel))

    @override
    def forget(self, channel: str) -> None:
        self._listeners.pop(channel, None)
        if hearing := self._hearing.pop(channel, None):
            hearing.cancel()

    async def _send(self, remote: Broadcast) -> None:
        """Publishes the outbox. The backend does not wait, so the queue grows for no longer than a turn of the loop."""
        while True:
            channel, news = await self._outbox.get()
            await remote.publish(channel, formats.NEWS.write(news))

    async def _hear_others(self, remote: Broadcast, channel: str) -> None:
        async with remote.subscribe(channel) as subscriber:
            while True:
                self._deliver(channel, (await subscriber.get()).message)

    def _deliver(self, channel: str, news: News | str) -> None:
        try:
            if listener := self._listeners.get(channel):
                listener(formats.NEWS.read(news) if isinstance(news, str) else news)
        except Unreadable:
            pass  # It has been logged.
        except Exception as error:
            self._dropped.report(error=error)


async def _at_most(seconds: float, answer: asyncio.Event) -> None:
    """Waits a while for Redis. Without it a node is slow to hear the others, but right, so it goes on."""
    with suppress(TimeoutError):
        async with TickTimeout(seconds):
            await answer.wait()
