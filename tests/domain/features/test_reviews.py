import random
from statistics import fmean

import pytest

from durak_online.domain.bots.judgement import judge
from durak_online.domain.bots.self_play import positions, seeded_deal
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.strong import strong_move
from durak_online.domain.features.reviews.decisions import Decision, Verdict, decision_at
from durak_online.domain.features.reviews.review import Review
from durak_online.domain.game.moves import PASS, TAKE
from durak_online.domain.game.rules import Rules, Variant
from tests.domain.bots.samples import movers, unruly_game
from tests.support.reviews import with_a_blunder
from tests.support.rule_sets import EVERY_RULE_SET


def decided(frame, played, best):
    return Decision(frame, TAKE, PASS, played, best, False)


def review_of(steps, seat):
    own = [(frame, *step) for frame, step in enumerate(steps) if step[0].seat == seat and len(step[0].legal_moves) > 1]
    return Review(1, tuple(decision_at(frame, sight, move, judge(sight, move)) for frame, sight, move in own))


@pytest.mark.parametrize(
    ("played", "verdict"),
    [(0.35, "BEST"), (0.349, "GOOD"), (0.301, "GOOD"), (0.3, "INACCURACY"), (0.201, "INACCURACY"), (0.2, "MISTAKE")],
)
def test_a_verdict_goes_by_the_chance_lost(played, verdict):
    assert decided(0, played, 0.35).verdict == verdict


def test_the_turning_point_is_the_last_of_the_dearest_mistakes_and_never_an_inaccuracy():
    decisions = decided(1, 0.4, 0.5), decided(2, 0, 1), decided(3, 0, 1), decided(4, 0, 0.5)

    assert Review(1, decisions).turning_point.frame == 3
    assert Review(1, decisions[:1]).turning_point is None


@pytest.mark.parametrize("variant", Variant)
def test_a_planted_blunder_in_a_solved_endgame_is_the_turning_point(variant):
    plots = (with_a_blunder(seeded_deal(Rules(variant, 36, 2), f"blunder {number}")) for number in range(30))
    plot = next(filter(None, plots))

    point = review_of(plot.steps, plot.seat).turning_point

    assert (point.frame, point.cost, point.is_certain) == (plot.frame, 1, True)


@pytest.fixture(scope="module")
def own_games():
    """The steps of each game that the strong bot played against itself."""
    games = []

    def noted(sight, rng):
        games[-1].append((sight, strong_move(sight, rng)))
        return games[-1][-1][1]

    for number in range(8):
        games.append([])
        list(positions(seeded_deal(Rules(max_players=2), f"own {number}"), [noted] * 2, random.Random(number)))
    return games


@pytest.mark.slow
def test_the_strong_bots_own_games_get_almost_no_mistake(own_games):
    reviews = [review_of(steps, seat) for steps in own_games for seat in (0, 1)]
    verdicts = [decision.verdict for review in reviews for decision in review.decisions]

    assert len(verdicts) > 400
    assert verdicts.count(Verdict.MISTAKE) <= len(verdicts) / 100


@pytest.mark.slow
def test_late_in_the_stock_the_two_sides_chances_add_up_to_about_one(own_games):
    late = [[step for step in steps if 2 <= step[0].stock_count <= 12] for steps in own_games]
    reviews = [review_of(steps, seat) for steps in late for seat in (0, 1)]

    chances = [fmean(decision.chance_played for decision in review.decisions) for review in reviews]

    assert 2 * fmean(chances) == pytest.approx(1, abs=0.1)


def test_any_legal_move_can_be_judged_under_any_rules():
    rng = random.Random(1)
    for rules in [Rules(max_players=2), Rules(max_players=4), *EVERY_RULE_SET[::5]]:
        for game, history in list(unruly_game(rules, 8, leaving=0.02))[::19]:
            sight = sight_of(game, rng.choice(movers(game)), history)
            played = rng.choice(sight.legal_moves)

            decision = decision_at(0, sight, played, judge(sight, played))

            assert 0 <= decision.chance_played <= decision.chance_best <= 1
            assert (decision.best == played) == (decision.verdict is Verdict.BEST)
