"""A tournament, its entrants, and who may make, enter and cancel one."""

from enum import IntEnum, StrEnum
from math import ceil
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.accounts.users import Account, User
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import Id, new_id, read_id
from durak_online.domain.common.refusals import ErrorCode, Reason, blaming, invalid, unknown
from durak_online.domain.common.text import read_line, read_number
from durak_online.domain.common.waits import is_too_far_ahead
from durak_online.domain.game.rules import Rules
from durak_online.domain.tables.invitation import RulesFor
from durak_online.domain.tables.points import EntrantState, Standing, read_league
from durak_online.domain.tables.table import TABLE_NAME_LIMIT
from durak_online.domain.tables.timing import Moment

# What its tables are called, and the tournament itself while its maker is banned.
UNNAMED: Final = "Tournament"
# A muted user may use these alone.
STOCK_NAMES: Final = UNNAMED, "Турнир"
MOST_ENTRANTS: Final = 2000
# How many open tournaments one person may be entered in.
MOST_ENTRIES: Final = 50
# How long someone who left a game must stay out.
LEAVER_SECONDS: Final = 60
_LONGEST_MINUTES: Final = 720
_DAYS_AHEAD: Final = 30
# A start that is this far in the past was meant as now.
_LATE_SECONDS: Final = 60

NO_SUCH_TOURNAMENT = unknown("There is no such tournament.", "Такого турнира нет.", "tournamentId")
NO_TEAMS = invalid("A tournament is not played in teams.", "В турнире не играют командами.", "teams")
TOO_FAR_AHEAD = invalid(
    "A tournament starts within {days} days.", "Турнир должен начаться в ближайшие {days} дней.", "startsAt"
)
MUTED_NAME = Reason(
    ErrorCode.MUTED,
    "A moderator has muted you, so your tournament can only be called Tournament.",
    "Модератор запретил вам писать, поэтому турнир можно назвать только «Турнир».",
    "name",
)
FULL = invalid("A tournament has at most {most} entrants.", "Участников в турнире не больше {most}.", "tournamentId")
TOO_MANY_ENTRIES = invalid(
    "You are entered in {most} tournaments already. Withdraw from one first.",
    "Вы уже записаны в {most} турниров. Сначала выйдите из одного.",
    "tournamentId",
)
OVER = Reason(ErrorCode.NOT_ALLOWED, "This tournament is over.", "Этот турнир закончился.")
NO_BOTS = Reason(ErrorCode.NOT_ALLOWED, "This tournament does not allow bots.", "В этот турнир ботов не берут.")
JUST_LEFT = Reason(
    ErrorCode.NOT_ALLOWED,
    "You left a game, and can come back in {seconds} s.",
    "Вы вышли из игры. Вернуться можно через {seconds} с.",
)
NOT_THE_MAKER = Reason(
    ErrorCode.NOT_ALLOWED,
    "Only whoever made a tournament can cancel it, and only before it starts.",
    "Отменить турнир может только его создатель и только до начала.",
)


class TournamentStatus(StrEnum):
    SCHEDULED = "SCHEDULED"
    RUNNING = "RUNNING"
    FINISHING = "FINISHING"
    FINISHED = "FINISHED"
    CANCELLED = "CANCELLED"

    @property
    def is_open(self) -> bool:
        """Whether people may enter."""
        return self in (TournamentStatus.SCHEDULED, TournamentStatus.RUNNING)

    @property
    def is_over(self) -> bool:
        return self in (TournamentStatus.FINISHED, TournamentStatus.CANCELLED)


class Stage(IntEnum):
    """The parts of the list of tournaments, in order."""

    UNDER_WAY = 0
    TO_COME = 1
    OVER = 2


TournamentKey = tuple[Stage, float, Id]


class TournamentPlan(Struct, frozen=True):
    """A tournament as its maker asks for it."""

    name: str
    rules_for: RulesFor
    table_size: int
    starts_at: float | None
    minutes: int
    is_private: bool
    allows_bots: bool
    league: str | None


