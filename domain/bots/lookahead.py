"""Minimax to the end of a bout, for duels in which every card's place is known."""

from collections.abc import Callable

import numpy as np

from durak_online.domain.bots.duels import Bouts, after, choices
from durak_online.domain.bots.features import Floats
from durak_online.domain.bots.network import Networks, best_of_each


def minimax(bouts: Bouts, networks: Networks, width: int, judged: Callable[[Bouts], Floats]) -> Floats:
    """Gives side 0's chance in each bout. `judged` gives it for bouts that have ended.

    At each move, the `width` lines that have given up least merit are followed, and each line's best move.
    """
    levels, leaves, regrets = [], [], np.zeros(len(bouts.table), np.float32)
    while len(regrets):
        rows, moves = choices(bouts)
        merits = networks.merits(bouts.pick(rows), moves)
        best = best_of_each(rows, merits)
        regrets = regrets[rows] + merits[best][rows] - merits
        kept = np.union1d(best, np.argsort(regrets, kind="stable")[:width])
        bouts, moves = bouts.pick(rows[kept]), moves[kept]
        goes_on = (moves | bouts.unbeaten) != 0
        levels.append((rows[kept], 1 - 2 * bouts.side, goes_on))
        bouts = after(bouts, moves)
        leaves.append(np.array(bouts.pick(~goes_on)))
        bouts, regrets = bouts.pick(goes_on), regrets[kept][goes_on]

    chances = judged(Bouts(*np.hstack(leaves)))
    by_level = np.split(chances, np.cumsum([ends.shape[1] for ends in leaves[:-1]], dtype=np.int64))
    values = chances[:0]
    for (rows, signs, goes_on), ended in zip(levels[::-1], by_level[::-1], strict=True):
        level = np.empty(len(rows), np.float32)
        level[goes_on], level[~goes_on] = values, ended
        values = level[best_of_each(rows, level * signs)]
    return values
