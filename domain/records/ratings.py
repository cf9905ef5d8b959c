"""Ratings from finishing places, by the Plackett-Luce model of the openskill library."""

from collections.abc import Mapping, Sequence
from typing import Final

from msgspec import Struct
from openskill.models import PlackettLuce

from durak_online.domain.common.ids import Id
from durak_online.domain.game.position import Outcome
from durak_online.domain.people.users import User
from durak_online.domain.tables.events import Player

_MODEL: Final = PlackettLuce()
_STARTING_RATING: Final = 1000
_POINTS_PER_SKILL: Final = 40

# Rating, id.
LeaderKey = tuple[float, Id]


class Skill(Struct, frozen=True):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    rated_games: int = 0

    @property
    def estimate(self) -> float:
        """Cautious, so that one lucky game does not top the leaderboard."""
        return self.mu - 3 * self.sigma

    @property
    def rating(self) -> float | None:
        return self._points if self.rated_games else None

    def change_from(self, before: "Skill") -> float:
        """A first rated game counts from the starting rating."""
        return round(self._points - before._points, 1)

    @property
    def _points(self) -> float:
        return round(_STARTING_RATING + _POINTS_PER_SKILL * self.estimate, 1)


class Standing(Struct, frozen=True):
    skill: Skill = Skill()
    played: int = 0
    lost: int = 0
    first_places: int = 0
    draws: int = 0


def record_of(player: Player) -> Standing:
    """What one finished game adds to the counts. Sharing first place in a draw or an abandoned game is no win."""
    outcome = player.outcome
    is_first = player.place == 1 and outcome is Outcome.OUT
    is_loss = outcome is not None and outcome.is_loss
    return Standing(played=1, lost=int(is_loss), first_places=int(is_first), draws=int(outcome is Outcome.DRAW))


class Leader(Struct, frozen=True):
    user: User
    rating: float

    def key(self) -> LeaderKey:
        return self.rating, self.user.id


def skills_after(players: Sequence[Player], standings: Mapping[str, Standing]) -> dict[str, Skill]:
    before = [standings[player.user.id].skill for player in players]
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in before]
    last = len(players)
    places: list[float] = [last if player.outcome is Outcome.LEFT else player.place or last for player in players]
    skills = {}
    for player, skill, (after,) in zip(players, before, _MODEL.rate(teams, ranks=places), strict=True):
        rated = Skill(after.mu, after.sigma, skill.rated_games + 1)
        if player.outcome is Outcome.LEFT and rated.estimate > skill.estimate:
            # The model rewards a tie with a stronger leaver, but leaving must never pay.
            rated = Skill(min(rated.mu, skill.mu), skill.sigma, rated.rated_games)
        skills[player.user.id] = rated
    return skills
