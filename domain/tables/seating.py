"""Sitting down, leaving, and what the host may do."""

from collections.abc import Iterable
from typing import Final

from msgspec.structs import replace

from durak_online.domain.accounts.users import BotLevel, User
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import new_id
from durak_online.domain.common.text import read_number
from durak_online.domain.game import play
from durak_online.domain.game.rules import Rules
from durak_online.domain.tables.dealer import Draft, after_step, deal_game, new_table
from durak_online.domain.tables.events import Event, LeaveReason, SeatChanged, SeatLeft, SeatTaken
from durak_online.domain.tables.invitation import Invitation
from durak_online.domain.tables.policy import Group, OthersStart, Policy
from durak_online.domain.tables.table import Change, Seat, Table, TableStatus, changed
from durak_online.domain.tables.timing import HostWait, Moment

BOT_NAMES: Final = ("Boris", "Dasha", "Fedya", "Galya", "Misha", "Nadya", "Oleg", "Vera", "Yasha", "Zoya")
REMOVAL_SECONDS: Final = 600
# How many visitors a table remembers the first message for. One who is forgotten starts afresh.
_REMEMBERED_READERS: Final = 50


def open_table(
    host: User, name: str, rules: Rules, policy: Policy, moment: Moment, invitation: Invitation | None = None
) -> Change:
    """Makes a table and seats its host."""
    table = new_table(name, rules, replace(policy, is_for_bots=True) if host.is_bot else policy, moment)
    return replace(_seat(replace(table, named_by=host.id, invitation=invitation), host, 0, "", moment), before=table)


def join(table: Table, user: User, entropy: str, moment: Moment, number: int | None = None) -> Change:
    """Seats a user at the seat of that `number`, or else the one kept for them, or the lowest that is free."""
    if user.has_account and not table.is_in(table.policy.seats_for, user.id):
        if not table.invitation:
            table.require_seen_by(user.id)
        raise refusals.NOT_INVITED()
    if table.is_closed:
        raise refusals.TABLE_CLOSED()
    invitation = table.invitation
    if invitation and user.has_account and (invitation.is_over or invitation.expires_at <= moment.now):
        raise refusals.INVITATION_OVER()
    if user.is_outside_bot and not table.policy.admits_outside_bots:
        raise refusals.PEOPLE_ONLY()
    if table.removed.get(user.id, 0) > moment.now:
        raise refusals.REMOVED()
    if number is not None and _occupant(table, number):
        raise refusals.SEAT_TAKEN()
    if not table.free_seats:
        raise refusals.TABLE_FULL()
    kept = _kept_for_others(table, user)
    if number in kept or (user.is_played_by_server and table.free_seats <= len(table.absent_invitees)):
        raise refusals.SEATS_RESERVED()
    table.require_between_games()
    if number is None:
        own = invitation.seat_numbers.get(user.id) if invitation else None
        free = set(range(table.rules.max_players)) - {seat.number for seat in table.seats}
        number = min(free, key=lambda each: (each != own, each in kept, each))
    return _seat(table, user, number, entropy, moment)


def change_seat(table: Table, user: User, number: int, moment: Moment) -> Change | None:
    """Moves to a free seat, or swaps with a bot."""
    own, other = table.own_seat(user), _occupant(table, number)
    table.require_host()
    table.require_between_games()
    if other is own:
        return None
    if other and not other.user.is_played_by_server:
        raise refusals.SEAT_TAKEN()
    if number in _kept_for_others(table, user):
        raise refusals.SEATS_RESERVED()
    draft = replace(table, seats=tuple(seat for seat in table.seats if seat is not own))
    draft = draft.with_seat(replace(own, number=number))
    events = [SeatChanged(own.user, own.number, number)]
    if other:
        draft = draft.with_seat(replace(other, number=own.number))
        events.append(SeatChanged(other.user, number, own.number))
    return changed(table, _with_nobody_ready(draft), events, moment.now)


def leave(table: Table, user: User, reason: LeaveReason, forfeit: bool, moment: Moment) -> Change:
    seat = table.own_seat(user)
    if not forfeit and table.would_forfeit(seat):
        raise refusals.WOULD_FORFEIT()
    return unseat(table, [seat], reason, moment)


def unseat(table: Table, seats: Iterable[Seat], reason: LeaveReason, moment: Moment) -> Change:
    return changed(table, *vacate(table, seats, reason, moment), moment.now)


def vacate(table: Table, seats: Iterable[Seat], reason: LeaveReason, moment: Moment) -> Draft:
    events: list[Event] = []
    for seat in seats:
        table, more = _vacated(table, seat, reason, moment)
        events += more
    return table, events


def stays_for_quick_game(table: Table, user: User) -> bool:
    seat = table.seat_of(user.id)
    return seat is not None and (table.status is TableStatus.WAITING or table.would_forfeit(seat))


def can_start(table: Table) -> bool:
    has_enough = len(table.seats) - len(_left_out(table)) >= table.rules.fewest_players
    return has_enough and table.policy.has_host and table.is_between_games


def may_start(table: Table, seat: Seat) -> bool:
    return can_start(table) and _is_starter(table, seat)


def start_game(table: Table, user: User, moment: Moment) -> Change:
    seat, wait = table.own_seat(user), table.running_host_wait
    table.require_host()
    if not (_is_starter(table, seat) or (wait and wait.ends_at <= moment.now)):
        raise refusals.NOT_HOST()
    table.require_between_games()
    if not can_start(table):
        if len(table.seats) >= table.rules.fewest_players:
            raise refusals.TOO_FEW_ONLINE()
        raise refusals.TEAMS_NOT_FULL() if table.rules.teams else refusals.NOT_ENOUGH_PLAYERS()
    return changed(table, *_started(table.with_seat(replace(seat, missed_turns=0)), moment, seat.number), moment.now)


