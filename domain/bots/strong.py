"""The strong bot."""

import random
from collections.abc import Callable

from durak_online.domain.bots.simple import normal_move
from durak_online.domain.moves import Move
from durak_online.domain.sight import Sight


def strong_move(
    sight: Sight, rng: random.Random, effort: float = 1.0, must_stop: Callable[[], bool] = lambda: False
) -> Move | None:
    return normal_move(sight)
