"""Bots. Each decides from a `Sight`, which holds only what a person in its seat would know."""

import random

from durak_online.domain.bots.simple import easy_move, normal_move
from durak_online.domain.moves import Move
from durak_online.domain.sight import Sight
from durak_online.domain.users import BotLevel

__all__ = ["choose_move"]


def choose_move(level: BotLevel, sight: Sight, rng: random.Random) -> Move:
    """One of `sight.legal_moves`. Instant, except for `STRONG`, which a server runs elsewhere."""
    move = easy_move(sight, rng) if level is BotLevel.EASY else normal_move(sight)
    return move or sight.legal_moves[0]
