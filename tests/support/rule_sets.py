"""Every set of rules that a table can choose, worked out from the fields of `Rules`."""

import itertools
from contextlib import suppress

from msgspec.structs import fields

from durak_online.domain.common.refusals import Refusal
from durak_online.domain.game.rules import DECK_OPTIONS, MAX_PLAYERS, MIN_PLAYERS, Rules

NUMBERS = {"deck_size": DECK_OPTIONS, "max_players": range(MIN_PLAYERS, MAX_PLAYERS + 1)}


def _choices(field):
    if field.type is bool:
        return field.default, not field.default
    return NUMBERS[field.name] if field.type is int else field.type


def _every_rule_set():
    # The deal chooses the revision.
    options = {field.name: _choices(field) for field in fields(Rules) if field.name != "revision"}
    for chosen in itertools.product(*options.values()):
        with suppress(Refusal):
            yield Rules(**dict(zip(options, chosen, strict=True)))


EVERY_RULE_SET = list(_every_rule_set())
