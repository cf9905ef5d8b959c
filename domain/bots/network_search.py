"""The search for the game that the networks know. It asks them wherever two players are left."""

from typing import Final

import numpy as np
from numpy.typing import ArrayLike
from typing_extensions import override

from durak_online.domain.bots.duels import RANKS, Bouts, Ints, between, finished
from durak_online.domain.bots.features import Floats
from durak_online.domain.bots.lookahead import Lookahead
from durak_online.domain.bots.network import MERIT_OF_A_WIN, Networks, trained
from durak_online.domain.bots.search import (
    SOLVER_STEPS,
    Choice,
    Search,
    best_of,
)
from durak_online.domain.bots.tells import DECK_BITS, flags_of, guesses_at
from durak_online.domain.bots.world import World
from durak_online.domain.game.moves import MoveKind

# What it counts as, in search steps, when the networks finish a bout and judge the position.
DUEL_STEPS: Final = 4
# While the stock lasts: the share of guesses in which the rival plays greedily, and what each surprise leaves of it.
GREEDY_SHARE: Final = 0.85
GREEDY_KEPT: Final = 0.5
GLANCE_SHARE: Final = 0.4
MARGIN: Final = 0.06
CERTAIN_MARGIN: Final = 0.5
GUESSES_AT_ONCE: Final = 48
DUEL_CONFIDENCE: Final = 2.0
NEGLIGIBLE: Final = 0.002
DEPTH: Final = 2
WIDTH: Final = 60

# The bit in `duels` of each of `DECK_BITS`.
_DUEL_BITS: Final = np.array(
    [1 << 4 * rank + suit for suits in ((0, 1, 2), (3,)) for rank in range(RANKS) for suit in suits]
)


