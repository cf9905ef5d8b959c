"""The bus port. This is the only file that knows broadcaster.

It drives broadcaster's backends itself: `Broadcast` adds an unbounded queue for each subscriber, and its
first subscribers race. Here one task reads each backend, and one task writes to Redis.
"""

import asyncio
import logging
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from typing import TYPE_CHECKING, Final, cast

from broadcaster._backends.memory import MemoryBackend

from durak_online.domain.operations.ports import News
from durak_online.domain.operations.tasks import Tasks
from durak_online.persistence import formats

if TYPE_CHECKING:
    from broadcaster._backends.redis import RedisBackend

logger = logging.getLogger("durak")

MEMORY_URL: Final = "memory://"
_PREFIX: Final = "durak:"
_HEARTBEAT_SECONDS: Final = 1.0
_SILENCE_SECONDS: Final = 3.0
_RETRY_SECONDS: Final = 0.5
# Past this the oldest news is dropped. Nodes repair the loss from the store.
_OUTBOX_LIMIT: Final = 10_000


class BroadcasterBus:
    """A node hears its own news through memory, so its own players do not depend on Redis."""

    def __init__(self, url: str) -> None:
        self._local = MemoryBackend(MEMORY_URL)
        self._listeners: dict[str, Callable[[News], None]] = {}
        self._outbox: asyncio.Queue[tuple[str, News]] = asyncio.Queue()
        self._redis = None if url == MEMORY_URL else _RedisLink(url, self._listeners)
        self.is_shared = self._redis is not None

    @property
    def connections(self) -> int:
        return self._redis.connections if self._redis else 0

    @property
    def is_reachable(self) -> bool:
        return self._redis is None or self._redis.is_alive.is_set()

    @asynccontextmanager
    async def connected(self) -> AsyncIterator["BroadcasterBus"]:
        tasks = Tasks()
        await self._local.connect()
        await self._local.subscribe(_PREFIX)
        tasks.start(self._send_locally())
        tasks.start(self._hear_locally())
        try:
            if self._redis:
                tasks.start(self._redis.stay_connected())
                # Without Redis a node is slow to hear the others, but right. So it starts all the same.
                with suppress(TimeoutError):
                    async with asyncio.timeout(_SILENCE_SECONDS):
                        await self._redis.is_alive.wait()
            yield self
        finally:
            await tasks.cancel()

    def publish(self, channel: str, news: News) -> None:
        if channel in self._listeners:
            self._outbox.put_nowait((channel, news))
        if self._redis:
            self._redis.publish(channel, news)

    async def listen(self, channel: str, listener: Callable[[News], None]) -> None:
        self._listeners[channel] = listener
        if self._redis:
            await self._redis.follow_listeners(channel).wait()

    def forget(self, channel: str) -> None:
        self._listeners.pop(channel, None)
        if self._redis:
            self._redis.follow_listeners(channel)

    async def _send_locally(self) -> None:
        while True:
            await self._local.publish(_PREFIX, await self._outbox.get())

    async def _hear_locally(self) -> None:
        while True:
            # The memory backend passes any object along as it is.
            channel, news = cast("tuple[str, News]", (await self._local.next_published()).message)
            if listener := self._listeners.get(channel):
                with _dropping_bad_news():
                    listener(news)


