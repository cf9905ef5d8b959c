"""Perfect play against a plain search over the real engine."""

import random

import pytest
from msgspec.structs import replace

from durak_online.domain.bots.perfect import has_forced_win, perfect_move
from durak_online.domain.features.puzzles.catalogue import PUZZLES
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.play import play
from durak_online.domain.game.rules import Variant
from tests.support.notation import position, step
from tests.support.plain_search import PlainSearch, options


def check(search, game):
    """Gives what the awaited seat can get, having held the solver to it."""
    assert [has_forced_win(game, seat) for seat in (0, 1)] == [search.wins(game, seat) for seat in (0, 1)]
    if game.is_over:
        return "over"
    [seat] = game.awaited
    after = dict(options(game))
    if search.wins(game, seat):
        result, best = "win", min(after, key=lambda move: search.shortest_win(after[move], seat))
    else:
        best = max(after, key=lambda move: search.shortest_win(after[move], 1 - seat))
        result = "loss" if search.wins(game, 1 - seat) else "draw"
    assert perfect_move(game) == best
    return result


def tries(puzzle, count):
    """Gives the positions of several tries, in which half of the player's moves are random."""
    rng = random.Random(puzzle.id)
    for _ in range(count):
        game = puzzle.position()
        while not game.is_over:
            errs = game.awaited == [0] and rng.random() < 0.5
            move = rng.choice(legal_moves(game, 0)) if errs else perfect_move(game)
            game, _ = play(game, game.awaited[0], move)
            yield game


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("cards", [6, pytest.param(8, marks=pytest.mark.slow)])
def test_it_wins_soonest_or_draws_or_loses_latest_wherever_a_player_leads_it(variant, cards):
    sample = [each for each in PUZZLES.values() if (each.variant, len(each.hand + each.rival_hand)) == (variant, cards)]
    results = set()
    for puzzle in sample[:12]:
        search = PlainSearch()
        results |= {check(search, game) for game in tries(puzzle, 3)}

    assert results == {"win", "draw", "loss", "over"}


def strict(**written):
    return replace(position(**written), has_strict_turns=True)


def test_it_is_right_where_the_cards_can_go_round_for_ever():
    start = strict(trump="S", hands=["7C 7D 8D 9C 9D", "8H 10C 10H"], defender=0, variant=Variant.TRANSFER)
    circle = (
        "1 ATTACK 8H, 0 TRANSFER 8D, 1 TAKE, 0 ATTACK 7D, 1 TAKE, 0 PASS, "
        "0 ATTACK 7C, 1 TRANSFER 7D, 0 TAKE, 1 ATTACK 8D, 0 TAKE, 1 PASS"
    )
    game, search = start, PlainSearch()
    for action in circle.split(", "):
        game, _ = step(game, action)
        check(search, game)

    assert (game.hands, game.awaited) == (start.hands, start.awaited)


def test_an_attack_ends_at_six_cards():
    """A seventh card would win it."""
    game = strict(trump="S", hands=["6H 9S", "10C AS"], table="6C/7C 6D/7D 8C/9C 8D/9D 7H/8H")

    assert check(PlainSearch(), game) == "draw"
