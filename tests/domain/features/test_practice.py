"""A game from a position is the game that led there, and bots know what they would have seen."""

from random import Random

import pytest

from durak_online.domain.bots.bits import mask_of
from durak_online.domain.bots.memory import Memory
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.strong import strong_move
from durak_online.domain.features.practice import tables
from durak_online.domain.features.practice.positions import Position, game_at
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.play import play
from durak_online.domain.tables import dealer
from durak_online.domain.tables.origin import Origin
from durak_online.domain.tables.policy import PRACTICE
from tests.support.random_games import at, person, random_changes
from tests.support.rule_sets import EVERY_RULE_SET


def codes(cards):
    return [card.code for card in cards]


def a_start_of_a_bout(rules, seed):
    games = [change.table.match.game for change in random_changes(rules, seed, leaves=0) if change.table.match]
    return Random(seed).choice(
        [game for game in games if game.bout.phase is Phase.OPENING and not game.results and not game.shown]
    )


def written_down(game):
    hands = [codes(hand) for hand in game.hands.values()]
    return Position(game.rules, hands, [None] * len(hands), game.trump.code, codes(game.stock), game.bout.attacker)


def what_players_see(game):
    moves = [legal_moves(game, seat) for seat in game.hands]
    return game.hands, game.stock, game.bout.pairs, game.bout.limit, set(game.discard), moves, game.results


@pytest.mark.parametrize("seed", range(len(EVERY_RULE_SET)))
def test_the_same_moves_give_the_same_game(seed):
    game, rng, moment = a_start_of_a_bout(EVERY_RULE_SET[seed], seed), Random(seed), at(1000.0, seed)
    puppets = dict.fromkeys(range(1, len(game.hands)))
    table = tables.open_table(
        person(0), Origin(game_at(written_down(game)), is_own=True), puppets, PRACTICE, moment
    ).table

    while not game.rules.is_stalemate(game.bout.number, game.takes_in_a_row):
        assert what_players_see(table.match.game) == what_players_see(game)
        if game.is_over:
            break
        seat, move = rng.choice([(seat, move) for seat in game.hands for move in legal_moves(game, seat)])
        game, _ = play(game, seat, move)
        if seat:
            table = tables.move_puppet(table, person(0), seat, move, None, moment).table
        else:
            table = dealer.play_move(table, person(0), move, None, moment).table


@pytest.mark.parametrize("seed", range(12))
def test_a_bot_knows_the_discards_and_no_hidden_card_and_plays_to_the_end(seed):
    game = start = game_at(written_down(a_start_of_a_bout(EVERY_RULE_SET[seed], seed)))
    hidden = {*start.stock, *(card for seat in list(start.hands)[1:] for card in start.hands[seat])} - {start.trump}
    assert sum(Memory(sight_of(start, 0, [], start)).unseen) == mask_of(hidden, start.trump.suit)

    history, rng = [], Random(seed)
    while not game.is_over:
        seat = game.awaited[0]
        game, events = play(game, seat, strong_move(sight_of(game, seat, history, start), rng, effort=0.01))
        history += events
