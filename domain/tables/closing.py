"""Ends that come from outside a table: a declined invitation, and a moderator's word."""

from msgspec.structs import replace

from durak_online.domain.common import refusals
from durak_online.domain.game import play
from durak_online.domain.game.rules import MIN_PLAYERS
from durak_online.domain.people.users import User
from durak_online.domain.tables.dealer import after_step
from durak_online.domain.tables.events import Event, LeaveReason, SeatLeft
from durak_online.domain.tables.table import Change, Table, changed
from durak_online.domain.tables.timing import Moment


def decline(table: Table, user: User, moment: Moment) -> Change | None:
    """Declining twice, or too late, changes nothing."""
    invitation = table.invitation
    if invitation is None or not (invitation.includes(user.id) or user.id in invitation.declined):
        raise refusals.NOT_INVITED()
    if table.seat_of(user.id):
        raise refusals.DECLINING_WHILE_SEATED()
    if invitation.is_over or user.id in invitation.declined:
        return None
    party = tuple(each for each in invitation.party if each.id != user.id)
    is_over = len(party) < MIN_PLAYERS
    invitation = replace(invitation, party=party, declined=(*invitation.declined, user.id), is_over=is_over)
    draft = replace(table, invitation=invitation)
    return _emptied(table, draft, moment) if is_over and not table.live_match else changed(table, draft, [], moment.now)


def close(table: Table, moment: Moment) -> Change | None:
    """Frees every seat. A game in progress is abandoned, so nobody loses it."""
    if table.is_closed:
        return None
    invitation = replace(table.invitation, is_over=True) if table.invitation else None
    return _emptied(table, replace(table, invitation=invitation), moment)


def _emptied(table: Table, draft: Table, moment: Moment) -> Change:
    left = [SeatLeft(seat.number, seat.user, LeaveReason.REMOVED) for seat in table.people]
    draft = replace(draft, seats=())
    ended: list[Event] = []
    if match := table.live_match:
        draft, ended = after_step(draft, replace(match, was_stopped=True), (play.abandon(match.game), []), moment)
    return changed(table, draft, [*left, *ended], moment.now)