class NetworkSearch(Search):
    @property
    def _is_duel(self) -> bool:
        return len(self._public.circles[self._seat]) == 2

    @property
    def _rival(self) -> int:
        return self._public.circles[self._seat][1]

    @property
    def _networks(self) -> Networks:
        return trained(self._public.rules.variant)

    @override
    def best_in_guesses(self, choices: list[Choice]) -> Choice:
        """Picks a move. In a duel, only those that look nearly as good as the best are searched."""
        if not self._is_duel or len(choices) == 1:
            return super().best_in_guesses(choices)
        gains = self.gains_at_a_glance(choices)
        is_certain = self._memory.is_certain
        rows = np.flatnonzero(gains >= gains.max() - (CERTAIN_MARGIN if is_certain else MARGIN))
        scores = np.zeros((len(rows), 0))
        while len(rows) > 1:
            guesses = max(2, min(GUESSES_AT_ONCE, int(self._steps_left / DUEL_STEPS / len(rows))))
            scores = np.hstack([scores, self._duel_scores([choices[row] for row in rows], guesses, gains[rows])])
            gaps = scores[scores.sum(axis=1).argmax()] - scores
            is_done = is_certain or self._steps_left <= 0 or self._must_stop()
            doubt = 0 if is_done else DUEL_CONFIDENCE * gaps.std(axis=1) / np.sqrt(gaps.shape[1]) - NEGLIGIBLE
            kept = gaps.mean(axis=1) < doubt
            kept[scores.sum(axis=1).argmax()] = True
            rows, scores = rows[kept], scores[kept]
        return choices[rows[0]]

    @override
    def chances(self, choices: list[Choice], guesses: int) -> dict[Choice, float]:
        if not self._is_duel:
            return super().chances(choices, guesses)
        found = self._duel_scores(choices, guesses, self.gains_at_a_glance(choices)).mean(axis=1).clip(0, 1)
        return dict(zip(choices, found.tolist(), strict=True))

    def gains_at_a_glance(self, choices: list[Choice]) -> Floats:
        """Estimates with no search how much each move in a duel adds to our chance, against the best one.

        All are 0 where the networks were not taught: when an attacker need not wait, or a trump may be shown.
        """
        public = self._public
        is_early = self._seat != public.defender and public.unbeaten and not public.taking
        if is_early or any(choice and choice.kind is MoveKind.SHOW for choice in choices):
            return np.zeros(len(choices), np.float32)
        bouts = self._bouts_after([None, *choices])
        merits = self._networks.merits_of_reaching(*(bouts.pick(np.arange(1, len(choices) + 1) * n) for n in (0, 1)))
        return (merits - merits.max()) / MERIT_OF_A_WIN

    @override
    def likeliest_first(self, choices: list[Choice]) -> list[Choice]:
        return [choices[row] for row in np.argsort(-self.gains_at_a_glance(choices), kind="stable")]

    @override
    def best_in_endgame(self, choices: list[Choice]) -> list[Choice]:
        """Picks an endgame move. It hopes for greedy play only where best play is known to deny it a win."""
        solved = self.solved(self.likeliest_first(choices))
        choices = best_of(choices, solved)
        if len(choices) > 1 and all(choice in solved for choice in choices):
            return best_of(choices, self.solved(choices, SOLVER_STEPS / 2, greedy_rival=True))
        return choices

    def _duel_scores(self, choices: list[Choice], guesses: int, gains: Floats) -> Floats:
        """Gives our chance after each choice, by row, in each of some new guesses."""
        starts, greedy_share = self._bouts_after(choices), self._greedy_share()
        is_defender = self._seat == self._public.defender
        greedy = round(guesses * greedy_share)
        hidden, stocks = self._guessed(1, 0) if self._memory.is_certain else self._guessed(guesses, greedy)
        rows, columns = np.divmod(np.arange(len(choices) * len(hidden)), len(hidden))
        bouts, stocks = starts.pick(rows), stocks[columns]
        # The rival's hidden cards are those of one guess so far.
        change = as_duel_sets([[self._known_cards[0][self._rival] & sum(self._memory.unseen)]])[0] ^ hidden[columns]
        defends = bouts.swapped == is_defender
        bouts = bouts._replace(
            attack=bouts.attack ^ change * ~defends,
            defence=bouts.defence ^ change * defends,
            stock=stocks[:, -1] ^ bouts.trump,
        )
        if self._memory.is_certain:
            chances = Lookahead(self._networks, round(WIDTH * self._effort), self._public.rules.draws).values(
                bouts, stocks, DEPTH
            )
        else:
            self._steps_left -= DUEL_STEPS * len(rows)
            ends = finished(bouts, self._networks.best_cards, np.where(columns < greedy, not is_defender, -1))
            chances = self._networks.attackers_chances(between(ends, stocks)[0], draws=self._public.rules.draws)
            chances = np.where(ends.next_attacker, 1 - chances, chances)
        scores = (1 - chances if is_defender else chances).reshape(len(choices), -1)
        if self._memory.is_certain or not gains.any():
            return scores
        share = GLANCE_SHARE * (1 - greedy_share)
        return (1 - share) * scores + share * (scores[gains.argmax()] + (gains - gains.max())[:, None])

    def _bouts_after(self, choices: list[Choice]) -> Bouts:
        """Gives the bout after each choice, in one guess. Side 0 is whoever attacks now."""
        worlds = [self._after(choice, self._known_cards) for choice in choices]
        bouts, _ = as_bouts(worlds, sum(holding.known for holding in self._memory.holdings.values()))
        return bouts._replace(swapped=np.array([world.defender != self._public.defender for world in worlds], np.int64))

    def _guessed(self, count: int, greedy: int) -> tuple[Ints, Ints]:
        """Guesses the rival's hidden cards, and stocks as `between` takes them. The first ones fit a greedy rival."""
        holding, unseen = self._memory.holdings[self._rival], sum(self._memory.unseen)
        rng = np.random.default_rng(self._rng.getrandbits(64))
        cards = _DUEL_BITS[guesses_at(holding, unseen, count - greedy, rng)]
        deals = [self._memory.guess(self._rng) for _ in range(greedy)]
        size, stock = len(holding.unlikely), self._known_cards[1]
        hidden = cards[:, :size].sum(axis=1)
        stocks = np.zeros((count, len(stock) + 1), np.int64)
        if stock:
            stocks[:, 1] = in_duel(stock[0])
            stocks[greedy:, 2:] = cards[:, size : size + len(stock) - 1]
        if deals:
            stocks[:greedy, 1:] = in_duel([own for _, own in deals])
            hidden = np.append(as_duel_sets([[hands[self._rival] & unseen for hands, _ in deals]]), hidden)
        return hidden, stocks.cumsum(axis=1)

    def _greedy_share(self) -> float:
        rival = self._memory.holdings[self._rival]
        return GREEDY_SHARE * GREEDY_KEPT**rival.surprises if self._public.stock_count else 0


def as_duel_sets(masks: list[list[int]]) -> Ints:
    return np.asarray(flags_of(np.array(masks)) @ _DUEL_BITS)


def in_duel(cards: ArrayLike) -> Ints:
    return np.asarray(_DUEL_BITS[np.searchsorted(DECK_BITS, cards)])


def as_bouts(worlds: list[World], known: int) -> tuple[Bouts, Ints]:
    """Packs two-player worlds with stocks of one size into bouts and stocks, as `between` takes them."""
    sets = [[sum(world.hands), world.hands[world.defender], world.table, world.unbeaten, known] for world in worlds]
    hands, defence, table, unbeaten, seen = as_duel_sets(sets).T
    cards = np.array([world.stock[: world.stock_count] for world in worlds], np.int64)
    stocks = np.pad(in_duel(cards), ((0, 0), (1, 0))).cumsum(axis=1)
    trump = stocks[:, :2].sum(axis=1)
    space, taking, transfers = np.array([(w.space_to_fill, w.taking, w.rules.has_transfers) for w in worlds]).T
    # A card that is being taken needs no answer.
    unbeaten *= 1 - taking
    rest = stocks[:, -1] ^ trump, trump, transfers, 0 * transfers
    return Bouts(hands ^ defence, defence, table, unbeaten, space, taking, seen, *rest), stocks
