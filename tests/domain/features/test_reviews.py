import asyncio
import random
from collections import Counter
from functools import partial
from itertools import count, islice
from statistics import fmean

import pytest
from msgspec.structs import replace

from durak_online.domain.bots.endgame import LOSS, WIN
from durak_online.domain.bots.judgement import judge, search_for
from durak_online.domain.bots.memory import Memory
from durak_online.domain.bots.self_play import positions, seeded_deal
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.strong import strong_move
from durak_online.domain.features.reviews.advice import Advice, sight_at
from durak_online.domain.features.reviews.decisions import Decision, Verdict, decision_at, own_choices
from durak_online.domain.features.reviews.key_moment import KeyMoment, even_chance, key_moment_of
from durak_online.domain.features.reviews.review import Review, explained
from durak_online.domain.game.cards import deck_of
from durak_online.domain.game.moves import PASS, TAKE
from durak_online.domain.game.play import leave
from durak_online.domain.game.position import Outcome
from durak_online.domain.game.rules import Rules, Variant
from durak_online.domain.tables.replays import origin_at
from tests.domain.bots.samples import endgames, movers, unruly_game
from tests.support.notation import position
from tests.support.reviews import amateurs_replay, with_a_blunder
from tests.support.rule_sets import EVERY_RULE_SET

FLAGS = Verdict.INACCURACY, Verdict.MISTAKE


def decided(frame, played, best):
    return Decision(frame, TAKE, PASS, played, best, False)


def review_of(steps, seat):
    own = [(frame, *step) for frame, step in enumerate(steps) if step[0].seat == seat and len(step[0].legal_moves) > 1]
    return Review(1, tuple(decision_at(frame, sight, move, judge(sight)) for frame, sight, move in own))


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
            found = judge(sight)

            decisions = [decision_at(0, sight, played, found) for played in sight.legal_moves]

            if found.best is None:
                assert sight.seat not in game.awaited and not any(decisions)
            else:
                assert all(0 <= decision.chance_played <= decision.chance_best <= 1 for decision in decisions)
                assert {decision.best for decision in decisions} == {found.best_move(sight)}
                assert decisions[found.best].verdict is Verdict.BEST


def solvable_endgames():
    for variant in Variant:
        for game, history in endgames(variant, 60, 6):
            sight = sight_of(game, game.awaited[0], history)
            if Memory(sight).is_certain and len(sight.legal_moves) > 1:
                yield sight, search_for(sight.rules)(sight, Memory(sight), random.Random(1), 1, lambda: False)


def test_every_move_of_a_small_endgame_has_its_exact_worth_and_the_best_wins_where_it_can():
    wins = 0
    for sight, search in solvable_endgames():
        values = [search.solved([move])[move] for move in sight.legal_moves]

        found = judge(sight)

        assert found.chances == tuple(value != LOSS for value in values) and all(found.are_certain)
        assert values[found.best] == max(values)
        wins += values.count(WIN) > 1
    assert wins > 3


def test_a_move_that_is_proved_lost_is_neither_advised_nor_blamed_while_the_others_are_unsolved(monkeypatch):
    game = position_of("6S 7D 9C", "8S 8D 10C")
    sight = sight_of(game, 0, start=game)
    lost, *others = sight.legal_moves
    kind = search_for(sight.rules)
    monkeypatch.setattr(kind, "solved", lambda _, choices, *__: {lost: LOSS} if lost in choices else {})
    monkeypatch.setattr(kind, "chances", lambda *_: dict(zip(sight.legal_moves, (0.9, 0.68, 0.3), strict=True)))

    found = judge(sight)

    assert (found.best_move(sight), found.chances, any(found.are_certain)) == (others[0], (0.68, 0.68, 0.3), False)


def position_of(*hands):
    """An endgame in which all other cards are discarded."""
    game = position(trump="H", hands=hands)
    held = {card for hand in game.hands.values() for card in hand}
    return replace(game, discard=tuple(card for card in deck_of(36) if card not in held))


