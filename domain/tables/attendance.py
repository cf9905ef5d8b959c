"""Who is really at a table: online or offline, away or back."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from durak_online.domain.people.users import User
from durak_online.domain.tables import dealer
from durak_online.domain.tables.table import Change, Table, changed
from durak_online.domain.tables.timing import Moment

Decision = Callable[[Table, Moment], Change | None]


def asked_by(user: User, decide: Decision, table: Table, moment: Moment) -> Change | None:
    """Decides on a request. The request itself shows that its sender is there, which earns a host more time."""
    draft, seat = table, table.seat_of(user.id)
    if seat and seat.is_offline:
        draft = draft.with_seat(replace(seat, is_offline=False, returned_at=moment.now))
    if seat and (wait := table.running_host_wait) and seat.user == table.host:
        draft = replace(draft, host_wait=wait.begun_again(moment))
    change = decide(draft, moment)
    if draft is table:
        return change
    if change:
        return replace(change, before=table)
    return None if draft == table else changed(table, draft, [], moment.now)


def come_back(table: Table, user: User, moment: Moment) -> Change | None:
    seat = table.own_seat(user)
    draft = table.with_seat(replace(seat, missed_turns=0))
    if (match := table.live_match) and seat.number in match.game.awaited:
        seconds = max(match.clock_seconds, dealer.usual_seconds(match.game, moment.timing))
        draft = replace(draft, match=replace(match, clock_seconds=seconds))
    return None if draft == table else changed(table, draft, [], moment.now)


def note_sightings(table: Table, last_seen: Mapping[str, float], by: float | None, moment: Moment) -> Change | None:
    """Whoever has been seen lately is online. The rest are offline as of `by`, unless it is None."""
    draft, seconds = table, moment.timing.offline_seconds
    for seat in table.people:
        if seat.user.id in last_seen:
            online_until = max(last_seen[seat.user.id], seat.taken_at, seat.returned_at) + seconds
            if seat.is_offline and online_until > moment.now:
                draft = draft.with_seat(replace(seat, is_offline=False))
            elif not seat.is_offline and by is not None and online_until <= by:
                draft = draft.with_seat(replace(seat, is_offline=True))
    return None if draft is table else changed(table, draft, [], moment.now)
