"""Which games are rated, and for whom."""

from collections.abc import Mapping, Set
from enum import StrEnum, auto
from itertools import combinations
from typing import Final

from durak_online.domain.features.ratings.skills import PROVISIONAL_CAP, Skill
from durak_online.domain.game.position import Outcome
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.stakes import Stakes, UnratedReason

# Two people get this many rated games together in this long.
MOST_TOGETHER: Final = 10
TOGETHER_SECONDS: Final = 24 * 3600


class Rated(StrEnum):
    """Whose games the operator lets be rated."""

    EVERYONE = auto()
    SITE_USERS = auto()


def stakes_among(skills: Mapping[str, Skill], recent_games: Mapping[str, Set[str]], has_barred_guests: bool) -> Stakes:
    """Works out from these people's records for whom a game between them would be rated.

    `recent_games` has the ids of each one's rated games in the last `TOGETHER_SECONDS`.
    """
    established = {user_id for user_id, skill in skills.items() if not skill.is_provisional}
    capped = tuple(user_id for user_id in skills if len(skills) > 1 and established <= {user_id})
    exempt = tuple(user_id for user_id in capped if (skills[user_id].rating or 0) >= PROVISIONAL_CAP)
    obstacles = [UnratedReason.GUESTS] if has_barred_guests else []
    if any(len(ours & theirs) >= MOST_TOGETHER for ours, theirs in combinations(recent_games.values(), 2)):
        obstacles.append(UnratedReason.TOO_MANY_TOGETHER)
    return Stakes(tuple(obstacles), capped, exempt)


def is_rated_game(match: Match) -> bool:
    """Whether a finished game is rated for those who stayed too, exempt players aside."""
    return _is_at_stake(match) and not match.ended_early


def rated_seats(match: Match) -> list[int]:
    """Lists the seats whose ratings a finished game changes."""
    if not _is_at_stake(match):
        return []
    return [
        seat
        for seat, user in match.users.items()
        if match.game.results[seat].outcome is Outcome.LEFT or not (match.ended_early or user.id in match.stakes.exempt)
    ]


def _is_at_stake(match: Match) -> bool:
    return not match.stakes.obstacles and all(
        each.outcome is not Outcome.ABANDONED for each in match.game.results.values()
    )
