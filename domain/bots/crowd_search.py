"""The strong bot's search on 36 cards. While more than two are in the game, it asks the networks for a crowd."""

from collections.abc import Iterable
from typing import Final

import numpy as np
from typing_extensions import override

from durak_online.domain.bots.crowd_network import trained_for_crowds
from durak_online.domain.bots.crowds import Crowds, between, finished
from durak_online.domain.bots.duels import Ints
from durak_online.domain.bots.features import Floats
from durak_online.domain.bots.network import MERIT_OF_A_WIN
from durak_online.domain.bots.network_search import NetworkSearch, as_duel_sets
from durak_online.domain.bots.search import Choice, Search
from durak_online.domain.bots.world import World
from durak_online.domain.game.moves import MoveKind
from durak_online.domain.game.rules import MAX_PLAYERS, Rules

# What it counts as, in search steps, when the networks finish a bout and judge the position.
CROWD_STEPS: Final = 5
MOST_GUESSES: Final = 96
# A move is not searched if at a glance it gives up more than this of the best one's chance.
MARGIN: Final = 0.05
# The share that the glance keeps in a move's chance. It is rougher than the search, but owes nothing to lucky guesses.
GLANCE_SHARE: Final = 0.3


def search_for(rules: Rules) -> type[Search]:
    return CrowdSearch if rules.deck_size == 36 and not rules.teams else Search


class CrowdSearch(NetworkSearch):
    @override
    def best_in_guesses(self, choices: list[Choice]) -> Choice:
        if self._is_duel:
            return super().best_in_guesses(choices)
        losses = self._losses_at_a_glance(choices)
        rows = np.flatnonzero(losses <= MARGIN)
        choices = [choices[row] for row in rows]
        if len(choices) == 1 or self._must_stop():
            return choices[losses[rows].argmin()]
        guesses = min(MOST_GUESSES, 1 + int(self._steps_left / CROWD_STEPS / len(choices)))
        return choices[self._crowd_chances(choices, guesses, losses[rows]).argmax()]

    @override
    def chances(self, choices: list[Choice], guesses: int) -> dict[Choice, float]:
        if self._is_duel:
            return super().chances(choices, guesses)
        found = self._crowd_chances(choices, guesses, self._losses_at_a_glance(choices)).clip(0, 1)
        return dict(zip(choices, found.tolist(), strict=True))

    def _losses_at_a_glance(self, choices: list[Choice]) -> Floats:
        """Estimates with no search how much of the best move's chance each move gives up.

        All are 0 where the networks were not taught: when an attacker need not wait, or a trump may be shown.
        """
        public = self._public
        is_early = self._seat != public.defender and public.unbeaten and not public.taking
        if is_early or any(choice and choice.kind is MoveKind.SHOW for choice in choices):
            return np.zeros(len(choices), np.float32)
        bouts, _ = self._packed([self._after(choice, self._known_cards) for choice in (None, *choices)])
        rows = np.arange(1, len(choices) + 1)
        networks = trained_for_crowds()
        merits = networks.merits(bouts.pick(0 * rows), np.full_like(rows, self._seat), bouts.pick(rows))
        return np.asarray((merits.max() - merits) / MERIT_OF_A_WIN)

    def _crowd_chances(self, choices: list[Choice], guesses: int, losses: Floats) -> Floats:
        """In each guess the networks play the bout out, each from its seat's knowledge, and judge what follows."""
        networks = trained_for_crowds()
        deals = [self._memory.guess(self._rng) for _ in range(1 if self._memory.is_certain else guesses)]
        bouts, stocks = self._packed([self._after(choice, cards) for choice in choices for cards in deals])
        ends = finished(bouts, networks.best_moves)
        positions, drawn = between(ends, stocks)
        risks = networks.risks(positions)[self._seat]
        if not self._public.rules.draws:
            risks = np.where(drawn.hands.any(axis=0), risks, ends.defender == self._seat)
        scores = 1 - risks.reshape(len(choices), -1)
        searched = scores.mean(axis=1)
        # Where all guesses agree, there is no luck to make up for.
        share = GLANCE_SHARE * losses.any() * (np.ptp(scores, axis=1) > 0)
        return np.asarray(searched + share * (searched[losses.argmin()] - losses - searched))

    def _packed(self, worlds: list[World]) -> tuple[Crowds, Ints]:
        return as_crowds(worlds, sum(holding.known for holding in self._memory.holdings.values()))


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
