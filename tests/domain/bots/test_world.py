import random

from durak_online.domain.bots.self_play import next_to_act
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import greedy_move
from durak_online.domain.bots.world import World, bit_move
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.play import play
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
        assert (world.space, world.showable) == (real.space, real.showable)


def test_any_move_and_the_next_two_bouts_end_as_on_the_real_engine():
    rng = random.Random(1)
    for rules in EVERY_RULE_SET:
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
