import random

import numpy as np
import pytest

from durak_online.domain.bots import duels
from durak_online.domain.bots.bits import mask_of
from durak_online.domain.bots.features import of_moves, of_positions
from durak_online.domain.bots.network_search import as_bouts, as_duel_sets
from durak_online.domain.bots.self_play import next_to_act, seeded_deal
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import greedy_move
from durak_online.domain.bots.world import World
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import Move, MoveKind
from durak_online.domain.game.play import play
from durak_online.domain.game.rules import Rules, Variant


def bout_of(game):
    return as_bouts([World.of(game)], 0)


def card_of(move, game):
    if move.kind is MoveKind.TRANSFER and move.card.suit is game.trump.suit:
        return np.array([duels.TRUMP_TRANSFER])
    return as_duel_sets([[mask_of(filter(None, [move.card]), game.trump.suit)]])[0]


def moves_of(game):
    """The legal moves, but only those defences that answer the card which `duels` takes first."""
    target = min(game.bout.unbeaten, key=lambda card: card_of(Move(MoveKind.ATTACK, card), game)[0], default=None)
    return [move for move in legal_moves(game, next_to_act(game)) if move.target in (None, target)]


def random_steps(games, variant=Variant.CLASSIC):
    for number in range(games):
        game, rng = seeded_deal(Rules(variant, max_players=2), f"duel {number}"), random.Random(number)
        while not game.is_over:
            seat = next_to_act(game)
            move = rng.choice(moves_of(game))
            later, _ = play(game, seat, move)
            yield game, move, later
            game = later


@pytest.mark.parametrize("variant", Variant)
def test_the_choices_and_what_follows_them_are_the_real_engines(variant):
    draws, transfers = 0, set()
    for game, move, later in random_steps(8, variant):
        bout, stocks = bout_of(game)
        legal = [card_of(each, game)[0] for each in moves_of(game)]
        assert list(duels.choices(bout)[1]) == sorted(legal)

        then = duels.after(bout, card_of(move, game))

        assert then.swapped == (move.kind is MoveKind.TRANSFER)
        if then.swapped:
            transfers.add(move.card.suit is game.trump.suit)
            assert then.space == later.bout.limit - len(later.bout.pairs)
        if later.bout.number == game.bout.number and not later.is_over:
            real = bout_of(later)[0]
            assert duels.playable(then) == duels.playable(real)
            assert then._replace(space=0, swapped=0) == real._replace(space=0)
        elif not later.is_over:
            assert not then.unbeaten and not duels.playable(then)
            (seen, drawn), real = duels.between(then, stocks), bout_of(later)[0]
            assert drawn == (real.attack, real.defence, real.stock, real.trump)
            assert sum(seen) == sum(drawn) and seen.stock == (bout.stock if later.stock else 0)
            draws += seen != drawn
    assert draws > 30
    assert transfers == ({False, True} if variant is Variant.TRANSFER else set())


def test_the_cheapest_card_is_the_greedy_baselines_while_the_stock_lasts():
    games = [game for game, _, _ in random_steps(8) if game.stock]

    moves = [greedy_move(sight_of(game, next_to_act(game))) for game in games]

    assert len(games) > 100
    assert [duels.cheapest_cards(bout_of(game)[0])[0] for game in games] == [
        card_of(move, game)[0] for move, game in zip(moves, games, strict=True)
    ]


def test_the_player_is_never_asked_for_a_greedy_side():
    bout, _ = bout_of(seeded_deal(Rules(max_players=2), "duel"))

    def sides_asked(greedy):
        asked = set()
        duels.finished(bout, lambda bouts: asked.update(bouts.unbeaten != 0) or duels.cheapest_cards(bouts), greedy)
        return asked

    assert [sides_asked(np.array([side])) for side in (-1, 0, 1)] == [{False, True}, {True}, {False}]


@pytest.mark.parametrize("variant", Variant)
def test_a_moves_features_are_the_same_whichever_unseen_cards_the_rival_holds(variant):
    swaps = 0
    for game, move, _ in random_steps(2, variant):
        bout, card = bout_of(game)[0], card_of(move, game)
        side = "attack" if bout.unbeaten else "defence"
        rival = getattr(bout, side)
        if bout.stock and rival:
            swapped = rival & -rival | bout.stock & -bout.stock
            other = bout._replace(**{side: rival ^ swapped}, stock=bout.stock ^ swapped)

            assert np.array_equal(*(of_moves(each, duels.after(each, card))[1] for each in (bout, other)))
            swaps += 1
    assert swaps > 50


def test_positions_are_judged_by_the_stock_that_the_draw_leaves():
    def stage(hand_size, stock_size):
        sets = [[(1 << hand_size) - 1], [63 << 6], [(1 << stock_size - 1) - 1 << 12], [1 << 35]]
        return of_positions(duels.Positions(*np.array(sets)))[0][0]

    assert [stage(6, 6), stage(6, 7), stage(5, 7)] == [1, 2, 1]
