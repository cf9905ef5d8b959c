"""The networks for three to six players play themselves, and the games become lessons for them."""

from collections.abc import Iterator
from typing import Final

import numpy as np

from benchmarks.training.games import Lesson
from durak_online.domain.bots.crowd_network import CrowdNetworks, of_moves, of_seats
from durak_online.domain.bots.crowds import SEATS, Crowds, after, between, finished, movers, playable
from durak_online.domain.bots.duels import DECK, RANKS, TRUMPS, Flags, Ints, size
from durak_online.domain.bots.features import Floats
from durak_online.domain.bots.network import best_of_each

# The share of games with each number of players, and with transfers.
TABLES: Final = {3: 0.22, 4: 0.48, 5: 0.15, 6: 0.15}
TRANSFER_SHARE: Final = 0.35
# The share of bouts that are played loosely, so that the networks also meet what follows bad moves.
LOOSE_SHARE: Final = 0.12
# The scale of the noise that is added to the merits of moves: in a loose bout, and to pick two for comparison.
LOOSENESS: Final = 0.5
# The lambda of TD(lambda): how much of a position's label comes from beyond the next position.
LOOKAHEAD: Final = 0.5
# The share of decisions in which two moves are compared.
COMPARED_SHARE: Final = 0.2
# A longer game is going round in circles.
MOST_BOUTS: Final = 30
_CARDS: Final = 1 << np.arange(4 * RANKS)


class CrowdPlay:
    def __init__(self, networks: CrowdNetworks, rng: np.random.Generator) -> None:
        self._networks, self._rng = networks, rng

    def lessons(self, count: int) -> Iterator[Lesson]:
        """From so many new games. A position's label is a seat's chance of ending as the durak."""
        decisions: list[Ints] = []
        # The risks that each game's next bout leads to. After a loose one they say nothing.
        later = np.full((len(SEATS), count), np.nan, np.float32)
        for games, is_loose, positions in reversed(list(self._play(count, decisions))):
            labels, estimates = later[:, games], self._networks.risks(positions)
            seats, rows = np.nonzero(positions.playing >> SEATS & ~np.isnan(labels))
            networks, features = of_seats(positions.pick(rows), seats)
            yield Lesson(networks, features[None], labels[seats, rows])
            risks = np.where(np.isnan(labels), estimates, LOOKAHEAD * labels + (1 - LOOKAHEAD) * estimates)
            later[:, games] = np.where(is_loose, np.nan, risks)
        yield self._about_moves(Crowds.of(np.concatenate(decisions, axis=1)))

    def _deal(self, players: Ints, has_transfers: Ints) -> tuple[Crowds, Ints]:
        """Gives the first bouts of new games, and their stocks."""
        trump, none = self._rng.choice(_CARDS[_CARDS & TRUMPS != 0], len(players)), np.zeros_like(players)
        stocks = self._stacked(DECK ^ trump, trump)
        # Everyone draws a hand, as if after a bout that left them none.
        empty = Crowds(SEATS * none, *[none] * (len(Crowds._fields) - 1))._replace(
            playing=(1 << players) - 1,
            defender=self._rng.integers(players),
            known=trump,
            stock=DECK ^ trump,
            trump=trump,
            has_transfers=has_transfers,
        )
        return between(empty, stocks)[1], stocks

    def _play(self, count: int, decisions: list[Ints]) -> Iterator[tuple[Ints, Flags, Crowds]]:
        """Plays until two are left. Gives the games of each bout, whether it was loose, and the positions after it."""

        def noting(bouts: Crowds, mover: Ints, moves: Ints) -> Ints:
            decisions.append(np.vstack(bouts.pick(np.flatnonzero(self._rng.random(len(mover)) < COMPARED_SHARE))))
            return self._networks.best_moves(bouts, mover, moves)

        players = self._rng.choice(list(TABLES), count, p=list(TABLES.values()))
        games, (bouts, stocks) = np.arange(count), self._deal(players, 1 * (self._rng.random(count) < TRANSFER_SHARE))
        for _ in range(MOST_BOUTS):
            is_loose, ends = self._rng.random(len(games)) < LOOSE_SHARE, np.vstack(bouts)
            for rows, player in ((is_loose, self._loose_moves), (~is_loose, noting)):
                ends[:, rows] = np.vstack(finished(bouts.pick(np.flatnonzero(rows)), player))
            positions, bouts = between(Crowds.of(ends), stocks[games])
            yield games, is_loose, positions
            going = np.flatnonzero((size(bouts.playing) > 2) & bouts.hands.any(axis=0))
            games, bouts = games[going], bouts.pick(going)

    def _about_moves(self, bouts: Crowds) -> Lesson:
        """Each move is played on to the end of its bout with the true cards, and the position there is judged."""
        bouts = bouts.pick(np.flatnonzero(size(playable(bouts, movers(bouts))) + (bouts.table != 0) > 1))
        mover, stocks, features, risks = movers(bouts), self._stacked(bouts.stock, bouts.trump), [], []
        rows, moves, merits = self._loose_merits(bouts, mover, playable(bouts, mover))
        for _ in range(2):
            best = best_of_each(rows, merits)
            merits[best] = -np.inf
            then = after(bouts, mover, moves[best])
            positions, _ = between(finished(then, self._networks.best_moves), stocks)
            risks.append(self._networks.risks(positions)[mover, np.arange(len(mover))])
            networks, own = of_moves(bouts, mover, then)
            features.append(own)
        return Lesson(networks, np.array(features), (1 + risks[1] - risks[0]) / 2)

    def _loose_merits(self, bouts: Crowds, mover: Ints, moves: Ints) -> tuple[Ints, Ints, Floats]:
        rows, each, merits = self._networks.scored_choices(bouts, mover, moves)
        return rows, each, merits + self._rng.gumbel(0, LOOSENESS, len(rows)).astype(np.float32)

    def _loose_moves(self, bouts: Crowds, mover: Ints, moves: Ints) -> Ints:
        rows, each, merits = self._loose_merits(bouts, mover, moves)
        return each[best_of_each(rows, merits)]

    def _stacked(self, stock: Ints, trump: Ints) -> Ints:
        """Shuffled, as `between` takes them."""
        cards = stock[:, None] & _CARDS
        order = np.argsort(self._rng.random(cards.shape) + (cards == 0))
        return np.column_stack([0 * trump, trump, np.take_along_axis(cards, order[:, :-1], axis=1)]).cumsum(axis=1)