@pytest.mark.parametrize(
    ("chances", "outcome", "expected"),
    [
        # Each pair is a decision's best chance, and its chance after the move played.
        ([(0.9, 0.75), (0.1, 0.1)], "DURAK", (0, "MOVE", 0.9, 0.75)),
        ([(0.5, 0.4), (0.35, 0.35), (0.3, 0.2), (0.12, 0.08)], "DURAK", (2, "MOVE", 0.3, 0.2)),
        ([(0.5, 0.4), (0.3, 0.3), (0.2, 0.2), (0.1, 0.1)], "DURAK", (3, "CARDS", 0.1, 0)),
        ([(0.6, 0.5), (0.6, 0.6), (0.1, 0.1)], "DURAK", (1, "CARDS", 0.6, 0.1)),
        ([(0.7, 0.7)], "DURAK", (0, "CARDS", 0.7, 0)),
        ([(0.2, 0.1), (0.05, 0.05)], "DURAK", (0, "DEAL", 0.5, 0.2)),
        ([(0, 0), (0, 0)], "DURAK", (0, "DEAL", 0.5, 0)),
        ([(0.7, 0.7), (0.6, 0.6)], "LEFT", (0, "CARDS", 0.7, 0.6)),
        ([(0.7, 0.7), (0.8, 0.8)], "LEFT", None),
        ([(0.5, 0.3), (1, 1)], "OUT", (0, "MOVE", 0.5, 0.3)),
        *[([(0.3, 0.2), (0.1, 0.1), (1, 1)], outcome, None) for outcome in ("OUT", "DRAW", "ABANDONED")],
        ([], "DURAK", None),
    ],
)
def test_the_key_moment_is_the_dearest_mistake_or_else_what_cost_a_loser_most(chances, outcome, expected):
    decisions = tuple(decided(frame, played, best) for frame, (best, played) in enumerate(chances))

    assert key_moment_of(decisions, Outcome(outcome), 0.5) == (expected and KeyMoment(*expected))


def test_an_even_chance_goes_by_the_sides_that_are_in_the_game():
    four, teams = (seeded_deal(Rules(max_players=4, teams=teams), "even") for teams in (False, True))

    assert [even_chance(game) for game in (four, leave(four, 0)[0], teams)] == [0.75, 0.667, 0.5]


async def test_a_game_that_goes_on_from_a_frame_is_judged_as_that_frame_is():
    replay = amateurs_replay(Rules(Variant.TRANSFER, 36, 3), "again")
    for frame in range(0, len(replay.steps) - 1, 9):
        origin = origin_at(replay, frame)
        game, history = origin.resumed()
        seat = movers(game)[0]

        at_frame = await sight_at(replay, seat, frame, partial(asyncio.sleep, 0))

        assert judge(sight_of(game, seat, history, origin.position)) == judge(at_frame)


class Unreviewed:
    """A store with no reviews, so that advice is worked out afresh, and a thinker in this process."""

    async def review(self, _user_id, _game_id):
        return None

    async def judge(self, sight):
        return judge(sight)


def losses(rules, seed):
    """Replays with the durak of each, and that player's choices, if they had any."""
    for number in count():
        replay = amateurs_replay(rules, f"{seed} {number}")
        for player in replay.players:
            choices = list(own_choices(replay, player.seat)) if player.outcome is Outcome.DURAK else []
            if any(choices):
                yield replay, player, [(frame, *choice) for frame, choice in enumerate(choices) if choice]


@pytest.mark.slow
@pytest.mark.parametrize("half", [1, 2])
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("variant", Variant)
async def test_in_204_lost_games_each_review_has_a_key_moment_and_flags_no_advised_move(
    variant, players, half, record_property
):
    advice, causes, flagged = Advice(Unreviewed(), None, None, Unreviewed()), Counter(), 0
    for replay, durak, choices in islice(losses(Rules(variant, 36, players), f"lost {variant} {players} {half}"), 17):
        found = (decision_at(frame, sight, played, judge(sight)) for frame, sight, played in choices)
        review = explained(Review(1, tuple(filter(None, found))), replay, durak.seat)

        moment = review.key_moment
        [at_moment] = [decision for decision in review.decisions if decision.frame == moment.frame]
        assert moment.chance_after < moment.chance_before
        assert moment.cause != "MOVE" or at_moment.verdict in FLAGS
        causes[moment.cause.value] += 1
        for decision in review.decisions:
            if decision.verdict in FLAGS:
                advised = await advice.at_frame(durak.user, replay, decision.frame, partial(asyncio.sleep, 0))
                assert decision.played != advised == decision.best
                flagged += 1

    record_property("causes", dict(causes, flagged=flagged))
    assert flagged > 5
