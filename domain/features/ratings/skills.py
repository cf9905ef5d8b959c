"""Ratings from finishing places, by the Plackett-Luce model of the openskill library."""

from collections.abc import Collection, Mapping, Sequence
from typing import Final

from msgspec import Struct
from msgspec.structs import replace
from openskill.models import PlackettLuce

from durak_online.domain.accounts.users import User
from durak_online.domain.common.ids import Id
from durak_online.domain.game.position import Outcome
from durak_online.domain.tables.events import Player

_MODEL: Final = PlackettLuce()
_STARTING_RATING: Final = 1000
_POINTS_PER_SKILL: Final = 40
# Against rivals who are all provisional, a rating rises no further than this.
PROVISIONAL_CAP: Final = 1400.0
# A player is provisional until they have so many rated games, with so many people, on so many UTC days.
_ENOUGH_GAMES: Final = 10
_ENOUGH_RIVALS: Final = 5
_ENOUGH_DAYS: Final = 3
DAY: Final = 24 * 3600

# Rating, id.
LeaderKey = tuple[float, Id]


class Skill(Struct, frozen=True):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rated_games: int = 0
    # The first few people whom they met in rated games, and the first few days of those, counted from 1970.
    rivals: tuple[str, ...] = ()
    days: tuple[int, ...] = ()

    @property
    def is_provisional(self) -> bool:
        return self.rated_games < _ENOUGH_GAMES or len(self.rivals) < _ENOUGH_RIVALS or len(self.days) < _ENOUGH_DAYS

    @property
    def estimate(self) -> float:
        """A cautious estimate of the skill, so that one lucky game does not top the leaderboard."""
        return self.mu - 3 * self.sigma

    @property
    def rating(self) -> float | None:
        return self._points if self.rated_games else None

    def change_from(self, before: "Skill") -> float:
        """How far the rating has moved. A first rated game counts from the starting rating."""
        return round(self._points - before._points, 1)

    def at_most(self, rating: float) -> "Skill":
        return replace(self, mu=min(self.mu, (rating - _STARTING_RATING) / _POINTS_PER_SKILL + 3 * self.sigma))

    @property
    def _points(self) -> float:
        return round(_STARTING_RATING + _POINTS_PER_SKILL * self.estimate, 1)


class PlayerRecord(Struct, frozen=True):
    skill: Skill = Skill()
    played: int = 0
    lost: int = 0
    first_places: int = 0
    draws: int = 0


def record_of(player: Player) -> PlayerRecord:
    """What one finished game adds to the counts. Sharing first place in a draw or an abandoned game is no win."""
    outcome = player.outcome
    is_first = player.place == 1 and outcome is Outcome.OUT
    is_loss = outcome is not None and outcome.is_loss
    return PlayerRecord(played=1, lost=int(is_loss), first_places=int(is_first), draws=int(outcome is Outcome.DRAW))


class Leader(Struct, frozen=True):
    user: User
    rating: float

    def key(self) -> LeaderKey:
        return self.rating, self.user.id


def skills_after(
    players: Sequence[Player], player_records: Mapping[str, PlayerRecord], ended_at: float, capped: Collection[str] = ()
) -> dict[str, Skill]:
    """Everyone's skill after a rated game. `capped` are the ids of those whose rivals were all provisional."""
    before = [player_records[player.user.id].skill for player in players]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
    last = len(players)
    places: list[float] = [last if player.outcome is Outcome.LEFT else player.place or last for player in players]
    skills = {}
    for player, skill, (after,) in zip(players, before, _MODEL.rate(teams, ranks=places), strict=True):
        rivals = dict.fromkeys([*skill.rivals, *(each.user.id for each in players if each is not player)])
        days = dict.fromkeys([*skill.days, int(ended_at // DAY)])
        experience = skill.rated_games + 1, tuple(rivals)[:_ENOUGH_RIVALS], tuple(days)[:_ENOUGH_DAYS]
        rated = Skill(after.mu, after.sigma, *experience)
        if player.outcome is Outcome.LEFT and rated.estimate > skill.estimate:
            # The model rewards a tie with a stronger leaver, but leaving must never pay.
            rated = Skill(min(rated.mu, skill.mu), skill.sigma, *experience)
        if player.user.id in capped:
            rated = rated.at_most(max(PROVISIONAL_CAP, skill.rating or 0))
        skills[player.user.id] = rated
    return skills
