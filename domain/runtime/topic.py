"""The one mechanism behind every subscription. A topic reads the store, and the bus only tells it when to."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncGenerator, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import ClassVar, Final, Generic, TypeVar

from durak_online.domain.runtime.ports import News, Unavailable
from durak_online.domain.runtime.runtime import Runtime

Key = TypeVar("Key", bound=Hashable)
State = TypeVar("State")

# Those who share a first read are answered in one turn of the event loop, so they must be few.
_STARTS_PER_READ: Final = 50


class Mailbox(Generic[State]):
    """What waits for one subscriber. Posting never blocks, and it is far smaller than an `asyncio.Queue`."""

    __slots__ = ("_reader", "is_skipping", "items")

    def __init__(self) -> None:
        self.items: list[State] = []
        # Whether the one item stands for others that were dropped.
        self.is_skipping = False
        self._reader: asyncio.Future[None] | None = None

    def post(self, item: State) -> None:
        self.items.append(item)
        if self._reader is not None and not self._reader.done():
            self._reader.set_result(None)

    def skip_to(self, item: State) -> None:
        self.items[:], self.is_skipping = [item], True

    async def take(self) -> State:
        while not self.items:
            self._reader = asyncio.get_running_loop().create_future()
            await self._reader
        self.is_skipping = False
        return self.items.pop(0)


class Feed(Generic[Key, State]):
    """One thing that is followed on this node: its latest state, and a mailbox for each subscriber."""

    __slots__ = ("key", "latest", "mailboxes", "subscribers")

    def __init__(self, key: Key) -> None:
        self.key = key
        self.latest: State | None = None
        # A mailbox maps to its viewer's id.
        self.mailboxes: dict[Mailbox[State], str | None] = {}
        # Counts those still starting too.
        self.subscribers = 0


class Topic(ABC, Generic[Key, State]):
    """A kind of thing to follow. A subclass names its channels and reads its states."""

    # How long a doorbell waits for others to share its read.
    pause_seconds: ClassVar[float] = 0
    # How often the store is asked, whatever the bus says.
    repair_seconds: ClassVar[float] = 2
    # How many states may wait for a slow subscriber before the latest replaces them.
    backlog: ClassVar[int] = 1
    # Whether a newcomer may begin with what the others last got, rather than with a read.
    starts_from_latest: ClassVar[bool] = False

    def __init__(self, runtime: Runtime) -> None:
        self._bus, self._clock, self._tasks = runtime.bus, runtime.clock, runtime.tasks
        runtime.every(self.repair_seconds, self.repair)
        self._channels: dict[str, dict[Key, Feed[Key, State]]] = {}
        # Reads take turns, so that an older one never overwrites a newer.
        self._reading = asyncio.Lock()
        # The feeds that wait for a read, after a doorbell or for a new subscriber.
        self._rung: dict[Feed[Key, State], None] = {}
        self._starting: list[Feed[Key, State]] = []
        self._first_read: asyncio.Task[Mapping[Key, Unavailable]] | None = None

    @abstractmethod
    def channel_of(self, key: Key) -> str: ...

    @abstractmethod
    async def read(self, feeds: Sequence[Feed[Key, State]]) -> Mapping[Key, Unavailable]:
        """Asks the store about all of `feeds`, and `post`s each state that is new. Gives those that failed alone."""

    def hear_on_channel(self, feeds: dict[Key, Feed[Key, State]], news: News) -> None:
        for feed in feeds.values():
            self.hear(feed, news)

    def hear(self, feed: Feed[Key, State], news: News) -> None:
        self.ring([feed])

    def after_skipping(self, state: State) -> State:
        """Gives what a subscriber gets in place of the states that they were too slow for."""
        return state

    async def states(self, key: Key, viewer_id: str | None = None) -> AsyncGenerator[State, None]:
        """Yields the state now, and each later one. It yields nothing if the store has none."""
        channel = self.channel_of(key)
        is_new_channel = channel not in self._channels
        feeds = self._channels.setdefault(channel, {})
        feed = feeds.get(key) or feeds.setdefault(key, Feed(key))
        feed.subscribers += 1
        mailbox: Mailbox[State] = Mailbox()
        try:
            # Listening first and reading second leaves no change in between.
            if is_new_channel:
                await self._bus.listen(channel, partial(self.hear_on_channel, feeds))
            if feed.latest is None or not self.starts_from_latest:
                await self._read_for_newcomer(feed)
            if feed.latest is None:
                return
            feed.mailboxes[mailbox] = viewer_id
            yield feed.latest
            while True:
                yield await mailbox.take()
        finally:
            feed.mailboxes.pop(mailbox, None)
            feed.subscribers -= 1
            if not feed.subscribers:
                del feeds[key]
            if not feeds:
                del self._channels[channel]
                self._bus.forget(channel)

    def feed(self, key: Key) -> Feed[Key, State] | None:
        feeds = self._channels.get(self.channel_of(key))
        return feeds.get(key) if feeds else None

    def feeds(self) -> Iterator[Feed[Key, State]]:
        for feeds in self._channels.values():
            yield from feeds.values()

    def post(self, feed: Feed[Key, State], state: State) -> None:
        feed.latest = state
        for mailbox in feed.mailboxes:
            if mailbox.is_skipping or len(mailbox.items) >= self.backlog:
                mailbox.skip_to(self.after_skipping(state))
            else:
                mailbox.post(state)

    def ring(self, feeds: Iterable[Feed[Key, State]]) -> None:
        was_quiet = not self._rung
        self._rung.update(dict.fromkeys(feeds))
        if was_quiet and self._rung:
            self._tasks.start_chore(self._answer_doorbell)

    async def repair(self) -> None:
        """Catches up on whatever the bus lost, or a failed read left behind."""
        self.ring(self.feeds())

    async def _answer_doorbell(self) -> None:
        await self._clock.sleep(self.pause_seconds)
        async with self._reading:
            feeds, self._rung = self._rung, {}
            await self._read_followed(feeds)

    async def _read_for_newcomer(self, feed: Feed[Key, State]) -> None:
        if self._first_read is None or len(self._starting) >= _STARTS_PER_READ:
            self._starting = []
            self._first_read = self._tasks.start_shared(self._read_first(self._starting))
        self._starting.append(feed)
        if failure := (await asyncio.shield(self._first_read)).get(feed.key):
            raise failure

    async def _read_first(self, feeds: list[Feed[Key, State]]) -> Mapping[Key, Unavailable]:
        async with self._reading:
            if self._starting is feeds:
                self._starting, self._first_read = [], None
            return await self._read_followed(dict.fromkeys(feeds))

    async def _read_followed(self, feeds: Iterable[Feed[Key, State]]) -> Mapping[Key, Unavailable]:
        followed = [feed for feed in feeds if feed.subscribers]
        return await self.read(followed) if followed else {}
