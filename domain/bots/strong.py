"""The bots that remember and search. None means waiting for the defender, which only a seat that is not awaited can do.

`effort` scales the work. The same `sight` and seed give the same move, unless `must_stop` cuts in.
"""

import random
from collections.abc import Callable
from typing import Final

from durak_online.domain.bots.crowd_search import search_for
from durak_online.domain.bots.memory import Memory
from durak_online.domain.bots.search import Choice, Search, choices_of
from durak_online.domain.bots.sight import Sight
from durak_online.domain.bots.simple import easy_move, normal_move

MustStop = Callable[[], bool]

SKILLED_EFFORT: Final = 0.01


def _never() -> bool:
    return False


def strong_move(sight: Sight, rng: random.Random, effort: float = 1.0, must_stop: MustStop = _never) -> Choice:
    return _searched_move(search_for(sight.rules), sight, rng, effort, must_stop)


def skilled_move(sight: Sight, rng: random.Random, effort: float = 1.0, must_stop: MustStop = _never) -> Choice:
    """Plays like an amateur while the stock lasts. Then it counts the cards, and looks a short way ahead."""
    if sight.stock_count:
        return normal_move(sight, rng)
    return _searched_move(Search, sight, rng, SKILLED_EFFORT * effort, must_stop)


def former_move(sight: Sight, rng: random.Random) -> Choice:
    """Plays by the strong bot's search with no network. It is a yardstick for the arena."""
    return _searched_move(Search, sight, rng, 1.0, _never)


def closer_move(sight: Sight, rng: random.Random) -> Choice:
    """Plays an endgame as good as the strong bot's. It is a yardstick for the arena."""
    return normal_move(sight, rng) if sight.stock_count else former_move(sight, rng)


def _searched_move(kind: type[Search], sight: Sight, rng: random.Random, effort: float, must_stop: MustStop) -> Choice:
    choices = choices_of(sight)
    if len(choices) == 1:
        return choices[0]
    memory = Memory(sight)
    if memory.is_circling:
        return easy_move(sight, rng)
    search = kind(sight, memory, rng, effort, must_stop)
    return search.best_in_guesses(search.best_in_endgame(choices) if search.is_endgame else choices)
