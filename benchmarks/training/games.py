"""The networks play themselves, and the games become lessons for them."""

from collections.abc import Iterator
from typing import Final, NamedTuple

import numpy as np

from benchmarks.training import solver
from durak_online.domain.bots.duels import (
    DECK,
    RANKS,
    TRUMPS,
    Bouts,
    Flags,
    Ints,
    Positions,
    after,
    between,
    choices,
    finished,
    opened,
)
from durak_online.domain.bots.features import Floats, of_moves, of_positions
from durak_online.domain.bots.network import Networks, best_of_each
from durak_online.domain.game.cards import HAND_SIZE
from durak_online.domain.game.rules import Variant

# The share of bouts that are played loosely, so that the networks also meet what follows bad moves.
LOOSE_SHARE: Final = 0.15
# The scale of the noise that is added to the merits of moves: in a loose bout, and to pick two for comparison.
LOOSENESS: Final = 0.7
# The lambda of TD(lambda): how much of a position's label comes from beyond the next position.
LOOKAHEAD: Final = 0.6
# The share of decisions in which two moves are compared.
COMPARED_SHARE: Final = 0.15
_CARDS: Final = 1 << np.arange(4 * RANKS)


class Lesson(NamedTuple):
    """The features of a position, with the attacker's score. Or of two moves, with half of 1 plus the first's gain."""

    networks: Ints
    # By position or move, then feature, then case.
    features: Ints
    labels: Floats


class _Step(NamedTuple):
    """One bout of each game that is still going."""

    games: Ints
    is_loose: Flags
    next_attacker: Ints
    positions: Positions
    solved: Floats


class SelfPlay:
    def __init__(self, networks: Networks, variant: Variant, rng: np.random.Generator) -> None:
        self._networks, self._rng, self._memo = networks, rng, solver.new_memo(variant)
        self._has_transfers = variant is Variant.TRANSFER

    def lessons(self, count: int) -> Iterator[Lesson]:
        """From so many new games."""
        decisions: list[Bouts] = []
        steps = list(self._play(count, decisions))
        yield from self._about_positions(count, steps)
        yield from self._about_moves(Bouts(*np.concatenate(decisions, axis=1)))

    def _play(self, count: int, decisions: list[Bouts]) -> Iterator[_Step]:
        """Each game stops once it is solved."""

        def noting(bouts: Bouts) -> Ints:
            decisions.append(bouts.pick(self._rng.random(len(bouts.table)) < COMPARED_SHARE))
            return self._networks.best_cards(bouts)

        trump = self._rng.choice(_CARDS[_CARDS & TRUMPS != 0], count)
        stocks, games, known = self._stacked(DECK ^ trump, trump), np.arange(count), np.zeros_like(trump)
        deck, upper, stock = stocks[:, -1::-HAND_SIZE].T[:3]
        drawn = Positions(deck ^ upper, upper ^ stock, stock ^ trump, trump)
        while len(games):
            bouts = opened(drawn, known, np.full_like(games, self._has_transfers))
            is_loose, columns = self._rng.random(len(games)) < LOOSE_SHARE, np.array(bouts)
            for rows, player in ((is_loose, self._loose_cards), (~is_loose, noting)):
                columns[:, rows] = finished(bouts.pick(rows), player)
            ends = Bouts(*columns)
            positions, drawn = between(ends, stocks[games])
            solved = self._solved(positions)
            yield _Step(games, is_loose, ends.next_attacker, positions, solved)
            goes_on = solved == solver.UNSOLVED
            games, known, drawn = games[goes_on], (known | ends.table)[goes_on], Positions(*np.array(drawn)[:, goes_on])

    def _about_positions(self, count: int, steps: list[_Step]) -> Iterator[Lesson]:
        # For the attacker of each game's next bout. After a loose one it says nothing.
        later = np.full(count, np.nan, np.float32)
        for games, is_loose, next_attacker, positions, solved in reversed(steps):
            labels = np.where(solved == solver.UNSOLVED, later[games], solved)
            yield _lesson(positions, labels, ~np.isnan(labels))
            estimates = self._attackers_chances(positions, solved)
            scores = np.where(np.isnan(labels), estimates, LOOKAHEAD * labels + (1 - LOOKAHEAD) * estimates)
            later[games] = np.where(is_loose, np.nan, np.where(next_attacker, 1 - scores, scores))

    def _about_moves(self, bouts: Bouts) -> Iterator[Lesson]:
        """Each move is played on to the end of its bout with the true cards, and the position there is judged."""
        bouts = bouts.pick(np.bincount(choices(bouts)[0]) > 1)
        rows, cards, merits = self._loose_merits(bouts)
        stocks, features, scores = self._stacked(bouts.stock, bouts.trump), [], []
        for _ in range(2):
            best = best_of_each(rows, merits)
            merits[best] = -np.inf
            then = after(bouts, cards[best])
            ends = finished(then, self._networks.best_cards)
            positions, _ = between(ends, stocks)
            solved = self._solved(positions)
            yield _lesson(positions, solved, solved != solver.UNSOLVED)
            chances = self._attackers_chances(positions, solved)
            scores.append(np.where(ends.next_attacker == bouts.side, chances, 1 - chances))
            networks, own = of_moves(bouts, then)
            features.append(own)
        yield Lesson(networks, np.array(features), (1 + scores[0] - scores[1]) / 2)

    def _loose_merits(self, bouts: Bouts) -> tuple[Ints, Ints, Floats]:
        rows, cards = choices(bouts)
        noise = self._rng.gumbel(0, LOOSENESS, len(rows)).astype(np.float32)
        return rows, cards, self._networks.merits(bouts.pick(rows), cards) + noise

    def _loose_cards(self, bouts: Bouts) -> Ints:
        rows, cards, merits = self._loose_merits(bouts)
        return cards[best_of_each(rows, merits)]

    def _solved(self, positions: Positions) -> Floats:
        return np.asarray(solver.scores(positions.attack, positions.defence, positions.trump, self._memo))

    def _attackers_chances(self, positions: Positions, solved: Floats) -> Floats:
        return np.where(solved == solver.UNSOLVED, self._networks.attackers_chances(positions), solved)

    def _stacked(self, stock: Ints, trump: Ints) -> Ints:
        """Shuffled, as `between` takes them."""
        cards = stock[:, None] & _CARDS
        order = np.argsort(self._rng.random(cards.shape) + (cards == 0))
        return np.column_stack([0 * trump, trump, np.take_along_axis(cards, order[:, :-1], axis=1)]).cumsum(axis=1)


def _lesson(positions: Positions, labels: Floats, is_labelled: Flags) -> Lesson:
    rows = is_labelled & ~positions.is_over
    networks, features = of_positions(Positions(*np.array(positions)[:, rows]))
    return Lesson(networks, features[None], labels[rows])
