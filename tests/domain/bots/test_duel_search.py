import random
from statistics import fmean

import numpy as np
import pytest

from durak_online.domain.bots import duels, tells
from durak_online.domain.bots.bits import mask_of
from durak_online.domain.bots.lookahead import minimax
from durak_online.domain.bots.memory import Memory
from durak_online.domain.bots.network import trained
from durak_online.domain.bots.network_search import NetworkSearch, as_bouts
from durak_online.domain.bots.search import choices_of
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.world import World
from durak_online.domain.game.cards import Suit
from durak_online.domain.game.rules import Rules, Variant
from tests.domain.bots.samples import movers, unruly_game
from tests.domain.bots.test_memory import played
from tests.support.notation import cards


def guessed_hands(game, history):
    """What seat 0 guesses of seat 1's hidden cards."""
    memory = Memory(sight_of(game, 0, history))
    rival = memory.holdings[1]
    orders = tells.DECK_BITS[tells.guesses_at(rival, sum(memory.unseen), 400, np.random.default_rng(1))]
    assert (np.sort(orders) == memory.unseen).all()
    return orders[:, : len(rival.unlikely)].sum(axis=1)


def share_with(text, *actions, **rules):
    return fmean(guessed_hands(*played(*actions, **rules)) & mask_of(cards(text), Suit.HEARTS) != 0)


def test_a_take_tells_against_a_defence_unless_the_clock_took():
    assert 0 < share_with("QC KC AC", "0 ATTACK 7C", "1 TAKE") < share_with("QC KC AC", "0 ATTACK 7C", "TIMEOUT") / 2


def test_a_take_tells_against_a_card_of_that_rank_only_where_it_could_have_been_transferred():
    classic, transfer = (share_with("7S 7D", "0 ATTACK 7C", "1 TAKE", variant=variant) for variant in Variant)

    assert transfer < 0.7 * classic


def plain_minimax(bout, judged):
    _, moves = duels.choices(bout)
    values = []
    for move in moves[:, None]:
        then = duels.after(bout, move)
        values.append(plain_minimax(then, judged) if move | bout.unbeaten else judged(then)[0])
    return min(values) if bout.side else max(values)


@pytest.mark.parametrize("variant", Variant)
def test_a_wide_minimax_misses_no_line_and_the_narrowest_is_the_networks_own_play(variant):
    games = [game for game, _ in unruly_game(Rules(variant, max_players=2), 1, leaving=0) if len(game.stock) > 1]
    bouts = duels.Bouts(*np.hstack([as_bouts([World.of(game)], 0)[0] for game in games[:24:3]]))
    networks = trained(variant)

    def judged(ends):
        return ((ends.table + ends.taking + 2 * ends.swapped) % 97 / 97).astype(np.float32)

    wide, narrow = (list(minimax(bouts, networks, width, judged)) for width in (10**6, 0))

    assert wide == [plain_minimax(bouts.pick([row]), judged) for row in range(len(wide))]
    assert narrow == list(judged(duels.finished(bouts, networks.best_cards))) != wide


def chances_after(*actions, **rules):
    game, history = played(*actions, variant=Variant.TRANSFER, **rules)
    sight = sight_of(game, 1, history)
    search = NetworkSearch(sight, Memory(sight), random.Random(1), 1, bool)
    return {str(move): chance for move, chance in search.chances(choices_of(sight), 48).items()}


@pytest.mark.parametrize(("rival", "expected"), [("7H AH KH QH JH 10H", True), ("7H 6S 6D 8S 8D 9S", False)])
def test_a_hand_keeps_its_worth_when_a_transfer_or_a_show_swaps_the_roles(rival, expected):
    chances = chances_after("0 ATTACK 7C", rival=rival, show_trump=True)

    assert {move: chances[move] > 0.6 for move in ("TRANSFER 7H", "SHOW 7H", "DEFEND 7H 7C")} == dict.fromkeys(
        ("TRANSFER 7H", "SHOW 7H", "DEFEND 7H 7C"), expected
    )


def test_every_move_of_a_duel_gets_a_chance_under_all_the_house_rules():
    rules = Rules(Variant.TRANSFER, max_players=2, five_before_discard=True, show_trump=True, draws=False)
    for game, history in list(unruly_game(rules, 1, leaving=0))[::4]:
        for seat in movers(game):
            sight = sight_of(game, seat, history)

            chances = NetworkSearch(sight, Memory(sight), random.Random(1), 0.1, bool).chances([*sight.legal_moves], 2)

            assert all(0 <= chances[move] <= 1 for move in sight.legal_moves)
