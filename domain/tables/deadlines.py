"""When a table next needs the server: for a timeout, a bot's move or an idle seat."""

from collections.abc import Mapping
from typing import Final

from durak_online.domain.people.users import BotLevel
from durak_online.domain.tables.events import LeaveReason
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.seating import unseat
from durak_online.domain.tables.table import Change, Seat, Table
from durak_online.domain.tables.timing import Moment, Timing

_THINKING_SECONDS: Final = 0.5


def due_at(table: Table, timing: Timing, last_seen: Mapping[str, float] = {}) -> float | None:
    if match := table.live_match:
        timeout = match.deadline + timing.grace_seconds
        seat = awaited_bot(match)
        return timeout if seat is None else min(timeout, bot_thinks_at(match, seat, timing))
    return min((_idle_at(table, seat, timing, last_seen) for seat in table.people), default=None)


def awaited_bot(match: Match) -> int | None:
    for seat in match.game.awaited:
        if match.users[seat].bot_level:
            return seat
    return None


def bot_moves_at(match: Match, timing: Timing) -> float:
    """The pause is the same whatever a bot holds, so that it gives nothing away."""
    return match.clock_started_at + timing.bot_delay_seconds


def bot_thinks_at(match: Match, seat: int, timing: Timing) -> float:
    """The strong bot thinks during its pause, since how long it takes would tell whether it had a choice."""
    lead = _THINKING_SECONDS if match.users[seat].bot_level is BotLevel.STRONG else 0
    return max(match.clock_started_at, bot_moves_at(match, timing) - lead)


def free_idle_seats(table: Table, last_seen: Mapping[str, float], moment: Moment) -> Change | None:
    if table.live_match:
        return None
    idle = [seat for seat in table.people if _idle_at(table, seat, moment.timing, last_seen) <= moment.now]
    return unseat(table, idle, LeaveReason.IDLE, moment) if idle else None


def _idle_at(table: Table, seat: Seat, timing: Timing, last_seen: Mapping[str, float]) -> float:
    game_ended_at = table.match.clock_started_at if table.match else 0
    return max(seat.taken_at, game_ended_at, last_seen.get(seat.user.id, 0)) + timing.idle_seat_seconds
