import random

from durak_online.domain.bots.self_play import next_to_act
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import greedy_move
from durak_online.domain.bots.world import World, bit_move
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.play import play
from durak_online.domain.game.rules import Rules
from tests.domain.bots.samples import movers, unruly_game
from tests.support.rule_sets import EVERY_RULE_SET


def greedy_until_after(bout_number, game):
    while game.bout.number == bout_number and not game.is_over:
        seat = next_to_act(game)
        game, _ = play(game, seat, greedy_move(sight_of(game, seat)))
    return game


def assert_same(world, game):
    real = World.of(game)
    assert (world.hands, world.stock_count, world.is_over) == (real.hands, real.stock_count, game.is_over)
    if not game.is_over:
        assert (world.attacker, world.defender, world.adders) == (real.attacker, real.defender, real.adders)
        assert world.space == real.space


def assert_world_follows_engine(rule_sets):
    rng = random.Random(1)
    for rules in rule_sets:
        for game, _ in unruly_game(rules, 1):
            seat = rng.choice(movers(game))
            move = rng.choice(legal_moves(game, seat))
            world = World.of(game)

            world.play(seat, bit_move(move, sight_of(game, seat)))
            world.finish_bout()

            real = greedy_until_after(game.bout.number, play(game, seat, move)[0])
            assert_same(world, real)
            if not real.is_over:
                world.finish_bout()
                assert_same(world, greedy_until_after(real.bout.number, real))


def test_any_move_and_the_next_two_bouts_end_as_on_the_real_engine():
    assert_world_follows_engine(EVERY_RULE_SET)


def test_a_limit_that_changes_at_the_first_discard_needs_no_change_in_the_world(monkeypatch):
    monkeypatch.setattr(Rules, "attack_limit", lambda _, held, follows_discard: min(held, 6 if follows_discard else 4))

    assert_world_follows_engine(EVERY_RULE_SET[::9])
