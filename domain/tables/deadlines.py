"""When a table next needs the server: for a timeout, a bot's move, an idle seat or the end of a wait."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from durak_online.domain.common.waits import bounded, is_too_far_ahead
from durak_online.domain.tables.closing import free_unwelcome_seats, unwelcome_seats, with_seats_freed
from durak_online.domain.tables.events import LeaveReason
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.seating import REMOVAL_SECONDS, unseat
from durak_online.domain.tables.table import Change, Seat, Table
from durak_online.domain.tables.timing import Moment, Timing

_THINKING_SECONDS: Final = 0.5
# How long after a game someone who is away keeps a seat at a public table.
_AWAY_SEAT_SECONDS: Final = 60


def due_at(
    table: Table, timing: Timing, last_seen: Mapping[str, float] = {}, outage_ended_at: float = 0
) -> float | None:
    if match := table.live_match:
        if table.policy.has_clock:
            limit = match.deadline + timing.grace_seconds
        else:
            limit = min(_idle_at(table, seat, timing, last_seen, outage_ended_at) for seat in table.people)
        bot = awaited_bot(match)
        return limit if bot is None else min(limit, bot_thinks_at(match, bot, timing))
    if table.is_closed:
        return None
    if unwelcome_seats(table):
        return table.created_at
    times = [_idle_at(table, seat, timing, last_seen, outage_ended_at) for seat in table.people]
    if invitation := table.open_invitation:
        times.append(invitation.expires_at)
    if table.open_until is not None:
        times.append(table.open_until)
    if (wait := table.running_host_wait) and not wait.is_over:
        times.append(wait.ends_at)
    return min([*times, *table.removed.values()])


def awaited_bot(match: Match) -> int | None:
    for seat in match.game.awaited:
        if match.users[seat].is_played_by_server:
            return seat
    return None


def bot_moves_at(match: Match, timing: Timing) -> float:
    """When a bot moves. The pause is the same whatever it holds, so that it gives nothing away."""
    return match.clock_started_at + timing.bot_delay_seconds


def bot_thinks_at(match: Match, seat: int, timing: Timing) -> float:
    """When a bot starts to think. It does so during its pause, or the time would tell whether it had a choice."""
    level = match.users[seat].bot_level
    lead = _THINKING_SECONDS if level and level.searches else 0
    return max(match.clock_started_at, bot_moves_at(match, timing) - lead)


def free_idle_seats(
    table: Table, last_seen: Mapping[str, float], moment: Moment, outage_ended_at: float = 0
) -> Change | None:
    if table.live_match and table.policy.has_clock:
        return None
    timing = moment.timing
    idle = [seat for seat in table.people if _idle_at(table, seat, timing, last_seen, outage_ended_at) <= moment.now]
    return unseat(table, idle, LeaveReason.IDLE, moment) if idle else None


def end_waits(table: Table, moment: Moment) -> Change | None:
    """Lets anyone start once the host has had their time, lets the removed back in, and ends what has expired."""
    if freeing := free_unwelcome_seats(table, moment):
        return freeing
    wait = table.host_wait
    if wait and table.waits_for_host and wait.ends_at <= moment.now:
        wait = replace(wait, is_over=True)
    removed = {user_id: until for user_id, until in table.removed.items() if until > moment.now}
    draft = replace(table, host_wait=wait, removed=removed)
    if (invitation := table.open_invitation) and invitation.expires_at <= moment.now:
        draft = replace(draft, invitation=replace(invitation, is_over=True, is_withdrawn=not table.policy.has_host))
    if table.open_until is not None and table.open_until <= moment.now:
        draft = replace(draft, open_until=None)
    return None if draft == table else with_seats_freed(table, draft, moment)


def rewound(table: Table, moment: Moment) -> Table:
    """Shortens each wait that ends further ahead than its own length, as one does once the time is put back."""
    now = moment.now
    if (match := table.match) and is_too_far_ahead(match.clock_started_at, 0, now):
        table = replace(table, match=replace(match, clock_started_at=now))
    for seat in table.seats:
        if is_too_far_ahead(max(seat.taken_at, seat.returned_at), 0, now):
            taken_at, returned_at = min(seat.taken_at, now), min(seat.returned_at, now)
            table = table.with_seat(replace(seat, taken_at=taken_at, returned_at=returned_at))
    if table.host_wait and (wait := table.host_wait.rewound(moment)) != table.host_wait:
        table = replace(table, host_wait=wait)
    if table.removed and is_too_far_ahead(max(table.removed.values()), REMOVAL_SECONDS, now):
        table = replace(table, removed={key: bounded(at, REMOVAL_SECONDS, now) for key, at in table.removed.items()})
    if table.open_until is not None and is_too_far_ahead(table.open_until, table.policy.empty_seconds, now):
        table = replace(table, open_until=now + table.policy.empty_seconds)
    if is_too_far_ahead(table.created_at, 0, now):
        if invitation := table.invitation:
            expires_at = now + invitation.expires_at - table.created_at
            table = replace(table, invitation=replace(invitation, expires_at=expires_at))
        table = replace(table, created_at=now)
    return table


def _idle_at(table: Table, seat: Seat, timing: Timing, last_seen: Mapping[str, float], outage_ended_at: float) -> float:
    since = max(table.match.clock_started_at if table.match else 0, outage_ended_at)
    idle_at = max(since, seat.taken_at, last_seen.get(seat.user.id, 0)) + timing.idle_seat_seconds
    return min(idle_at, since + _AWAY_SEAT_SECONDS) if seat.is_away and table.policy.frees_away_seats else idle_at
