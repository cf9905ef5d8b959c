from statistics import fmean

import pytest

from durak_online.domain.bots.bits import TRUMPS
from durak_online.domain.bots.duels import Positions
from durak_online.domain.bots.network import WEIGHTS_FILES, trained
from durak_online.domain.bots.network_search import as_duel_sets
from durak_online.domain.game.rules import Variant
from tests.domain.bots.samples import DECK, solved_leads


def attackers_chances(positions, variant=Variant.CLASSIC):
    return trained(variant).attackers_chances(Positions(*as_duel_sets(positions).T))


def test_the_weights_are_small():
    files = set(WEIGHTS_FILES[Variant.CLASSIC].parent.glob("*.npz"))

    assert files > set(WEIGHTS_FILES.values())
    assert sum(file.stat().st_size for file in files) < 2_000_000


@pytest.mark.parametrize("variant", Variant)
def test_it_agrees_with_the_solver_on_most_endgames(variant):
    hands, exact = solved_leads(200, cards=8, variant=variant)

    assert fmean(abs(a - b) for a, b in zip(attackers_chances(hands, variant), exact, strict=True)) < 0.15


def test_two_who_go_out_together_draw_or_else_the_last_defender_loses():
    both_out = Positions(*as_duel_sets([[0, 0, 0, 0]]).T)

    assert [trained(Variant.CLASSIC).attackers_chances(both_out, draws=draws)[0] for draws in (True, False)] == [0.5, 0]


@pytest.mark.parametrize("variant", Variant)
def test_while_the_stock_lasts_it_favours_whoever_has_the_trumps(variant):
    trump, *good = [card for card in DECK if card & TRUMPS][2:]
    good, poor = sum(good), sum(DECK[:6])
    stock = sum(DECK) - good - poor - trump

    winning, losing = attackers_chances([(good, poor, stock, trump), (poor, good, stock, trump)], variant)

    assert winning > 0.8 > 0.2 > losing
