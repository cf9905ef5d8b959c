"""What the host site is told of. These are stored: see `persistence/formats.py`."""

from collections.abc import Iterable, Iterator
from enum import StrEnum, auto
from typing import ClassVar

from msgspec.structs import replace

from durak_online.domain.accounts.users import User
from durak_online.domain.common.stored import Stored
from durak_online.domain.game.position import Outcome
from durak_online.domain.runtime.outbox import Notice
from durak_online.domain.tables.events import GameEnded, GameStarted, SeatTaken
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.points import points_of
from durak_online.domain.tables.table import Change, Table


class SiteEventKind(StrEnum):
    INVITED = auto()
    INVITATION_ACCEPTED = auto()
    INVITATION_DECLINED = auto()
    GAME_STARTED = auto()
    TURN_WAITING = auto()
    GAME_ENDED = auto()
    REPORTED = auto()
    INVITATION_LAPSED = auto()
    TOURNAMENT_STARTED = auto()
    TOURNAMENT_ENDED = auto()


class PlayerResult(Stored, frozen=True):
    seat: int
    user_id: str
    place: int
    outcome: Outcome
    points: int
    rating_change: float | None


class SiteNotice(Notice, frozen=True):
    for_site: ClassVar[bool] = True

    kind: SiteEventKind
    user_ids: tuple[str, ...]
    table_id: str | None = None
    game_id: str | None = None
    report_id: str | None = None
    external_ref: str | None = None
    tournament_id: str | None = None
    # For the end of a game.
    results: tuple[PlayerResult, ...] = ()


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
        if before.open_invitation and invitation.is_over and not invitation.played:
            came = {*invitation.arrived, *(seat.user.id for seat in before.seats)}
            absent = [user for user in (*invitation.party, *invitation.declined) if user.id not in came]
            yield _notice(SiteEventKind.INVITATION_LAPSED, table, absent)
    for event in change.events:
        if isinstance(event, SeatTaken) and before.invitation and event.user.has_account:
            yield _notice(SiteEventKind.INVITATION_ACCEPTED, table, table.absent_invitees)
        elif isinstance(event, GameStarted) and table.match:
            yield _notice(SiteEventKind.GAME_STARTED, table, table.match.users.values(), of_game=True)
        elif isinstance(event, GameEnded) and table.match:
            ended = _notice(SiteEventKind.GAME_ENDED, table, table.match.users.values(), of_game=True)
            yield replace(ended, results=tuple(_results_of(table.match)))


def _results_of(match: Match) -> Iterator[PlayerResult]:
    for seat, points in points_of(match).items():
        result, change = match.game.results[seat], match.rating_changes.get(seat)
        yield PlayerResult(seat, match.users[seat].id, result.place, result.outcome, points, change)


def _notice(kind: SiteEventKind, table: Table, users: Iterable[User], *, of_game: bool = False) -> SiteNotice:
    return SiteNotice(
        kind,
        tuple(user.id for user in users if user.has_account),
        table.id,
        table.match.id if of_game and table.match else None,
        external_ref=table.invitation.external_ref if table.invitation else None,
        tournament_id=table.tournament_id,
    )
