"""The strong bot's search on 36 cards. While more than two are in the game, it asks the networks for a crowd."""

from collections.abc import Iterable
from typing import Final

import numpy as np
from typing_extensions import override

from durak_online.domain.bots.crowd_network import trained_for_crowds
from durak_online.domain.bots.crowds import Crowds, between, finished
from durak_online.domain.bots.duels import Ints, size
from durak_online.domain.bots.features import Floats
from durak_online.domain.bots.network_search import NetworkSearch, as_duel_sets
from durak_online.domain.bots.search import Choice, Search
from durak_online.domain.bots.world import World
from durak_online.domain.game.rules import MAX_PLAYERS, Rules

# What it counts as, in search steps, when the networks finish a bout and judge the position.
CROWD_STEPS: Final = 5
MOST_GUESSES: Final = 96
# The networks misjudge small endings, so these are played on. The fewer the cards, the more that counts.
FEW_CARDS: Final = 14
FEWEST_CARDS: Final = 6
FURTHER_BOUTS: Final = 3


def search_for(rules: Rules) -> type[Search]:
    return CrowdSearch if rules.deck_size == 36 and not rules.teams else Search


class CrowdSearch(NetworkSearch):
    @override
    def best_in_guesses(self, choices: list[Choice]) -> Choice:
        if self._is_duel or len(choices) == 1:
            return super().best_in_guesses(choices)
        # NumPy is quick only on many positions at a time, so all guesses go in one batch.
        guesses = min(MOST_GUESSES, 1 + int(self._steps_left / CROWD_STEPS / len(choices)))
        chances = self.chances(choices, guesses)
        return max(choices, key=chances.__getitem__)

    @override
    def chances(self, choices: list[Choice], guesses: int) -> dict[Choice, float]:
        if self._is_duel:
            return super().chances(choices, guesses)
        known = sum(holding.known for holding in self._memory.holdings.values())
        deals = [self._memory.guess(self._rng) for _ in range(1 if self._memory.is_certain else guesses)]
        bouts, stocks = as_crowds([self._after(choice, cards) for choice in choices for cards in deals], known)
        risks = self._risks(bouts, stocks, FURTHER_BOUTS).reshape(len(choices), -1)
        return dict(zip(choices, (1 - risks.mean(axis=1)).tolist(), strict=True))

    def _risks(self, bouts: Crowds, stocks: Ints, further: int) -> Floats:
        """Gives our risk in each bout. The networks play it out, each seat from what it knows, and judge the end."""
        networks = trained_for_crowds()
        ends = finished(bouts, networks.best_moves)
        positions, drawn = between(ends, stocks)
        risks, cards = networks.risks(positions)[self._seat], size(drawn.hands).sum(axis=0)
        if not self._public.rules.draws:
            risks = np.where(cards, risks, ends.defender == self._seat)
        rows = np.flatnonzero((cards <= FEW_CARDS) & (size(drawn.playing) > 2) & (drawn.hands[self._seat] != 0))
        if further and len(rows) and not self._must_stop():
            later = self._risks(drawn.pick(rows), stocks[rows], further - 1)
            risks[rows] += np.minimum(1, FEWEST_CARDS / cards[rows]) * (later - risks[rows])
        return np.asarray(risks)


def as_crowds(worlds: list[World], known: int) -> tuple[Crowds, Ints]:
    """Packs worlds of one position into bouts and stocks, as `between` takes them.

    From here on nobody shows a trump, and an attack that is transferred follows the usual rules.
    """
    sets = as_duel_sets([[*world.hands, world.table, world.unbeaten, known] for world in worlds]).T
    hands, (table, unbeaten, seen) = sets[:MAX_PLAYERS], sets[MAX_PLAYERS:]
    cards = as_duel_sets([[0, *world.stock[: world.stock_count]] for world in worlds])
    stocks, trump = cards.cumsum(axis=1), cards[:, :2].sum(axis=1)
    *seats, space, taking = np.array([_numbers_of(world) for world in worlds]).T
    playing = np.full_like(table, _group(worlds[0].circles[0]))
    has_transfers = np.full_like(table, worlds[0].rules.has_transfers)
    # A card that is being taken needs no answer.
    bout = [playing, *seats, table, unbeaten * (1 - taking), space, taking]
    return Crowds.of(np.vstack([hands, *bout, seen | trump, stocks[:, -1] ^ trump, trump, has_transfers])), stocks


def _numbers_of(world: World) -> tuple[int, ...]:
    return world.attacker, world.defender, _group(world.adders), _group(world.passed), world.space, world.taking


def _group(seats: Iterable[int]) -> int:
    return sum([1 << seat for seat in seats])
