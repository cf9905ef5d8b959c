"""Seats that were taken from people, so that they learn why wherever they are, and however much later."""

from collections.abc import Iterator
from typing import Final, Protocol

from msgspec import Struct

from durak_online.domain.accounts.notices import wake_viewer
from durak_online.domain.accounts.users import User
from durak_online.domain.runtime.ports import Bus
from durak_online.domain.tables.events import LeaveReason, SeatLeft, SeatTaken
from durak_online.domain.tables.operations.tables import read_table_id
from durak_online.domain.tables.table import Change

_BY_CHOICE: Final = LeaveReason.LEFT, LeaveReason.MOVED


class LostSeat(Struct, frozen=True):
    table_id: str
    reason: LeaveReason
    at: float


def lost_seats_after(change: Change) -> Iterator[tuple[str, LostSeat | None]]:
    """Yields each user whose lost seat a change sets, or clears by seating them."""
    is_missed = not change.before.is_spent
    for event in change.events:
        if isinstance(event, SeatTaken) and event.user.has_account:
            yield event.user.id, None
        elif isinstance(event, SeatLeft) and event.user.has_account and event.reason not in _BY_CHOICE and is_missed:
            yield event.user.id, LostSeat(change.table.id, event.reason, event.at)


class LostSeatStore(Protocol):
    async def lost_seat(self, user_id: str) -> LostSeat | None: ...

    async def forget_lost_seat(self, user_id: str, table_id: str) -> None: ...


class LostSeats:
    def __init__(self, store: LostSeatStore, bus: Bus) -> None:
        self._store, self._bus = store, bus

    async def of(self, user: User) -> LostSeat | None:
        return await self._store.lost_seat(user.id)

    async def dismiss(self, user: User, table_id: str) -> None:
        await self._store.forget_lost_seat(user.id, read_table_id(table_id))
        wake_viewer(self._bus, user.id)
