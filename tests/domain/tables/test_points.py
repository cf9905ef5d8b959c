"""What a game is worth in a tournament or a league."""

import pytest
from msgspec.structs import replace

from durak_online.domain.game.position import Outcome, Result
from durak_online.domain.game.rules import Rules
from durak_online.domain.tables.points import points_of
from tests.support.random_games import seated


def scored(results, *, bout=9, has_stock=False, teams=False):
    """`results` has each seat's place and outcome, as in `1 OUT, 2 DURAK`."""
    placed = [Result(int(place), Outcome[outcome]) for place, outcome in map(str.split, results.split(","))]
    match = seated(Rules(max_players=len(placed), deck_size=52, teams=teams))[-1].table.match
    stock, last_bout = match.game.stock if has_stock else (), replace(match.game.bout, number=bout)
    game = replace(match.game, results=dict(enumerate(placed)), stock=stock, bout=last_bout)
    return list(points_of(replace(match, game=game)).values())


@pytest.mark.parametrize(
    "results,points",
    [
        ("2 DURAK, 1 OUT", [0, 100]),
        ("1 OUT, 2 OUT, 3 OUT, 4 DURAK", [100, 66, 33, 0]),
        ("1 OUT, 2 OUT, 3 OUT, 4 OUT, 5 OUT, 6 DURAK", [100, 80, 60, 40, 20, 0]),
        ("1 DRAW, 1 DRAW", [50, 50]),
        ("1 OUT, 2 OUT, 3 DRAW, 3 DRAW", [100, 66, 16, 16]),
        ("1 OUT, 2 DURAK, 3 LEFT, 4 LEFT", [100, 66, 0, 0]),
        ("1 OUT, 2 ABANDONED, 2 ABANDONED", [100, 0, 0]),
    ],
)
def test_points_go_by_the_share_of_the_others_placed_behind(results, points):
    assert scored(results) == points


@pytest.mark.parametrize(
    "results,points",
    [
        ("1 OUT, 3 DURAK, 1 OUT, 3 DURAK", [100, 0, 100, 0]),
        ("1 DRAW, 1 DRAW, 1 DRAW, 1 DRAW", [50, 50, 50, 50]),
        ("1 OUT, 4 LEFT, 1 OUT, 3 ABANDONED", [100, 0, 100, 0]),
    ],
)
def test_a_team_scores_all_or_nothing_or_half_for_a_draw(results, points):
    assert scored(results, teams=True) == points


@pytest.mark.parametrize("bout,has_stock,points", [(4, True, 50), (5, True, 100), (4, False, 100)])
def test_a_leave_before_bout_five_with_cards_in_the_stock_wins_fifty_at_most(bout, has_stock, points):
    assert scored("1 OUT, 2 LEFT", bout=bout, has_stock=has_stock) == [points, 0]
