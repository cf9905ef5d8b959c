"""Which games are rated, and for whom."""

from collections.abc import Mapping, Set
from enum import StrEnum, auto
from itertools import combinations
from typing import Final

from durak_online.domain.game.position import Outcome
from durak_online.domain.tables.match import Match

# Two people get this many rated games together in this long.
MOST_TOGETHER: Final = 10
TOGETHER_SECONDS: Final = 24 * 3600
# A leave before this bout wins nothing for those who stay.
_FIRST_REAL_BOUT: Final = 5


class Rated(StrEnum):
    """Whose games the operator lets be rated."""

    EVERYONE = auto()
    SITE_USERS = auto()


def have_met_too_often(recent_games: Mapping[str, Set[str]]) -> bool:
    """From the ids of each player's rated games in the last `TOGETHER_SECONDS`."""
    return any(len(ours & theirs) >= MOST_TOGETHER for ours, theirs in combinations(recent_games.values(), 2))


def rated_seats(match: Match) -> list[int]:
    """Whose ratings a finished game changes, if it was rated at the deal. The game itself is rated if all do."""
    game = match.game
    if match.unasked or any(result.outcome is Outcome.ABANDONED for result in game.results.values()):
        return []
    # While the stock lasts nobody goes out, so only a leave can have ended it this early.
    if game.stock and game.bout.number < _FIRST_REAL_BOUT:
        return [seat for seat in game.hands if game.results[seat].outcome is Outcome.LEFT]
    return list(game.hands)
