"""One watched table on one node: its latest version, and a mailbox for each subscriber."""

import asyncio
from collections.abc import Mapping, Sequence
from typing import Final

from durak_online.domain.operations.live.mailbox import Mailbox
from durak_online.domain.tables.events import Event
from durak_online.domain.tables.table import Table
from durak_online.domain.tables.views import TableUpdate, TableView, Views

# A subscriber who is further behind than this gets only the latest state.
BACKLOG_LIMIT: Final = 32


class Edition:
    """One version with the events that led to it. Spectators who see the same get one shared update."""

    __slots__ = ("_events", "_now", "_shared", "_views", "table")

    def __init__(self, table: Table, events: Sequence[Event] | None, now: float, views: Views | None = None) -> None:
        self.table, self._events, self._now = table, events, now
        self._views = views or Views(table)
        self._shared: dict[tuple[bool, int], TableUpdate] = {}

    @property
    def skips(self) -> bool:
        return self._events is None

    def view_for(self, viewer_id: str | None, read_marker: int | None) -> TableView:
        return self._views.seen_by(viewer_id, read_marker)

    def with_events(self, events: Sequence[Event] | None, now: float) -> "Edition":
        return Edition(self.table, events, now, self._views)

    def update_for(self, viewer_id: str | None, read_marker: int | None) -> TableUpdate:
        view = self.view_for(viewer_id, read_marker)
        update = TableUpdate(view, self._events or (), self.skips, self._now)
        if view.viewer_seat is not None or (view.game and view.game.viewer):
            return update
        return self._shared.setdefault((view.viewer_can_join, view.viewer_unread_count), update)


class Feed:
    __slots__ = ("catching_up", "latest", "listening", "mailboxes", "markers", "subscribers")

    def __init__(self) -> None:
        self.latest: Edition | None = None
        self.markers: dict[str, int] = {}
        self.listening = False
        self.catching_up = asyncio.Lock()
        # Counts those still starting too. A mailbox maps to its viewer's id.
        self.subscribers = 0
        self.mailboxes: dict[Mailbox[Edition], str | None] = {}

    def move_markers(self, numbers: Mapping[str, int]) -> None:
        for user_id, number in numbers.items():
            self.markers[user_id] = max(number, self.markers.get(user_id, 0))

    def deliver(self, table: Table, events: Sequence[Event] | None, now: float) -> None:
        edition = self.latest = Edition(table, events, now)
        for mailbox in self.mailboxes:
            if len(mailbox.items) < BACKLOG_LIMIT and not (mailbox.items and mailbox.items[-1].skips):
                mailbox.post(edition)
            else:
                mailbox.items[:] = [edition.with_events(None, now)]
