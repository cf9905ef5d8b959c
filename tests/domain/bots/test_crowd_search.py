import random

import numpy as np
import pytest

from durak_online.domain.bots import crowds
from durak_online.domain.bots.crowd_network import of_moves, trained_for_crowds
from durak_online.domain.bots.crowd_search import as_crowds, search_for
from durak_online.domain.bots.memory import Memory
from durak_online.domain.bots.self_play import positions, seeded_deal
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import normal_move
from durak_online.domain.bots.strong import strong_move
from durak_online.domain.bots.world import World
from durak_online.domain.game.position import Outcome
from durak_online.domain.game.rules import Rules, Variant
from tests.support.notation import position


def chances(game, seat, guesses=24):
    sight = sight_of(game, seat, start=game)
    search = search_for(game.rules)(sight, Memory(sight), random.Random(1), 1, lambda: False)
    return {str(move): chance for move, chance in search.chances(list(sight.legal_moves), guesses).items()}


def test_going_out_while_others_hold_cards_is_a_sure_escape():
    assert chances(position(trump="H", hands=["6S", "7C 8C", "9D 10D"]), 0) == {"ATTACK 6S": 1}


def test_a_small_ending_is_played_out():
    """The attacker escapes if the defender has the six, and loses if they have the king."""
    game = position(trump="H", hands=["7S 7D", "KH", "6C"])

    assert chances(game, 0, guesses=400) == pytest.approx({"ATTACK 7S": 0.5, "ATTACK 7D": 0.5}, abs=0.06)


@pytest.mark.parametrize(("draws", "expected"), [(True, 0.5), (False, 0)])
def test_a_defender_who_goes_out_with_everyone_else_draws_or_loses(draws, expected):
    game = position(trump="H", hands=["6D", "AH KH QH", "6C"], table="6S", draws=draws)

    assert chances(game, 1)["DEFEND QH 6S"] == expected


def test_the_weakest_hand_runs_the_greatest_risk():
    game = position(trump="H", hands=["AH KH QS", "6S 7C 8D 9S 10C", "QH JH AS", "10H AD"])

    risks = trained_for_crowds().risks(as_crowds([World.of(game)], 0)[0])[:, 0]

    assert risks.sum() == pytest.approx(1)
    assert risks[1] > 0.7
    assert list(risks[4:]) == [0, 0]


def test_a_move_is_judged_without_the_cards_that_its_player_cannot_see():
    game = seeded_deal(Rules(), "unseen")
    sight = sight_of(game, game.bout.attacker)
    memory, rng = Memory(sight), random.Random(1)
    bouts, _ = as_crowds([World.seen_from(sight).with_cards(*memory.guess(rng)) for _ in range(5)], 0)
    mover = crowds.movers(bouts)
    hand = bouts.hand_of(mover)

    _, features = of_moves(bouts, mover, crowds.after(bouts, mover, hand & -hand))

    assert len(np.unique(bouts.hands, axis=1).T) == 5
    assert len(np.unique(features, axis=1).T) == 1


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.slow
def test_the_strong_bot_is_seldom_the_durak_among_amateurs(variant):
    lost = 0
    for number in range(30):
        deal, seat = divmod(number, 3)
        bots = [strong_move if other == seat else normal_move for other in range(3)]
        *_, (end, _) = positions(seeded_deal(Rules(variant, 36, 3), f"amateurs {deal}"), bots, random.Random(number))
        lost += end.results[seat].outcome is Outcome.DURAK

    assert lost <= 4
