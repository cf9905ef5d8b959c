"""Minimax for duels in which every card's place is known. It follows only the lines that the networks find likely."""

from typing import Final, NamedTuple

import numpy as np

from durak_online.domain.bots.duels import Bouts, Ints, after, between, choices, opened
from durak_online.domain.bots.features import Floats
from durak_online.domain.bots.network import Networks, best_of_each

DEEPER_SHARE: Final = 0.8


class Lookahead(NamedTuple):
    networks: Networks
    # At each move, so many lines branch out: those that have given up least merit. Others follow their best move alone.
    width: int
    draws: bool

    def values(self, bouts: Bouts, stocks: Ints, depth: int, regrets: Floats | None = None) -> Floats:
        """Gives side 0's chance in each bout, looking to the end of `depth` bouts."""
        regrets = np.zeros(len(stocks), np.float32) if regrets is None else regrets
        levels, leaves, roots = [], [], np.arange(len(stocks))
        while len(roots):
            rows, moves = choices(bouts)
            merits = self.networks.merits(bouts.pick(rows), moves)
            best = best_of_each(rows, merits)
            regrets = regrets[rows] + merits[best][rows] - merits
            kept = np.union1d(best, np.argsort(regrets)[: self.width])
            rows, moves, regrets, roots = rows[kept], moves[kept], regrets[kept], roots[rows[kept]]
            bouts = bouts.pick(rows)
            goes_on = (moves | bouts.unbeaten) != 0
            levels.append((rows, 1 - 2 * bouts.side, goes_on))
            bouts = after(bouts, moves)
            leaves.append((np.array(bouts.pick(~goes_on)), roots[~goes_on], regrets[~goes_on]))
            bouts, roots, regrets = bouts.pick(goes_on), roots[goes_on], regrets[goes_on]

        columns, roots, regrets = (np.concatenate(part, axis=-1) for part in zip(*leaves, strict=True))
        ends = Bouts(*columns)
        positions, drawn = between(ends, stocks[roots])
        chances = self.networks.attackers_chances(positions, draws=self.draws)
        if depth > 1 and (rest := ~positions.is_over).any():
            later = opened(drawn, ends.known | ends.table, ends.has_transfers).pick(rest)
            deeper = self.values(later, stocks[roots[rest]], depth - 1, regrets[rest])
            chances[rest] += DEEPER_SHARE * (deeper - chances[rest])
        chances = np.where(ends.next_attacker, 1 - chances, chances)

        values = chances[:0]
        for rows, signs, goes_on in reversed(levels):
            level, count = np.empty(len(rows), np.float32), len(rows) - len(values)
            level[goes_on], level[~goes_on], chances = (
                values,
                chances[len(chances) - count :],
                chances[: len(chances) - count],
            )
            values = level[best_of_each(rows, level * signs)]
        return values
