"""Opening a practice table, and what its person may do there beyond playing."""

from collections.abc import Mapping
from typing import Final

from msgspec.structs import replace

from durak_online.domain.accounts.users import BotLevel, User
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import new_id
from durak_online.domain.common.refusals import ErrorCode, Reason, invalid
from durak_online.domain.game.moves import Move
from durak_online.domain.tables import dealer
from durak_online.domain.tables.events import SeatTaken
from durak_online.domain.tables.match import Match, PuzzleTry
from durak_online.domain.tables.origin import Origin
from durak_online.domain.tables.policy import Policy
from durak_online.domain.tables.seating import BOT_NAMES
from durak_online.domain.tables.table import Change, Seat, Table, changed
from durak_online.domain.tables.timing import Moment

NAME: Final = "Practice"
NOT_PRACTICE = Reason(
    ErrorCode.NOT_ALLOWED,
    "That can be done only at a practice table that began from a position.",
    "Это возможно только за тренировочным столом, начатым с позиции.",
    "tableId",
)
NOT_A_PUPPET = invalid("Seat {seat} is not a puppet.", "На месте {seat} нет марионетки.", "seat")


def open_table(
    user: User,
    origin: Origin,
    others: Mapping[int, BotLevel | None],
    policy: Policy,
    moment: Moment,
    puzzle_try: PuzzleTry | None = None,
) -> Change:
    """Makes a table whose game has begun. `others` has each other seat's bot, or None for a puppet."""
    game = origin.position
    users = dict.fromkeys(game.hands, user)
    for (number, level), name in zip(others.items(), moment.rng.sample(BOT_NAMES, len(others)), strict=True):
        users[number] = User(new_id(moment.rng), name, bot_level=level, is_puppet=level is None)
    table = dealer.new_table(NAME, game.rules, policy, moment)
    seats = tuple(Seat(number, each, 1, moment.now) for number, each in users.items())
    draft, begun = dealer.begin_from(replace(table, seats=seats), origin, puzzle_try, moment)
    return changed(table, draft, [*(SeatTaken(seat.number, seat.user) for seat in seats), *begun], moment.now)


def move_puppet(table: Table, user: User, seat: int, move: Move, seen_version: int | None, moment: Moment) -> Change:
    puppet = _own_game(table, user).users.get(seat)
    if puppet is None or not puppet.is_puppet:
        raise NOT_A_PUPPET(seat=seat)
    return dealer.play_move(table, puppet, move, seen_version, moment)


def time_out(table: Table, user: User, moment: Moment) -> Change:
    return dealer.time_out(table, _own_game(table, user), moment)


def _own_game(table: Table, user: User) -> Match:
    table.own_seat(user)
    if table.match is None or table.match.origin is None or not table.match.origin.is_own:
        raise NOT_PRACTICE()
    if table.match.game.is_over:
        raise refusals.NO_GAME()
    return table.match
