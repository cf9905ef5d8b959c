import random

import numpy as np
import pytest

from durak_online.domain.bots import crowds
from durak_online.domain.bots.bits import BITS
from durak_online.domain.bots.crowd_search import as_crowds
from durak_online.domain.bots.network_search import as_duel_sets
from durak_online.domain.bots.self_play import next_to_act, seeded_deal
from durak_online.domain.bots.world import World
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import PASS, MoveKind
from durak_online.domain.game.play import play
from durak_online.domain.game.position import Outcome
from durak_online.domain.game.rules import Rules, Variant


def packed(game):
    return as_crowds([World.of(game)], 0)


def moves_by_code(game, seat):
    """The engine's moves as `crowds` writes them. Only the lowest unbeaten card is answered."""

    def bit(card):
        return int(as_duel_sets([[BITS[game.trump.suit][card]]])[0, 0]) if card else 0

    lowest = min(game.bout.unbeaten, key=bit, default=None)
    return {
        bit(move.card) % 15 << 36 if move.kind is MoveKind.TRANSFER else bit(move.card): move
        for move in legal_moves(game, seat)
        if move.target in (None, lowest)
    }


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_whole_games_go_as_on_the_real_engine(variant, players):
    rng = random.Random(1)
    for number in range(3):
        game = seeded_deal(Rules(variant, max_players=players), f"crowds {number}")
        bouts, stocks = packed(game)
        while not game.is_over:
            mover = crowds.movers(bouts)
            while (seat := next_to_act(game)) != mover[0]:
                assert legal_moves(game, seat) == [PASS]
                game, _ = play(game, seat, PASS)
            legal = moves_by_code(game, seat)
            assert sorted(legal) == list(crowds.choices(bouts, crowds.playable(bouts, mover))[1])

            code = rng.choice([*legal, *filter(None, legal), *filter(None, legal)])
            game, _ = play(game, seat, legal[code])
            bouts = crowds.after(bouts, mover, np.array([code]))

            assert (crowds.movers(bouts)[0] == crowds.NOBODY) == (game.is_over or not game.bout.pairs)
            if not game.bout.pairs:
                _, bouts = crowds.between(bouts, stocks)
            if not game.bout.pairs and not game.is_over:
                assert (np.vstack(bouts._replace(known=bouts.trump)) == np.vstack(packed(game)[0])).all()
        last = [seat for seat, result in game.results.items() if result.outcome is not Outcome.OUT]
        assert bouts.playing[0] == sum(1 << seat for seat in last)
