"""Bots. Each decides from a `Sight`, which holds only what a person in its seat would know."""

import random
from typing import Final

from durak_online.domain.bots.self_play import Bot
from durak_online.domain.bots.sight import Sight
from durak_online.domain.bots.simple import easy_move, normal_move
from durak_online.domain.bots.strong import strong_move
from durak_online.domain.game.moves import Move
from durak_online.domain.people.users import BotLevel

__all__ = ["choose_move"]

_BOTS: Final[dict[BotLevel, Bot]] = {
    BotLevel.EASY: easy_move,
    BotLevel.NORMAL: normal_move,
    BotLevel.STRONG: strong_move,
}


def choose_move(level: BotLevel, sight: Sight, rng: random.Random) -> Move:
    """One of `sight.legal_moves`. Instant, except for `STRONG`, which a server runs elsewhere."""
    return _BOTS[level](sight, rng) or sight.legal_moves[0]
