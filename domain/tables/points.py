"""The points that a game is worth in a tournament or a league, and the standings that they add up to."""

from enum import StrEnum
from typing import Annotated, Final

from msgspec import Meta, Struct

from durak_online.domain.accounts.users import User
from durak_online.domain.common.ids import Id
from durak_online.domain.common.text import read_text
from durak_online.domain.game.position import Outcome, Result
from durak_online.domain.tables.match import Match

_WIN: Final = 100
_DRAW: Final = 50
LEAGUE_LIMIT: Final = 200
_Count = Annotated[int, Meta(ge=-(2**31), lt=2**31)]
# Points negated, games, and the user's id: so the best come first.
StandingKey = tuple[_Count, _Count, Id]


class EntrantState(StrEnum):
    WAITING = "WAITING"
    PLAYING = "PLAYING"
    PAUSED = "PAUSED"


class Standing(Struct, frozen=True):
    user: User
    # Those with equal points and games share one.
    rank: int
    points: int
    games: int
    # A league has neither of these.
    state: EntrantState | None = None
    can_return_at: float | None = None

    def key(self) -> StandingKey:
        return -self.points, self.games, self.user.id


def points_of(match: Match) -> dict[int, int]:
    """Scores a finished game, by seat, so that a table of two is worth as much as one of six."""
    results = match.game.results
    places = [result.place for result in results.values()]

    def score(result: Result) -> int:
        if result.outcome in (Outcome.LEFT, Outcome.ABANDONED):
            return 0
        if match.game.rules.teams:
            return {Outcome.OUT: _WIN, Outcome.DRAW: _DRAW}.get(result.outcome, 0)
        behind, level = sum(place > result.place for place in places), places.count(result.place) - 1
        return (_WIN * behind + _DRAW * level) // (len(places) - 1)

    most = _DRAW if match.ended_early else _WIN
    return {seat: min(score(results[seat]), most) for seat in match.users}


def points_by_user(match: Match) -> dict[str, int]:
    return {match.users[seat].id: points for seat, points in points_of(match).items()}


def read_league(label: str | None, field: str = "league") -> str | None:
    return None if label is None else read_text(label, LEAGUE_LIMIT, field)
