"""A player's decisions in a finished game, each with what it cost."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Final

from durak_online.domain.bots.sight import Judgement, Sight, card_events, sight_of
from durak_online.domain.common.refusals import invalid
from durak_online.domain.common.stored import Stored
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import Move
from durak_online.domain.tables.origin import known_beforehand
from durak_online.domain.tables.replays import Replay, positions_of

# Each decision reads the game so far, so the work grows with the square of this.
MOST_STEPS: Final = 2000
_INACCURACY: Final = 0.05
_MISTAKE: Final = 0.15
TOO_LONG_TO_REVIEW = invalid(
    "A game of over {most} steps is too long to review.", "Игру длиннее {most} ходов разобрать нельзя.", "gameId"
)


class Verdict(StrEnum):
    BEST = "BEST"
    GOOD = "GOOD"
    INACCURACY = "INACCURACY"
    MISTAKE = "MISTAKE"


class Decision(Stored, frozen=True):
    frame: int
    played: Move
    best: Move
    chance_played: float
    chance_best: float
    is_certain: bool

    @property
    def cost(self) -> float:
        return round(self.chance_best - self.chance_played, 6)

    @property
    def verdict(self) -> Verdict:
        if self.cost >= _INACCURACY:
            return Verdict.MISTAKE if self.cost >= _MISTAKE else Verdict.INACCURACY
        return Verdict.GOOD if self.cost else Verdict.BEST


def turning_point_of(decisions: tuple[Decision, ...]) -> Decision | None:
    """Finds the worst mistake. Of equal ones it is the last, from which there was no way back."""
    mistakes = [decision for decision in decisions if decision.verdict is Verdict.MISTAKE]
    return max(reversed(mistakes), key=lambda decision: decision.cost, default=None)


def seat_to_review(replay: Replay, user_id: str) -> int:
    seat = replay.seat_of(user_id)
    if len(replay.steps) > MOST_STEPS:
        raise TOO_LONG_TO_REVIEW(most=MOST_STEPS)
    return seat


def own_choices(replay: Replay, seat: int) -> Iterator[tuple[Sight, Move] | None]:
    """Gives what the player saw and played at each frame but the last, if they had a choice and made it."""
    start, history = known_beforehand(replay.origin)
    for (game, events), step in zip(positions_of(replay), replay.steps[1:], strict=False):
        history += card_events(events)
        if step.move and step.seat == seat and len(legal_moves(game, seat)) > 1:
            yield sight_of(game, seat, history, start), step.move
        else:
            yield None


def decision_at(frame: int, sight: Sight, played: Move, found: Judgement) -> Decision | None:
    """Compares a move with the best. None where the advice is to wait, since a review can only name a move."""
    if found.best is None:
        return None
    own, best = sight.legal_moves.index(played), found.best
    return Decision(
        frame, played, sight.legal_moves[best], found.chances[own], found.chances[best], found.are_certain[own]
    )
