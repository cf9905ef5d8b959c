"""The endgame solver for a duel, on the sets of `domain/bots/duels.py`, compiled by Numba for speed.

`tests/benchmarks` holds it to the bot's own.
"""

from typing import Any, Final, cast

import numpy as np

from benchmarks.training.compiling import compiled
from durak_online.domain.bots.duels import FIRST_SUIT, TRUMPS, ranks_of
from durak_online.domain.game.cards import HAND_SIZE
from durak_online.domain.game.rules import Variant

STEPS: Final = 2500
# It seldom finishes with more.
MOST_CARDS: Final = 14
UNSOLVED: Final = -1.0
# NumPy's integers, since Numba would compile `_solve` anew for each plain constant that it is passed.
LEAD, DEFEND, ADD, PILE_ON = cast("list[int]", np.arange(4))
NONE: Final[Any] = np.int64(0)

_ranks_of: Final[Any] = compiled()(ranks_of)


def new_memo(variant: Variant) -> Any:
    """A row for each remembered position. The last counts the steps left, and says whether there are transfers."""
    memo = np.zeros((2**14 + 1, 3), np.int64)
    memo[-1, 1] = variant is Variant.TRANSFER
    return memo


@compiled()
def _size(cards: int) -> int:
    count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


@compiled()
def _cheapest(cards: int) -> int:
    cards = cards & ~TRUMPS or cards
    return cards & -cards


@compiled(_nrt=False)
def _solve(phase: int, attack: int, defence: int, table: int, cards: int, space: int, memo: Any) -> int:
    """1, 0 or -1 for the attacker. `cards` are those to beat, or those that may be piled on."""
    if phase == PILE_ON:
        if not attack:
            return 1
        if not cards or not space:
            return _solve(LEAD, attack, defence, NONE, NONE, NONE, memo)
        card = _cheapest(cards)
        best = _solve(PILE_ON, attack ^ card, defence | card, NONE, cards ^ card, space - 1, memo)
        return best if best == 1 else max(best, _solve(PILE_ON, attack, defence, NONE, cards ^ card, space, memo))
    if phase == DEFEND:
        memo[-1, 0] -= 1
        if memo[-1, 0] < 0:
            return 0
        options, best = defence & _ranks_of(table) if memo[-1, 1] and cards == table else 0, 1
        while options and best > -1 and _size(attack) > _size(table):
            card = _cheapest(options)
            options ^= card
            room = min(HAND_SIZE, _size(attack)) - _size(table) - 1
            best = min(best, -_solve(DEFEND, defence ^ card, attack, table | card, table | card, room, memo))
        target = cards & -cards
        options = defence & (target * (FIRST_SUIT - 1) | (0 if target & TRUMPS else TRUMPS))
        while options and best > -1:
            card = _cheapest(options)
            options ^= card
            then = ADD if cards == target else DEFEND
            best = min(best, _solve(then, attack, defence ^ card, table | card, cards ^ target, space, memo))
        if best == -1:
            return best
        return min(best, _solve(PILE_ON, attack, defence | table, NONE, attack & _ranks_of(table), space, memo))
    if not attack or not defence:
        return int(defence != 0) - int(attack != 0)
    row = (attack * 0x2545F4914F6CDD1D + defence) * 0x2545F4914F6CDD1D >> 40 & len(memo) - 2
    options, best = attack & _ranks_of(table) if space else 0, -1
    if phase == LEAD:
        if memo[row, 0] == attack and memo[row, 1] == defence:
            return int(memo[row, 2])
        options, space = attack, min(HAND_SIZE, _size(defence))
        if memo[-1, 1]:
            # Transfers can bring a position back, which counts as a draw.
            memo[row, 0], memo[row, 1], memo[row, 2] = attack, defence, 0
    while options and best < 1:
        card = _cheapest(options)
        options ^= card
        best = max(best, _solve(DEFEND, attack ^ card, defence, table | card, card, space - 1, memo))
    if phase == ADD:
        return best if best == 1 else max(best, -_solve(LEAD, defence, attack, NONE, NONE, NONE, memo))
    if memo[-1, 0] >= 0:
        memo[row, 0], memo[row, 1], memo[row, 2] = attack, defence, best
    elif memo[-1, 1]:
        memo[row, 0] = 0
    return best


@compiled()
def scores(attacks: Any, defences: Any, trumps: Any, memo: Any) -> Any:
    """The attacker's in each position, or `UNSOLVED`."""
    found = np.full(len(attacks), UNSOLVED, np.float32)
    for row in range(len(attacks)):
        attack, defence = attacks[row], defences[row]
        if not trumps[row] and (_size(attack | defence) <= MOST_CARDS or not attack or not defence):
            memo[-1, 0] = STEPS
            value = _solve(LEAD, attack, defence, NONE, NONE, NONE, memo)
            if memo[-1, 0] >= 0:
                found[row] = (value + 1) / 2
    return found