def set_ready(table: Table, user: User, is_ready: bool, moment: Moment) -> Change | None:
    seat = table.own_seat(user)
    table.require_host()
    table.require_between_games()
    draft = table.with_seat(replace(seat, is_ready=is_ready, was_ready=is_ready, missed_turns=0))
    if can_start(draft) and all(each.is_ready for each in draft.people):
        return changed(table, *_started(draft, moment), moment.now)
    return None if draft == table else changed(table, draft, [], moment.now)


def deal_if_full(table: Table, moment: Moment) -> Draft:
    return (table, []) if table.free_seats or _left_out(table) else deal_game(table, moment)


def add_bot(table: Table, user: User, level: BotLevel, moment: Moment) -> Change:
    _require_host_outside_game(table, user)
    taken = {seat.user.name for seat in table.seats}
    name = moment.rng.choice([name for name in BOT_NAMES if name not in taken])
    return join(table, User(new_id(moment.rng), name, bot_level=level), "", moment)


def remove_player(table: Table, user: User, player_id: str | None, moment: Moment) -> Change:
    _require_host_outside_game(table, user)
    seat = table.seat_of(player_id)
    if seat is None:
        raise refusals.PLAYER_NOT_SEATED("userId")
    if not (seat.user.is_played_by_server or table.policy.host_removes_people):
        raise refusals.ONLY_BOTS_REMOVED()
    change = unseat(table, [seat], LeaveReason.REMOVED, moment)
    if not seat.user.has_account or seat.user.id == user.id:
        return change
    removed = {**table.removed, seat.user.id: moment.now + REMOVAL_SECONDS}
    return replace(change, table=replace(change.table, removed=removed))


def contribute(table: Table, user: User, entropy: str, moment: Moment) -> Change | None:
    seat = table.own_seat(user)
    if table.match and table.policy.has_one_game:
        raise refusals.ONE_GAME_ONLY()
    if seat.entropy == entropy:
        return None
    return changed(table, table.with_seat(replace(seat, entropy=entropy)), [], moment.now)


def _require_host_outside_game(table: Table, user: User) -> None:
    seat = table.own_seat(user)
    table.require_host()
    if seat.user != table.host:
        raise refusals.NOT_HOST()
    table.require_between_games()


def _is_starter(table: Table, seat: Seat) -> bool:
    host = table.host
    if seat.user == host:
        return True
    if table.policy.others_start is OthersStart.WHILE_HOST_IS_ABSENT:
        return any(each.user == host and not each.is_present for each in table.seats)
    return (wait := table.running_host_wait) is not None and wait.is_over


def _left_out(table: Table) -> list[Seat]:
    """Lists the seats that a start would free."""
    return [] if table.policy.deals_to_offline else [seat for seat in table.seats if seat.is_offline]


def _started(table: Table, moment: Moment, starter: int | None = None) -> Draft:
    table, left = vacate(table, _left_out(table), LeaveReason.IDLE, moment)
    table, dealt = deal_game(table, moment, starter)
    return table, [*left, *dealt]


def _kept_for_others(table: Table, user: User) -> set[int]:
    numbers = table.invitation.seat_numbers if table.invitation else {}
    return {numbers[each.id] for each in table.absent_invitees if each.id != user.id}


def _occupant(table: Table, number: int) -> Seat | None:
    read_number(number, 0, table.rules.max_players - 1, "seat")
    return table.seat_numbered(number)


def _seat(table: Table, user: User, number: int, entropy: str, moment: Moment) -> Change:
    draft = _with_nobody_ready(table).with_seat(Seat(number, user, table.version + 1, moment.now, entropy))
    if draft.waits_for_host and not table.waits_for_host:
        draft = replace(draft, host_wait=HostWait.begun(moment))
    if table.policy.chat_read_by is Group.SEATED and user.has_account:
        draft = replace(draft, chat_starts=_chat_starts_with(table, user))
    if (invitation := table.invitation) and user.has_account and user.id not in invitation.arrived:
        draft = replace(draft, invitation=replace(invitation, arrived=(*invitation.arrived, user.id)))
    draft, events = deal_if_full(replace(draft, open_until=None), moment)
    return changed(table, draft, [SeatTaken(number, user), *events], moment.now)


def _chat_starts_with(table: Table, user: User) -> dict[str, int]:
    starts = {**table.chat_starts}
    starts.setdefault(user.id, table.last_message_number + 1)
    if len(starts) > _REMEMBERED_READERS:
        del starts[next(user_id for user_id in starts if not table.seat_of(user_id))]
    return starts


def _vacated(table: Table, seat: Seat, reason: LeaveReason, moment: Moment) -> Draft:
    table = _with_nobody_ready(replace(table, seats=tuple(each for each in table.seats if each.number != seat.number)))
    if not table.people:
        seconds = table.policy.empty_seconds if reason is LeaveReason.IDLE and table.match is None else 0
        table = replace(table, seats=(), open_until=moment.now + seconds if seconds else None)
    events: list[Event] = []
    if match := table.live_match:
        game, played = play.leave(match.game, seat.number)
        if not table.seats and not game.is_over:
            game = play.abandon(game)
        table, events = after_step(table, match, (game, played), moment)
    return table, [SeatLeft(seat.number, seat.user, reason), *events]


def _with_nobody_ready(table: Table) -> Table:
    return replace(table, seats=tuple(replace(seat, is_ready=False) for seat in table.seats))
