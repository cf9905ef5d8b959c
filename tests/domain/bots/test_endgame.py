import random
from contextlib import suppress

import pytest

from durak_online.domain.bots.endgame import DRAW, LOSS, WIN, OutOfBudget, Solver
from durak_online.domain.bots.self_play import next_to_act
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import greedy_move
from durak_online.domain.bots.strong import strong_move
from durak_online.domain.bots.world import World, bit_move
from durak_online.domain.game.cards import deck_of
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.play import play
from durak_online.domain.game.position import Outcome
from durak_online.domain.game.rules import Rules, Variant
from tests.domain.bots.samples import endgames
from tests.support.notation import position

VALUES = {Outcome.OUT: WIN, Outcome.DRAW: DRAW, Outcome.DURAK: LOSS}


def minimax(game, seat, greedy_rival=False, path=()):
    """Every line of play on the real engine. A repeated position is a draw."""
    if game.is_over:
        return VALUES[game.results[seat].outcome]
    here = (game.hands, game.bout.attacker, game.bout.pairs, game.bout.phase, game.shown)
    if here in path:
        return DRAW
    mover = next_to_act(game)
    ours = mover == seat
    moves = [greedy_move(sight_of(game, mover))] if greedy_rival and not ours else legal_moves(game, mover)
    values = []
    for move in moves:
        values.append(minimax(play(game, mover, move)[0], seat, greedy_rival, (*path, here)))
        if values[-1] == (WIN if ours else LOSS):
            break
    return max(values) if ours else min(values)


def solved(game, solver=None, steps=10**6):
    """The value of each legal move, for whoever is to move."""
    seat = next_to_act(game)
    sight = sight_of(game, seat)
    solver = solver or Solver(game.rules, lambda: False)
    values = {}
    for move in sight.legal_moves:
        world = World.of(game)
        world.play(seat, bit_move(move, sight))
        solver.steps_left = steps
        values[str(move)] = solver.value(world, seat)
    return values


def test_the_ace_goes_first_when_the_low_card_would_be_beaten():
    game = position(trump="H", hands=["6S AD", "7S"])

    assert solved(game) == {"ATTACK 6S": LOSS, "ATTACK AD": WIN}


def test_beating_the_last_card_with_the_last_card_is_a_draw():
    game = position(trump="H", hands=["6S", "7S"])

    assert solved(game) == {"ATTACK 6S": DRAW}


def test_the_defence_that_lets_nothing_be_added_wins():
    game = position(trump="H", hands=["7D", "7S KS"], table="6S")

    assert solved(game) == {"DEFEND 7S 6S": LOSS, "DEFEND KS 6S": WIN, "TAKE": LOSS}


def test_a_transfer_with_the_last_card_wins():
    game = position(trump="H", hands=["7D 8D", "6C"], table="6S", variant=Variant.TRANSFER)

    assert solved(game) == {"TRANSFER 6C": WIN, "TAKE": LOSS}


@pytest.mark.parametrize("variant", Variant)
def test_every_move_has_the_value_that_minimax_finds_on_the_real_engine(variant):
    seen = set()
    for game, _ in endgames(variant, 120, most_cards=8):
        seat = next_to_act(game)
        expected = {str(move): minimax(play(game, seat, move)[0], seat) for move in legal_moves(game, seat)}

        assert solved(game) == expected
        seen.update(expected.values())
    assert seen == {WIN, DRAW, LOSS}


@pytest.mark.parametrize("variant", Variant)
def test_a_limit_that_changes_at_the_first_discard_needs_no_change_in_the_solver(variant, monkeypatch):
    monkeypatch.setattr(Rules, "attack_limit", lambda _, held, follows_discard: min(held, 6 if follows_discard else 2))
    rng = random.Random(1)
    low_cards = [card.code for card in deck_of(36)[:12]]
    for _ in range(40):
        held = rng.sample(low_cards, 7)
        game = position(trump="H", hands=[" ".join(held[:4]), " ".join(held[4:])], variant=variant)

        assert solved(game) == {str(move): minimax(play(game, 0, move)[0], 0) for move in legal_moves(game, 0)}


@pytest.mark.parametrize("draws", [True, False])
def test_the_solver_knows_of_shown_trumps_and_of_games_without_draws(draws):
    rng = random.Random(2)
    low_cards = [card.code for card in deck_of(36)[:12]]
    for _ in range(40):
        held = rng.sample(low_cards, 6)
        hands = [" ".join(held[:3]), " ".join(held[3:])]
        game = position(trump="H", hands=hands, variant=Variant.TRANSFER, show_trump=True, draws=draws)

        assert solved(game) == {str(move): minimax(play(game, 0, move)[0], 0) for move in legal_moves(game, 0)}


def test_a_show_is_weighed_where_the_next_player_is_too_short_for_a_transfer():
    game = position(trump="H", hands=["7D", "6H"], table="6S", variant=Variant.TRANSFER, show_trump=True)

    assert solved(game) == {"DEFEND 6H 6S": WIN, "SHOW 6H": WIN, "TAKE": LOSS}


@pytest.mark.parametrize("variant", Variant)
def test_the_strong_bot_never_gives_away_a_win_or_a_draw(variant):
    for game, history in endgames(variant, 120, most_cards=8):
        seat = next_to_act(game)

        move = strong_move(sight_of(game, seat, history), random.Random(1))

        assert minimax(play(game, seat, move)[0], seat) == minimax(game, seat)


def test_in_a_lost_position_the_strong_bot_plays_for_a_greedy_mistake():
    swindles = 0
    for game, history in endgames(Variant.CLASSIC, 300, most_cards=8):
        seat = next_to_act(game)
        if minimax(game, seat) == LOSS and minimax(game, seat, greedy_rival=True) == WIN:
            move = strong_move(sight_of(game, seat, history), random.Random(1))

            assert minimax(play(game, seat, move)[0], seat, greedy_rival=True) == WIN
            swindles += 1
    assert swindles >= 3


def test_a_search_that_was_cut_short_leaves_no_wrong_value_behind():
    game = position(trump="H", hands=["6S 7D 8C 9S JD KC 8H", "7S 8D 9C 10S QD AC 7H"])
    solver = Solver(game.rules, lambda: False)
    with pytest.raises(OutOfBudget):
        solved(game, solver, steps=256)
    for _ in range(10):
        with suppress(OutOfBudget):
            solved(game, solver, steps=256)

    assert solved(game, solver) == solved(game)
