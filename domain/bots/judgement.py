"""What a move cost, judged from what its player could know. The same sight and move always give the same answer."""

from typing import Final

from durak_online.domain.bots.endgame import LOSS, WIN
from durak_online.domain.bots.memory import Memory
from durak_online.domain.bots.network_search import search_for
from durak_online.domain.bots.search import Choice, choices_of
from durak_online.domain.bots.sight import Judgement, Sight, rng_for
from durak_online.domain.game.moves import Move

GUESSES: Final = 96
# Chances are rounded, so that moves which differ only in their suits come out equal.
_PLACES: Final = 3


def judge(sight: Sight, played: Move) -> Judgement:
    moves = list(dict.fromkeys([*filter(None, choices_of(sight)), played]))
    choices: list[Choice] = [*moves]
    search = search_for(sight.rules)(sight, Memory(sight), rng_for(sight), 1.0, lambda: False)
    solved = search.solved(search.likeliest_first(choices)) if search.is_endgame else {}
    # The solver stops at the first win.
    if played not in solved and WIN in solved.values():
        solved |= search.solved([played])
    chances = {choice: float(value != LOSS) for choice, value in solved.items()}
    is_certain = played in solved and (len(solved) == len(moves) or any(chances.values()))
    if not is_certain:
        chances = search.chances(choices, GUESSES) | chances
    rounded = {move: round(chances[move], _PLACES) for move in moves if move in chances}
    best = max(rounded, key=lambda move: (rounded[move], move == played, solved.get(move, LOSS)))
    return Judgement(sight.legal_moves.index(best), rounded[played], rounded[best], is_certain)
