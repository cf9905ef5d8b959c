"""How an invitation ends: by declining, cancelling, a ban, an erasure or a block."""

from msgspec.structs import replace

from durak_online.domain.accounts.users import User
from durak_online.domain.common import refusals
from durak_online.domain.common.refusals import ErrorCode, Reason, invalid
from durak_online.domain.game.rules import MIN_PLAYERS
from durak_online.domain.tables.closing import close, with_seats_freed
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment

NOT_THE_MAKER = Reason(
    ErrorCode.NOT_ALLOWED,
    "Only whoever made an invitation can cancel it.",
    "Отменить приглашение может только тот, кто его отправил.",
)
DECLINING_WHILE_SEATED = invalid(
    "You are seated at this table. Leave it first.", "Вы сидите за этим столом. Сначала выйдите.", "tableId"
)


def decline(table: Table, user: User, moment: Moment) -> Change | None:
    """Gives up someone's reservation. Declining twice, or too late, changes nothing."""
    if table.invitation and any(each.id == user.id for each in table.invitation.declined):
        return None
    table.require_seen_by(user.id)
    if table.invitation is None or not table.invitation.includes(user.id):
        raise refusals.NOT_INVITED()
    if table.seat_of(user.id):
        raise DECLINING_WHILE_SEATED()
    return drop_out(user.id, table, moment)


def cancel(table: Table, caller_id: str, moment: Moment) -> Change | None:
    """Closes an invitation's table, for whoever made it. Cancelling twice changes nothing."""
    if table.invitation is None or table.invitation.maker_id != caller_id:
        table.require_seen_by(caller_id)
        raise NOT_THE_MAKER()
    table.require_no_game()
    return close(table, moment)


def withdraw(table: Table, moment: Moment) -> Change | None:
    """Cancels an open invitation. A game in progress is played out first."""
    if (invitation := table.open_invitation) is None:
        return None
    return with_seats_freed(
        table, replace(table, invitation=replace(invitation, is_over=True, is_withdrawn=True)), moment
    )


def after_shutting_out(user_id: str, table: Table, moment: Moment) -> Change | None:
    """Cancels the invitation of a maker who is banned or erased, or counts such an invitee as declining."""
    is_maker = table.invitation is not None and table.invitation.maker_id == user_id
    return withdraw(table, moment) if is_maker else drop_out(user_id, table, moment)


def drop_out(user_id: str, table: Table, moment: Moment) -> Change | None:
    """Counts someone as having declined, even if they are seated. A game in progress is played out first."""
    invitation = table.open_invitation
    if invitation is None or not invitation.includes(user_id):
        return None
    party = tuple(each for each in invitation.party if each.id != user_id)
    declined = (*invitation.declined, *(each for each in invitation.party if each.id == user_id))
    are_too_few = len(party) < (MIN_PLAYERS if table.policy.has_host else table.rules.max_players)
    invitation = replace(invitation, party=party, declined=declined, is_over=are_too_few, is_withdrawn=are_too_few)
    return with_seats_freed(table, replace(table, invitation=invitation), moment)
