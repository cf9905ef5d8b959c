"""Guesses a rival's hidden cards in a duel on 36 cards, from what they played and what they did not.

Each hidden card has a row of odds, with a column for each card of the deck, cheapest first. A move multiplies them by
how much likelier it is from a player who holds that card. `benchmarks/training/tells.py` fits those factors.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Final

import numpy as np
from numpy.typing import NDArray

from durak_online.domain.bots.bits import PLAIN, each_bit, mask_of
from durak_online.domain.bots.duels import RANKS, Flags, Ints
from durak_online.domain.bots.memory import Act, Holding, Play
from durak_online.domain.game.cards import Suit, deck_of

Odds = NDArray[np.float64]

FACTORS_FILE: Final = Path(__file__).with_name("tells.npz")
# Each card's bit in a `World`.
DECK_BITS: Final = np.array(each_bit(mask_of(deck_of(36), Suit.SPADES)))
# By the play, whether its card is a trump, whether the stock is short, how the held card compares, and how good it is.
SHAPE: Final = (len(Play), 2, 2, 6, 6)
_SHORT_STOCK: Final = 8
# No card is ever ruled out, since a player may do anything.
_LEAST_ODDS: Final = 1e-6
_COSTS: Final = np.concatenate([np.arange(RANKS).repeat(3), RANKS + np.arange(RANKS)])


@cache
def fitted() -> Odds:
    with np.load(FACTORS_FILE) as stored:
        return np.asarray(stored["factors"], np.float64)


def flags_of(masks: Ints | int) -> Flags:
    return np.asarray(np.asarray(masks)[..., None] & DECK_BITS != 0)


def cases_of(acts: Sequence[Act]) -> Ints:
    """Gives the place of the factor for each act and each card."""
    play, card, others, transfers, stock_count = np.array([act[:5] for act in acts], np.int64).reshape(-1, 5).T
    gap = _COSTS - np.where(card, _COSTS[np.searchsorted(DECK_BITS, card)], -1)[:, None]
    relation = np.where(flags_of(transfers), 1, flags_of(others) * (4 + gap.clip(-2, 1)))
    situation = (play[:, None], (card > PLAIN)[:, None], (stock_count <= _SHORT_STOCK)[:, None])
    return np.asarray(np.ravel_multi_index((*situation, relation, _COSTS // 3), SHAPE))


def odds_after_each(acts: Sequence[Act], factors: Odds) -> Iterator[Odds]:
    """Follows the odds of a player's hidden cards, oldest first. `factors` has a row for each act."""
    odds = np.ones((0, len(DECK_BITS)))
    for act, own, unseen in zip(acts, factors, ~flags_of(np.array([act.seen for act in acts], np.int64)), strict=True):
        odds = _resized(odds, act.hidden)
        if act.reveals:
            # Any of the rows may have been that card. Those after it move up.
            odds = odds / (odds @ unseen)[:, None]
            gone = odds[:, DECK_BITS.searchsorted(act.card)].cumsum()
            odds = odds[:-1] + (gone[:-1, None] / gone[-1]) * (odds[1:] - odds[:-1])
        odds = np.maximum(odds * own, _LEAST_ODDS)
        yield odds


def balanced(odds: Odds) -> Odds:
    """Turns odds into the chance that each row is each column, where no two rows are the same card."""
    spare = np.full(odds.shape[1], 1 - len(odds) / odds.shape[1])
    left_over = spare.sum()
    for _ in range(3):
        odds = odds / odds.sum(axis=1, keepdims=True)
        totals = odds.sum(axis=0) + spare
        odds, spare = odds / totals, spare / totals
        spare *= left_over / (spare.sum() or 1)
    return odds


def guesses_at(holding: Holding, unseen: int, count: int, rng: np.random.Generator) -> Ints:
    """Makes `count` orders of the unseen cards' columns. In each, the rival's hidden cards come first."""
    columns, hidden = np.flatnonzero(flags_of(unseen)), len(holding.unlikely)
    *_, odds = np.ones((0, len(DECK_BITS))), *odds_after_each(holding.acts, fitted().ravel()[cases_of(holding.acts)])
    places, rows = rng.random((count, len(columns))), np.arange(count)
    for row, chances in enumerate(balanced(_resized(odds, hidden)[:, columns]) if hidden else ()):
        waits = np.where(places < 0, np.inf, rng.exponential(size=places.shape) / chances)
        places[rows, waits.argmin(axis=1)] = row - hidden
    return columns[places.argsort(axis=1)]


def _resized(odds: Odds, hidden: int) -> Odds:
    """Adds a row of even odds for each card drawn."""
    return np.vstack([odds, np.ones((hidden - len(odds), len(DECK_BITS)))]) if hidden > len(odds) else odds[:hidden]
