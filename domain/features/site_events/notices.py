"""What the host site is told of. These are stored: see `persistence/formats.py`."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import ClassVar

from msgspec.structs import replace

from durak_online.domain.accounts.users import User
from durak_online.domain.runtime.outbox import Notice
from durak_online.domain.tables.events import GameEnded, GameStarted, SeatTaken
from durak_online.domain.tables.table import Change, Table


class SiteEventKind(StrEnum):
    INVITED = auto()
    INVITATION_ACCEPTED = auto()
    INVITATION_DECLINED = auto()
    GAME_STARTED = auto()
    TURN_WAITING = auto()
    GAME_ENDED = auto()
    REPORTED = auto()


class SiteNotice(Notice, frozen=True):
    for_site: ClassVar[bool] = True

    kind: SiteEventKind
    user_ids: tuple[str, ...]
    table_id: str | None = None
    game_id: str | None = None
    report_id: str | None = None
    external_ref: str | None = None


def told_to_site(change: Change) -> tuple[Change, list[SiteNotice]]:
    """The change, which now remembers who has been called to their turn, and what the site should hear of it."""
    if not change.table.policy.is_recorded:
        return change, []
    table, notices = change.table, list(_notices_of(change))
    for seat in table.seats:
        if seat.is_called != seat.is_offline and (seat.is_called or seat.user.id in table.awaited_ids):
            change = replace(change, table=change.table.with_seat(replace(seat, is_called=seat.is_offline)))
            if seat.is_offline:
                notices.append(_notice(SiteEventKind.TURN_WAITING, table, [seat.user], of_game=True))
    return change, notices


def _notices_of(change: Change) -> Iterator[SiteNotice]:
    before, table = change.before, change.table
    if invitation := table.invitation:
        if before.invitation is None:
            yield _notice(SiteEventKind.INVITED, table, invitation.invitees)
        elif gone := [user for user in before.invitation.party if not invitation.includes(user.id)]:
            yield _notice(SiteEventKind.INVITATION_DECLINED, table, gone)
    for event in change.events:
        if isinstance(event, SeatTaken) and before.invitation and event.user.has_account:
            yield _notice(SiteEventKind.INVITATION_ACCEPTED, table, table.absent_invitees)
        elif isinstance(event, GameStarted | GameEnded) and table.match:
            kind = SiteEventKind.GAME_STARTED if isinstance(event, GameStarted) else SiteEventKind.GAME_ENDED
            yield _notice(kind, table, table.match.users.values(), of_game=True)


def _notice(kind: SiteEventKind, table: Table, users: Iterable[User], *, of_game: bool = False) -> SiteNotice:
    return SiteNotice(
        kind,
        tuple(user.id for user in users if user.has_account),
        table.id,
        table.match.id if of_game and table.match else None,
        external_ref=table.invitation.external_ref if table.invitation else None,
    )