class _RedisLink:
    """Each table has a channel, so a node hears only of the tables that its own subscribers watch."""

    def __init__(self, url: str, listeners: dict[str, Callable[[News], None]]) -> None:
        self._url, self._listeners = url, listeners
        self._name = secrets.token_hex(8)
        self._outbox: deque[tuple[str, str]] = deque(maxlen=_OUTBOX_LIMIT)
        # Channels whose subscription must be made to match `listeners`, and who waits for that.
        self._unsettled: dict[str, asyncio.Event] = {}
        self._has_work = asyncio.Event()
        self.is_alive = asyncio.Event()
        self.connections = 0

    def publish(self, channel: str, news: News) -> None:
        if self.is_alive.is_set():
            self._send(channel, formats.NEWS.write(news))

    def follow_listeners(self, channel: str) -> asyncio.Event:
        settled = self._unsettled.setdefault(channel, asyncio.Event())
        self._has_work.set()
        if not self.is_alive.is_set():
            settled.set()
        return settled

    async def stay_connected(self) -> None:
        # The import needs redis-py, which comes only with the `cluster` extra.
        from broadcaster._backends.redis import RedisBackend

        while True:
            backend = RedisBackend(self._url)
            try:
                await self._run(backend)
            except Exception as error:
                if self.is_alive.is_set() or not self.connections:
                    cause = error.exceptions[0] if isinstance(error, ExceptionGroup) else error
                    logger.error("the bus is unavailable", extra={"cause": repr(cause)})
                self.connections = self.connections or 1
            finally:
                self._go_down()
                await _discard(backend)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _run(self, backend: "RedisBackend") -> None:
        async with asyncio.timeout(_SILENCE_SECONDS):
            await backend.connect()
            await backend.subscribe(_PREFIX + self._name)
        for channel in self._listeners:
            self.follow_listeners(channel)
        async with asyncio.TaskGroup() as group:
            group.create_task(self._write(backend))
            group.create_task(self._read(backend))
            while True:
                self._send(self._name, "")
                await asyncio.sleep(_HEARTBEAT_SECONDS)

    def _send(self, channel: str, text: str) -> None:
        self._outbox.append((channel, f"{self._name} {text}"))
        self._has_work.set()

    def _go_down(self) -> None:
        self.is_alive.clear()
        self._outbox.clear()
        while self._unsettled:
            self._unsettled.popitem()[1].set()

    async def _write(self, backend: "RedisBackend") -> None:
        while True:
            if self._unsettled:
                channel = next(iter(self._unsettled))
                settled = self._unsettled.pop(channel)
                try:
                    await (backend.subscribe if channel in self._listeners else backend.unsubscribe)(_PREFIX + channel)
                finally:
                    settled.set()
            elif self._outbox:
                # broadcaster's `publish` takes a round trip for each, which a busy node outruns.
                pipeline = backend._conn.pipeline(transaction=False)
                while self._outbox:
                    channel, message = self._outbox.popleft()
                    pipeline.publish(_PREFIX + channel, message)
                await pipeline.execute()
            else:
                self._has_work.clear()
                await self._has_work.wait()

    async def _read(self, backend: "RedisBackend") -> None:
        """A restart of Redis kills broadcaster's listener silently. Only our missing heartbeat shows it."""
        loop = asyncio.get_running_loop()
        async with asyncio.timeout(_SILENCE_SECONDS) as silence:
            while True:
                event = await backend.next_published()
                channel = event.channel.removeprefix(_PREFIX)
                sender, _, text = event.message.partition(" ")
                if channel == self._name:
                    silence.reschedule(loop.time() + _SILENCE_SECONDS)
                    self._come_up()
                elif sender != self._name and (listener := self._listeners.get(channel)):
                    with _dropping_bad_news():
                        listener(formats.NEWS.read(text))

    def _come_up(self) -> None:
        if not self.is_alive.is_set():
            if self.connections:
                logger.warning("the bus is back")
            self.connections += 1
            self.is_alive.set()


@contextmanager
def _dropping_bad_news() -> Iterator[None]:
    try:
        yield
    except Exception:
        logger.exception("news from the bus was dropped")


async def _discard(backend: "RedisBackend") -> None:
    # broadcaster never collects its listener, whose error would then be logged with a traceback.
    listener: asyncio.Task[None] | None = getattr(backend, "_listener", None)
    if listener:
        listener.cancel()
        await asyncio.gather(listener, return_exceptions=True)
    with suppress(Exception):
        async with asyncio.timeout(_RETRY_SECONDS):
            await backend.disconnect()