class Tournament(Struct, frozen=True):
    id: str
    version: int
    name: str
    status: TournamentStatus
    rules: Rules
    starts_at: float
    ends_at: float
    is_private: bool
    allows_bots: bool
    league: str | None
    # None if the site made it.
    created_by: User | None
    # When this was read.
    server_time: float
    # When it finished or was cancelled.
    ended_at: float | None = None
    # The places taken, which unlike the counts below include the banned.
    entries: int = 0
    entrant_count: int = 0
    playing_count: int = 0
    waiting_count: int = 0

    def key(self) -> TournamentKey:
        if self.ended_at is not None:
            return Stage.OVER, -self.ended_at, self.id
        return Stage.TO_COME if self.status is TournamentStatus.SCHEDULED else Stage.UNDER_WAY, self.starts_at, self.id

    def with_status(self, status: TournamentStatus, now: float) -> "Tournament":
        return replace(self, status=status, ended_at=now if status.is_over else None)


class Entrant(Struct, frozen=True):
    user: User
    points: int
    games: int
    is_paused: bool
    # Whether the game that they were last dealt goes on, and they have not left it.
    is_playing: bool
    last_table_id: str | None
    # When they last joined, saw a game end, and left one. 0 for never.
    joined_at: float
    played_at: float
    left_at: float
    # The id and the version of the table where they sit now, whatever its kind.
    seated_at: tuple[str, int] | None = None

    @property
    def state(self) -> EntrantState:
        return (
            EntrantState.PAUSED if self.is_paused else EntrantState.PLAYING if self.is_playing else EntrantState.WAITING
        )

    @property
    def can_return_at(self) -> float | None:
        return self.left_at + LEAVER_SECONDS if self.is_paused and self.left_at else None

    def standing(self, rank: int) -> Standing:
        return Standing(self.user, rank, self.points, self.games, self.state, self.can_return_at)


def read_tournament_id(text: str) -> str:
    if (tournament_id := read_id(text)) is None:
        raise NO_SUCH_TOURNAMENT()
    return tournament_id


def planned(plan: TournamentPlan, maker: Account | None, moment: Moment) -> Tournament:
    """Checks a plan, and makes its tournament."""
    name, now = read_line(plan.name, TABLE_NAME_LIMIT, "name"), moment.now
    if maker and maker.is_muted and name not in STOCK_NAMES:
        raise MUTED_NAME()
    with blaming("tableSize", instead_of="maxPlayers"):
        rules = plan.rules_for(plan.table_size)
    if rules.teams:
        raise NO_TEAMS()
    starts_at = now if plan.starts_at is None else plan.starts_at
    if starts_at < now - _LATE_SECONDS:
        raise refusals.IN_THE_PAST("startsAt")
    if starts_at > now + _DAYS_AHEAD * 24 * 3600:
        raise TOO_FAR_AHEAD(days=_DAYS_AHEAD)
    starts_at = max(starts_at, now)
    return Tournament(
        id=new_id(moment.rng),
        version=1,
        name=name,
        status=TournamentStatus.SCHEDULED if starts_at > now else TournamentStatus.RUNNING,
        rules=rules,
        starts_at=starts_at,
        ends_at=starts_at + 60 * read_number(plan.minutes, 1, _LONGEST_MINUTES, "minutes"),
        is_private=plan.is_private,
        allows_bots=plan.allows_bots,
        league=read_league(plan.league),
        created_by=maker.user if maker else None,
        server_time=now,
    )


def require_may_join(tournament: Tournament, user: User, entrant: Entrant | None, entries: int, now: float) -> None:
    """Refuses someone who may not enter or come back. `entries` counts the open tournaments that they are in."""
    if not tournament.status.is_open or tournament.ends_at <= now:
        raise OVER()
    if user.is_bot and not tournament.allows_bots:
        raise NO_BOTS()
    if entrant is None:
        if tournament.entries >= MOST_ENTRANTS:
            raise FULL(most=MOST_ENTRANTS)
        if entries >= MOST_ENTRIES:
            raise TOO_MANY_ENTRIES(most=MOST_ENTRIES)
    elif (at := entrant.can_return_at) and at > now and not is_too_far_ahead(at, LEAVER_SECONDS, now):
        raise JUST_LEFT(seconds=ceil(at - now))


def require_maker_may_cancel(tournament: Tournament, user_id: str, now: float) -> None:
    has_started = tournament.starts_at <= now or tournament.status is not TournamentStatus.SCHEDULED
    is_maker = tournament.created_by is not None and tournament.created_by.id == user_id
    if not is_maker or (has_started and tournament.status is not TournamentStatus.CANCELLED):
        raise NOT_THE_MAKER()
