"""The site's events: by page, as they come, and to its webhook. All three read the outbox."""

import logging
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from typing import Annotated, Final, Protocol

from msgspec import Meta, Struct
from typing_extensions import override

from durak_online.domain.accounts.directory import AccountReader
from durak_online.domain.accounts.users import Account
from durak_online.domain.common.pages import PAGE_LIMIT, Page, page_of, read_page_size
from durak_online.domain.features.site_events.notices import PlayerResult, SiteEventKind, SiteNotice, told_to_site
from durak_online.domain.runtime.incident import Incident
from durak_online.domain.runtime.outbox import Entry, Notice
from durak_online.domain.runtime.ports import Unavailable
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.runtime.topic import Feed, Topic
from durak_online.domain.tables.operations.tables import Tables
from durak_online.domain.tables.table import Change
from durak_online.domain.tables.timing import Moment

RETRY_SECONDS: Final = 24 * 3600
_MOST_USERS: Final = 1000
_CHANNEL: Final = "site"

EventNumber = Annotated[int, Meta(ge=0, le=2**62)]


class SiteEvent(Struct, frozen=True):
    id: str
    # A webhook may go out before its event has a number.
    number: int | None
    at: float
    kind: SiteEventKind
    users: Sequence[Account]
    table_id: str | None
    game_id: str | None
    report_id: str | None
    external_ref: str | None
    tournament_id: str | None
    results: Sequence[PlayerResult]


class Webhook(Protocol):
    async def send(self, event: SiteEvent) -> bool:
        """Posts an event, and gives whether the site took it. Raises `RetryAfter`."""


class SiteEventStore(AccountReader, Protocol):
    async def site_entries(self, after: int, limit: int) -> list[Entry]:
        """Reads the site's entries with a greater number, in order."""


class SiteEvents(Topic[str, int]):
    """A topic whose state is the outbox's last number. Each subscriber then reads on from their own."""

    def __init__(
        self, store: SiteEventStore, runtime: Runtime, tables: Tables, is_on: bool, webhook: Webhook | None
    ) -> None:
        """Unless it `is_on`, no event is stored."""
        super().__init__(runtime)
        self._store, self._outbox, self._is_on, self._webhook = store, runtime.outbox, is_on, webhook
        self.dropped = Incident(
            "the webhook has dropped events, which `site.events` still lists", seconds=5, level=logging.ERROR
        )
        self._outbox.on_every_node(SiteNotice, self._ring)
        if is_on:
            tables.commit_steps.append(_tell_site)
        if webhook:
            self._outbox.until_done(SiteNotice, "webhook", self._send)
            runtime.every(1, self._deliver)

    def notice_of_report(self, report_id: str, user_id: str, table_id: str | None) -> SiteNotice | None:
        return SiteNotice(SiteEventKind.REPORTED, (user_id,), table_id, report_id=report_id) if self._is_on else None

    def notices_of_tournament(self, tournament_id: str, user_ids: Sequence[str], has_ended: bool) -> list[Notice]:
        kind = SiteEventKind.TOURNAMENT_ENDED if has_ended else SiteEventKind.TOURNAMENT_STARTED
        return [SiteNotice(kind, tuple(user_ids[:_MOST_USERS]), tournament_id=tournament_id)] if self._is_on else []

    async def page(self, first: int, after: int | None) -> Page[SiteEvent, int | None]:
        limit = read_page_size(first, "first") + 1
        await self._outbox.listen()
        found = await self._store.site_entries(after or 0, limit)
        return page_of(await self._events(found[:first]), lambda event: event.number, bool(after), len(found) > first)

    async def follow(self, after: int | None) -> AsyncGenerator[SiteEvent, None]:
        async with aclosing(self.states(_CHANNEL)) as states:
            async for last in states:
                after = last if after is None else after
                while entries := await self._store.site_entries(after, PAGE_LIMIT):
                    for event in await self._events(entries):
                        yield event
                    after = entries[-1].number or after

    @override
    def channel_of(self, key: str) -> str:
        return key

    @override
    async def read(self, feeds: Sequence[Feed[str, int]]) -> Mapping[str, Unavailable]:
        last = await self._outbox.listen()
        for feed in feeds:
            if feed.latest != last:
                self.post(feed, last)
        return {}

    async def _ring(self, _notice: SiteNotice) -> None:
        self.ring(self.feeds())

    async def _deliver(self) -> None:
        await self._outbox.deliver(for_site=True)
        self.dropped.flush()

    async def _send(self, _notice: SiteNotice, entry: Entry | None) -> bool:
        assert entry and self._webhook, "only the outbox sends an event, and only to a webhook"
        if self._clock.now() > entry.at + RETRY_SECONDS:
            self.dropped.report(f"{entry.id} was not taken within a day")
            return True
        [event] = await self._events([entry])
        return await self._webhook.send(event)

    async def _events(self, entries: Sequence[Entry]) -> list[SiteEvent]:
        told = [(entry, entry.notice) for entry in entries if isinstance(entry.notice, SiteNotice)]
        accounts = await self._store.accounts({user_id for _, notice in told for user_id in notice.user_ids})
        return [
            SiteEvent(
                entry.id,
                entry.number,
                entry.at,
                notice.kind,
                [accounts[user_id] for user_id in notice.user_ids if user_id in accounts],
                notice.table_id,
                notice.game_id,
                notice.report_id,
                notice.external_ref,
                notice.tournament_id,
                notice.results,
            )
            for entry, notice in told
        ]


async def _tell_site(change: Change, _moment: Moment, records: list[object]) -> Change:
    change, notices = told_to_site(change)
    records += notices
    return change
