"""A sample of the rules that a table can choose, worked out from the fields of `Rules`."""

import itertools
from contextlib import suppress
from random import Random

from msgspec.structs import fields

from durak_online.domain.common.refusals import Refusal
from durak_online.domain.game.rules import DECK_OPTIONS, MAX_PLAYERS, MIN_PLAYERS, Rules

NUMBERS = {"deck_size": DECK_OPTIONS, "max_players": range(MIN_PLAYERS, MAX_PLAYERS + 1)}
SETS_FOR_EACH_CHOICE = 4


def _choices(field):
    if field.type is bool:
        return field.default, not field.default
    return NUMBERS[field.name] if field.type is int else field.type


# The deal chooses the revision.
OPTIONS = {field.name: _choices(field) for field in fields(Rules) if field.name != "revision"}


def _playable():
    for chosen in itertools.product(*OPTIONS.values()):
        with suppress(Refusal):
            yield Rules(**dict(zip(OPTIONS, chosen, strict=True)))


def _sample():
    """There are thousands, so each choice of each option is given a few at random. Any slice is well mixed."""
    rng, playable, sample = Random(1), list(_playable()), []
    for name, choices in OPTIONS.items():
        for choice in choices:
            sample += rng.sample([each for each in playable if getattr(each, name) == choice], SETS_FOR_EACH_CHOICE)
    rng.shuffle(sample)
    return sample


EVERY_RULE_SET = _sample()
