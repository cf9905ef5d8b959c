"""Where a game turned against a player: at a move, a turn of the cards or the deal."""

from enum import StrEnum
from typing import Final

from msgspec import Struct

from durak_online.domain.features.reviews.decisions import Decision, Verdict, turning_point_of
from durak_online.domain.game.position import Game, Outcome

_PLACES: Final = 6


class KeyMomentCause(StrEnum):
    MOVE = "MOVE"
    CARDS = "CARDS"
    DEAL = "DEAL"


class KeyMoment(Struct, frozen=True):
    # Always that of a decision, so the game can go on from it.
    frame: int
    cause: KeyMomentCause
    chance_before: float
    chance_after: float

    @property
    def cost(self) -> float:
        return round(self.chance_before - self.chance_after, _PLACES)


def even_chance(start: Game) -> float:
    """Gives the chance of not being the durak if no side has the better cards."""
    sides = {frozenset(start.rules.side_of(seat)) for seat in start.in_game}
    return round(1 - 1 / len(sides), 3)


def key_moment_of(decisions: tuple[Decision, ...], outcome: Outcome | None, even: float) -> KeyMoment | None:
    """Finds the dearest mistake, or else what cost a loser most. `even` is the game's `even_chance`."""
    if mistake := turning_point_of(decisions):
        return _move(mistake)
    if not (decisions and outcome and outcome.is_loss):
        return None
    # A durak's chance falls to nothing after the last decision. A leaver's does too, but not by the cards.
    next_chances = [decision.chance_best for decision in decisions[1:]] + [0.0] * (outcome is Outcome.DURAK)
    falls = [
        KeyMoment(decision.frame, KeyMomentCause.CARDS, decision.chance_played, chance)
        for decision, chance in zip(decisions, next_chances, strict=False)
    ]
    deal = KeyMoment(decisions[0].frame, KeyMomentCause.DEAL, even, decisions[0].chance_best)
    slips = [_move(decision) for decision in decisions if decision.verdict is Verdict.INACCURACY]
    # Of equal ones the first here is taken, so a move must cost more than any luck.
    dearest = max([*reversed(falls), deal, *reversed(slips)], key=lambda moment: moment.cost)
    return dearest if dearest.cost > 0 or outcome is Outcome.DURAK else None


def _move(decision: Decision) -> KeyMoment:
    return KeyMoment(decision.frame, KeyMomentCause.MOVE, decision.chance_best, decision.chance_played)
