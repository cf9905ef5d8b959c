"""A tournament's tables: how one is made, and the records that its changes are stored with."""

from collections.abc import Iterator, Mapping, Sequence, Set

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.accounts.users import User
from durak_online.domain.common import refusals
from durak_online.domain.features.tournaments.tournament import UNNAMED, Tournament
from durak_online.domain.game.position import Outcome
from durak_online.domain.tables.dealer import deal_game, new_table
from durak_online.domain.tables.events import LeaveReason, SeatTaken
from durak_online.domain.tables.points import points_by_user
from durak_online.domain.tables.policy import PRIVATE_TOURNAMENT, TOURNAMENT
from durak_online.domain.tables.seating import unseat
from durak_online.domain.tables.table import Change, Seat, Table, changed
from durak_online.domain.tables.timing import Moment


class EntrantsDealt(Struct, frozen=True):
    """It is stored only if the tournament still runs, and all of them are still waiting."""

    tournament_id: str
    table_id: str
    user_ids: Sequence[str]


class EntrantLeft(Struct, frozen=True):
    """Someone left a game before going out, which pauses them."""

    tournament_id: str
    user_id: str
    at: float


class GameScored(Struct, frozen=True):
    tournament_id: str
    table_id: str
    at: float
    # By user.
    points: Mapping[str, int]
    # The ids of those who are paused for being away or offline.
    absent: Set[str]


class SatElsewhere(Struct, frozen=True):
    """Someone sat down at another table, which pauses them in every running tournament."""

    user_id: str


def ties_down(table: Table) -> bool:
    """Whether a seat here keeps someone out of a tournament that starts."""
    return table.policy.is_recorded and not table.is_spent


def deal_in(tournament: Tournament, users: Sequence[User], old_tables: Sequence[Table], moment: Moment) -> list[Change]:
    """Moves entrants from wherever they sit to a new table, in random seats, and deals."""
    changes = []
    for old in old_tables:
        if seats := [seat for user in users if (seat := old.seat_of(user.id))]:
            if any(map(old.would_forfeit, seats)):
                raise refusals.WOULD_FORFEIT()
            changes.append(unseat(old, seats, LeaveReason.MOVED, moment))
    policy = PRIVATE_TOURNAMENT if tournament.is_private else TOURNAMENT
    table = new_table(UNNAMED, replace(tournament.rules, max_players=len(users)), policy, moment)
    seats = [Seat(number, user, 1, moment.now) for number, user in enumerate(moment.rng.sample(users, len(users)))]
    draft = replace(table, seats=tuple(seats), tournament_id=tournament.id, league=tournament.league)
    draft, dealt = deal_game(draft, moment)
    return [
        *changes,
        changed(table, draft, [*(SeatTaken(seat.number, seat.user) for seat in seats), *dealt], moment.now),
    ]


def stand_up(user: User, tournament_id: str, table: Table, moment: Moment) -> Change | None:
    """Frees the seat of someone who has joined a running tournament, unless they are still playing there."""
    seat = table.seat_of(user.id)
    if seat is None or not ties_down(table) or table.is_still_playing(seat) or table.tournament_id == tournament_id:
        return None
    return unseat(table, [seat], LeaveReason.MOVED, moment)


def records_of(change: Change, offline: Set[str], now: float) -> Iterator[object]:
    """Yields what a change does to entrants. `offline` are its players who have no seat and are offline."""
    table, match, tournament_id = change.table, change.table.match, change.table.tournament_id
    if tournament_id is None or match is None:
        for event in change.events if table.policy.is_recorded else ():
            if isinstance(event, SeatTaken) and event.user.has_account:
                yield SatElsewhere(event.user.id)
        return
    if change.is_deal:
        yield EntrantsDealt(tournament_id, table.id, [user.id for user in match.users.values()])
    elif before := change.before.live_match:
        for number, result in match.game.results.items():
            if result.outcome is Outcome.LEFT and number not in before.game.results:
                yield EntrantLeft(tournament_id, match.users[number].id, now)
    if change.is_end:
        absent = offline | {seat.user.id for seat in table.seats if not seat.is_present}
        yield GameScored(tournament_id, table.id, now, points_by_user(match), absent)
