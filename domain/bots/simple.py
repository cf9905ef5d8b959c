"""The players that neither remember nor search. None means waiting for the defender to answer."""

import random
from collections import Counter
from typing import Final

from durak_online.domain.bots.sight import Sight
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.cards import Card, Rank
from durak_online.domain.game.moves import PASS, TAKE, Move, MoveKind

# How often each plays at random, where it does so at all.
EASY_WHIM: Final = 0.4
NORMAL_WHIM: Final = 0.2
# With more cards than this in the stock, an amateur saves the high ones for later.
LONG_STOCK: Final = 6


def greedy_move(sight: Sight) -> Move | None:
    """The baseline: the cheapest legal card, a transfer if possible, and a take only when forced.

    It never adds or transfers with a trump while the stock lasts. It shows one rather than defend.
    """
    if sight.bout.phase is Phase.OPENING:
        return sight.legal_moves[0]
    for move, card in _options(sight, MoveKind.TRANSFER) + _options(sight, MoveKind.ATTACK):
        if not (sight.stock_count and _is_trump(sight, card)):
            return move
    defences = _shows(sight) or _cheapest_defences(sight)
    return defences[0] if defences else _without_a_card(sight)


def easy_move(sight: Sight, rng: random.Random) -> Move | None:
    """Often plays any card that fits or forgets to add one, but never takes what it could beat."""
    if rng.random() >= EASY_WHIM:
        return greedy_move(sight)
    return rng.choice([move for move in sight.legal_moves if move != TAKE] or [TAKE])


def normal_move(sight: Sight, rng: random.Random) -> Move | None:
    """Sheds low cards and pairs, and saves trumps and high cards for the end."""
    if sight.bout.phase is Phase.OPENING:
        return _lead(sight, rng)
    if sight.seat == sight.bout.defender:
        return _defend(sight)
    for move, card in _options(sight, MoveKind.ATTACK):
        if _can_spare(sight, card):
            return move
    return _without_a_card(sight)


def _lead(sight: Sight, rng: random.Random) -> Move:
    # Three players who always lead their lowest card can hand it round the table for ever.
    crowded = len(sight.card_counts) - len(sight.results) > 2
    if crowded and not sight.stock_count and rng.random() < NORMAL_WHIM:
        leads = _options(sight, MoveKind.ATTACK)
        return rng.choice([move for move, card in leads if not _is_trump(sight, card)] or [leads[0][0]])
    plain = Counter(card.rank for card in sight.hand if not _is_trump(sight, card))
    if not plain:
        return sight.legal_moves[0]
    # Each further card of a rank makes up for two steps in rank.
    rank = min(plain, key=lambda rank: rank - 2 * plain[rank])
    return next(move for move, card in _options(sight, MoveKind.ATTACK) if card.rank is rank)


def _defend(sight: Sight) -> Move:
    defences, shows = _cheapest_defences(sight), _shows(sight)
    for move, card in _options(sight, MoveKind.TRANSFER):
        if not _is_trump(sight, card) or not (defences or shows) or not sight.stock_count:
            return move
    if shows:
        return shows[0]
    if not defences:
        return TAKE
    dear = any(move.card and _is_trump(sight, move.card) and move.card.rank >= Rank.KING for move in defences)
    if dear and sight.stock_count > LONG_STOCK and len(sight.bout.pairs) == 1:
        return TAKE
    return defences[0]


def _can_spare(sight: Sight, card: Card) -> bool:
    is_gift = sight.bout.phase is Phase.TAKING
    if _is_trump(sight, card):
        goes_out = len(_options(sight, MoveKind.ATTACK)) == len(sight.hand)
        return not sight.stock_count and (goes_out or not is_gift)
    return card.rank < Rank.ACE or not is_gift or sight.stock_count <= LONG_STOCK


def _cheapest_defences(sight: Sight) -> list[Move]:
    """A defence for every unbeaten card, cheapest card first. Empty if the hand cannot beat them all."""
    unbeaten = sight.bout.unbeaten
    defences = []
    for card in sight.hand:
        if targets := [target for target in unbeaten if card.beats(target, sight.trump.suit)]:
            hardest = max(targets, key=lambda target: (_is_trump(sight, target), target.index))
            unbeaten.remove(hardest)
            defences.append(Move(MoveKind.DEFEND, card, hardest))
    return [] if unbeaten or sight.seat != sight.bout.defender else defences


def _options(sight: Sight, kind: MoveKind) -> list[tuple[Move, Card]]:
    return [(move, move.card) for move in sight.legal_moves if move.kind is kind and move.card]


def _shows(sight: Sight) -> list[Move]:
    return [move for move, _ in _options(sight, MoveKind.SHOW)]


def _without_a_card(sight: Sight) -> Move | None:
    return sight.legal_moves[-1] if sight.legal_moves[-1] in (TAKE, PASS) else None


def _is_trump(sight: Sight, card: Card) -> bool:
    return card.suit is sight.trump.suit
