"""The first layer's products, several times quicker for visiting only the inputs that are not 0."""

from typing import Any, Final

import numpy as np
from typing_extensions import override

from benchmarks.training.compiling import compiled, trailing_zeros
from durak_online.domain.bots.duels import RANKS, Ints
from durak_online.domain.bots.features import SETS, STEPS, Floats
from durak_online.domain.bots.network import Networks

UNITS: Final = 96
_FIRST_STEP: Final = SETS * 2 * RANKS


class SparseNetworks(Networks):
    @override
    def _first_sums(self, features: Ints, first: Floats) -> Floats:
        return np.asarray(sums(features, first))


@compiled(_nrt=False)
def _list_inputs(features: Any, case: int, places: Any) -> int:
    """Lists an input once for each card that it counts, and only the last step that each number passes."""
    count = 0
    for number in range(SETS):
        cards = features[number, case]
        while cards:
            bit = trailing_zeros(cards)
            cards &= cards - 1
            places[count] = RANKS * (2 * number + (bit & bit >> 1 & 1)) + (bit >> 2)
            count += 1
    for number in range(len(features) - SETS):
        places[count] = _FIRST_STEP + number * STEPS + min(features[SETS + number, case], STEPS) - 1
        count += features[SETS + number, case] > 0
    return count


@compiled(fastmath=True)
def sums(features: Any, first: Any) -> Any:
    """`inputs_of(features) @ first`"""
    inputs = len(first)
    rows, places = np.zeros((inputs + 1, UNITS), np.float32), np.zeros(inputs * 2, np.uint64)
    for place in range(inputs):
        follows = place > _FIRST_STEP and (place - _FIRST_STEP) % STEPS > 0
        for unit in range(UNITS):
            rows[place, unit] = first[place, unit] + rows[place - 1 if follows else inputs, unit]
    totals = np.zeros((features.shape[1], UNITS), np.float32)
    for case in range(len(totals)):
        count = _list_inputs(features, case, places)
        # Four at a time, filled up with the row of zeros.
        places[count] = places[count + 1] = places[count + 2] = inputs
        for at in range(0, count, 4):
            a, b, c, d = places[at], places[at + 1], places[at + 2], places[at + 3]
            for unit in range(UNITS):
                totals[case, unit] += rows[a, unit] + rows[b, unit] + rows[c, unit] + rows[d, unit]
    return totals


@compiled(fastmath=True)
def slopes(features: Any, errors: Any) -> Any:
    """`inputs_of(features).T @ errors`"""
    inputs = _FIRST_STEP + (len(features) - SETS) * STEPS
    totals, places = np.zeros((inputs, UNITS), np.float32), np.zeros(inputs * 2, np.uint64)
    for case in range(len(errors)):
        for at in range(_list_inputs(features, case, places)):
            place = places[at]
            for unit in range(UNITS):
                totals[place, unit] += errors[case, unit]
    for step in range(inputs - 1, _FIRST_STEP, -1):
        if (step - _FIRST_STEP) % STEPS:
            for unit in range(UNITS):
                totals[step - 1, unit] += totals[step, unit]
    return totals
