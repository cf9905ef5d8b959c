"""A review as its player sees it. Only its decisions are stored: the rest follows from them and the replay."""

from msgspec import Struct

from durak_online.domain.features.reviews.decisions import Decision, turning_point_of
from durak_online.domain.features.reviews.key_moment import KeyMoment, even_chance, key_moment_of
from durak_online.domain.tables.replays import Replay, positions_of


class Review(Struct, frozen=True):
    progress: float
    decisions: tuple[Decision, ...] = ()
    key_moment: KeyMoment | None = None

    @property
    def turning_point(self) -> Decision | None:
        return turning_point_of(self.decisions)


def explained(review: Review, replay: Replay, seat: int) -> Review:
    """Adds the key moment to a stored review."""
    if not review.decisions:
        return review
    start, _ = next(positions_of(replay))
    outcome = next(player.outcome for player in replay.players if player.seat == seat)
    return Review(review.progress, review.decisions, key_moment_of(review.decisions, outcome, even_chance(start)))
