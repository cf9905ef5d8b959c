"""The coach's one evaluation, behind every hint, advice and review.

It depends on the sight alone: not on the move that was played, and not on time or load.
"""

from typing import Final

from durak_online.domain.bots.crowd_search import search_for
from durak_online.domain.bots.endgame import DRAW, LOSS, WIN
from durak_online.domain.bots.memory import Memory
from durak_online.domain.bots.search import SOLVER_STEPS, Choice, Search, Values, best_of, choices_of
from durak_online.domain.bots.sight import Judgement, Sight, rng_for

GUESSES: Final = 96
# A large hand gets fewer guesses, so that all its moves together are tried about this often.
_TRIES: Final = 12 * GUESSES
# What the moves that the solver's first search left open may share.
_FURTHER_STEPS: Final = 2 * SOLVER_STEPS
# Chances are rounded, so that moves which differ only in their suits come out equal.
_PLACES: Final = 3


def judge(sight: Sight) -> Judgement:
    """Gives the worth of every legal move, and picks the best. The sight must have a legal move."""
    choices = list(dict.fromkeys([*choices_of(sight), *sight.legal_moves]))
    search = search_for(sight.rules)(sight, Memory(sight), rng_for(sight), 1.0, lambda: False)
    guessed = search.chances(choices, min(GUESSES, _TRIES // len(choices) + 1))
    estimates = {choice: round(chance, _PLACES) for choice, chance in guessed.items()}
    solved = _solved(search, choices) if search.is_endgame else {}
    candidates = best_of(choices, solved)

    # Proofs count once they settle whether the game can be saved. Until then, a move that is proved lost would
    # look worse than one that is as lost but harder to solve.
    if len(solved) == len(choices) or any(value != LOSS for value in solved.values()):
        proved = {choice: float(value != LOSS) for choice, value in solved.items()}
    else:
        proved = {}
    chances = estimates | proved
    chance_best = max(chances[choice] for choice in candidates)
    equals = [choice for choice in candidates if chances[choice] == chance_best]

    # With no forced win, a rival who plays greedily may still give one away.
    is_hopeful = len(equals) > 1 and proved and WIN not in solved.values()
    hopes = search.solved(equals, SOLVER_STEPS / 2, greedy_rival=True) if is_hopeful else {}
    best = max(equals, key=lambda each: (each in proved, hopes.get(each, DRAW), each is not None, estimates[each]))
    return Judgement(
        sight.legal_moves.index(best) if best else None,
        tuple(min(chances[move], chance_best) for move in sight.legal_moves),
        tuple(move in proved for move in sight.legal_moves),
    )


def _solved(search: Search, choices: list[Choice]) -> Values:
    """Solves as many choices as it can. One search is not enough, since it stops at the first win."""
    solved = search.solved(search.likeliest_first(choices))
    left_open = [choice for choice in choices if choice not in solved]
    for choice in left_open:
        solved |= search.solved([choice], min(SOLVER_STEPS, _FURTHER_STEPS / len(left_open)))
    return solved
