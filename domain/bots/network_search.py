"""The strong bot's search for two players on 36 cards. The networks play each guess's bout out, and judge its end."""

from itertools import compress
from typing import Final

import numpy as np
from numpy.typing import ArrayLike
from typing_extensions import override

from durak_online.domain.bots.duels import RANKS, Bouts, Ints, between, finished
from durak_online.domain.bots.features import Floats
from durak_online.domain.bots.lookahead import minimax
from durak_online.domain.bots.network import MERIT_OF_A_WIN, Networks, trained
from durak_online.domain.bots.search import SOLVER_STEPS, Choice, Search, best_of
from durak_online.domain.bots.tells import DECK_BITS, flags_of, guesses_at
from durak_online.domain.bots.world import World
from durak_online.domain.game.cards import HAND_SIZE
from durak_online.domain.game.moves import MoveKind

# What it counts as, in search steps, when the networks finish a bout and judge the position.
DUEL_STEPS: Final = 5
# A duel's moves meet so many new guesses at a time, until one leads the others by this many standard errors.
DUEL_GUESSES: Final = 26
DUEL_CONFIDENCE: Final = 1.5
# A move that may be better by no more than this chance is not worth more guesses.
NEGLIGIBLE: Final = 0.008
# The odds that a rival plays greedily: at first, and what each of their acts and each surprise multiplies them by.
GREEDY_ODDS: Final = 0.6
GREEDY_ACT: Final = 1.08
GREEDY_SURPRISE: Final = 0.12
# Guessed hands flatter us, and more so late in the game. Each card drawn leaves this of our odds.
ODDS_KEPT: Final = 0.988
# The lines that the minimax follows at full effort.
WIDTH: Final = 120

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
        if not self._is_duel:
            return super().best_in_guesses(choices)
        scores = np.zeros((len(choices), 0))
        while len(choices) > 1:
            guesses = max(2, min(DUEL_GUESSES, int(self._steps_left / DUEL_STEPS / len(choices))))
            scores = np.hstack([scores, self._duel_scores(choices, guesses)])
            best = int(scores.sum(axis=1).argmax())
            if self._memory.is_certain or self._steps_left <= 0 or self._must_stop():
                return choices[best]
            gaps = scores[best] - scores
            kept = gaps.mean(axis=1) + NEGLIGIBLE < DUEL_CONFIDENCE * gaps.std(axis=1) / np.sqrt(gaps.shape[1])
            kept[best] = True
            choices, scores = list(compress(choices, kept)), scores[kept]
        return choices[0]

    @override
    def chances(self, choices: list[Choice], guesses: int) -> dict[Choice, float]:
        if not self._is_duel:
            return super().chances(choices, guesses)
        chances = self._duel_scores(choices, guesses).mean(axis=1)
        if not self._memory.is_certain and self._public.stock_count:
            kept = ODDS_KEPT ** (len(DECK_BITS) - 2 * HAND_SIZE - self._public.stock_count)
            chances = kept * chances / (kept * chances + (1 - chances))
        return dict(zip(choices, chances.tolist(), strict=True))

    def gains_at_a_glance(self, choices: list[Choice]) -> Floats:
        """Estimates with no search how much each move in a duel adds to our chance, against the best one.

        All are 0 where the networks were not taught: when an attacker need not wait, or a trump may be shown.
        """
        public = self._public
        is_early = self._seat != public.defender and public.unbeaten and not public.taking
        if is_early or any(choice and choice.kind is MoveKind.SHOW for choice in choices):
            return np.zeros(len(choices), np.float32)
        bouts, _ = self._bouts_after([None, *choices])
        merits = self._networks.merits_of_reaching(*(bouts.pick(np.arange(1, len(choices) + 1) * n) for n in (0, 1)))
        return np.asarray((merits - merits.max()) / MERIT_OF_A_WIN)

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

    def _duel_scores(self, choices: list[Choice], guesses: int) -> Floats:
        """Gives our chance after each choice, by row, in each of some new guesses. With no card hidden, that is one."""
        is_defender = self._seat == self._public.defender
        if self._memory.is_certain:
            bouts, stocks = self._bouts_after(choices)
            width = round(WIDTH * self._effort)
            chances = minimax(
                bouts, self._networks, width, lambda ends: self._judged(ends, stocks[np.zeros_like(ends.table)])
            )
        else:
            self._steps_left -= DUEL_STEPS * guesses * len(choices)
            greedy = round(guesses * self._greedy_share())
            hidden, stocks = self._guessed(guesses, greedy)
            rows, columns = np.divmod(np.arange(len(choices) * guesses), guesses)
            bouts, stocks = self._bouts_after(choices)[0].pick(rows), stocks[columns]
            # The cards that turn the one guess in these bouts into each of the new ones.
            change = as_duel_sets([[self._known_cards[0][self._rival] & sum(self._memory.unseen)]])[0] ^ hidden[columns]
            rival_defends = bouts.swapped == is_defender
            bouts = bouts._replace(
                attack=bouts.attack ^ change * ~rival_defends,
                defence=bouts.defence ^ change * rival_defends,
                stock=stocks[:, -1] ^ bouts.trump,
            )
            ends = finished(bouts, self._networks.best_cards, np.where(columns < greedy, not is_defender, -1))
            chances = self._judged(ends, stocks)
        return (1 - chances if is_defender else chances).reshape(len(choices), -1)

    def _judged(self, ends: Bouts, stocks: Ints) -> Floats:
        """Gives side 0's chance after each finished bout."""
        chances = self._networks.attackers_chances(between(ends, stocks)[0], draws=self._public.rules.draws)
        return np.where(ends.next_attacker, 1 - chances, chances)

    def _bouts_after(self, choices: list[Choice]) -> tuple[Bouts, Ints]:
        """Gives the bout and the stock after each choice, in one guess. Side 0 is whoever attacks now."""
        worlds = [self._after(choice, self._known_cards) for choice in choices]
        bouts, stocks = as_bouts(worlds, sum(holding.known for holding in self._memory.holdings.values()))
        swapped = np.array([world.defender != self._public.defender for world in worlds], np.int64)
        return bouts._replace(swapped=swapped), stocks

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
        """Gives the share of guesses in which the rival plays greedily."""
        rival = self._memory.holdings[self._rival]
        odds = GREEDY_ODDS * GREEDY_ACT ** len(rival.acts) * GREEDY_SURPRISE**rival.surprises
        return odds / (1 + odds) if self._public.stock_count else 0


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
