"""The live lobby: however many subscribers there are, a change costs one read."""

import asyncio
from collections.abc import AsyncGenerator
from typing import Final

from durak_online.domain.operations.live.mailbox import Mailbox
from durak_online.domain.operations.ports import Bus, News
from durak_online.domain.operations.seats import Seats
from durak_online.domain.operations.tables import LOBBY_CHANNEL
from durak_online.domain.tables.lobby import LobbyPage, LobbyQuery

REFRESH_SECONDS: Final = 0.5


class LobbyFeed:
    def __init__(self, bus: Bus, seats: Seats) -> None:
        self._bus, self._seats = bus, seats
        self._pages: dict[LobbyQuery, LobbyPage] = {}
        self._mailboxes: dict[LobbyQuery, dict[Mailbox[LobbyPage], None]] = {}
        # Reads take turns, so that an older one never overwrites a newer.
        self._reading = asyncio.Lock()
        self._is_stale = False

    async def follow(self, query: LobbyQuery) -> AsyncGenerator[LobbyPage, None]:
        mailbox: Mailbox[LobbyPage] = Mailbox()
        is_first = not self._mailboxes
        self._mailboxes.setdefault(query, {})[mailbox] = None
        try:
            if is_first:
                await self._bus.listen(LOBBY_CHANNEL, self.mark_stale)
            async with self._reading:
                if query not in self._pages:
                    [self._pages[query]] = await self._seats.lobby([query])
                mailbox.items[:] = [self._pages[query]]
            while True:
                yield await mailbox.take()
        finally:
            del self._mailboxes[query][mailbox]
            if not self._mailboxes[query]:
                del self._mailboxes[query]
                self._pages.pop(query, None)
            if not self._mailboxes:
                self._bus.forget(LOBBY_CHANNEL)

    def mark_stale(self, _news: News | None = None) -> None:
        self._is_stale = True

    async def refresh(self) -> None:
        async with self._reading:
            if not self._is_stale or not self._pages:
                return
            self._is_stale = False
            queries = list(self._pages)
            for query, page in zip(queries, await self._seats.lobby(queries), strict=True):
                if query in self._pages and page != self._pages[query]:
                    self._pages[query] = page
                    for mailbox in self._mailboxes[query]:
                        mailbox.items.clear()
                        mailbox.post(page)
