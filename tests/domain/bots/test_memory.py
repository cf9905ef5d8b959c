import random

import pytest

from durak_online.domain.bots.bits import mask_of
from durak_online.domain.bots.memory import Memory
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.world import World
from durak_online.domain.game.cards import Suit, deck_of
from durak_online.domain.game.position import deal
from durak_online.domain.game.rules import Rules, Variant
from tests.domain.bots.samples import endgames, unruly_game
from tests.support.notation import cards, step
from tests.support.rule_sets import EVERY_RULE_SET


def played(*actions, rival="7S 8S 9S 10S JS QS", **rules):
    """Hearts are trumps. Seat 0 leads."""
    hands = cards("6H 7C 8C 9C 10C JC"), cards(rival)
    dealt = [card for pair in zip(*hands, strict=True) for card in pair]
    stock = sorted((card for card in deck_of(36) if card not in dealt), key=lambda card: card.suit == "H")
    game, history = deal(Rules(max_players=2, **rules), [0, 1], dealt + stock), []
    for action in actions:
        game, events = step(game, action)
        history += events
    return game, history


def share_of_guesses_with(text, game, history):
    """How often seat 0 gives seat 1 any of these cards."""
    memory, rng = Memory(sight_of(game, 0, history)), random.Random(1)
    return sum(bool(memory.guess(rng)[0][1] & mask_of(cards(text), Suit.HEARTS)) for _ in range(200)) / 200


def test_a_card_that_was_picked_up_is_in_every_guess():
    assert share_of_guesses_with("7C", *played("0 ATTACK 7C", "1 TAKE")) == 1


def test_a_trump_that_was_shown_is_in_every_guess():
    rules = {"variant": Variant.TRANSFER, "show_trump": True}

    assert share_of_guesses_with("7H", *played("0 ATTACK 7C", "1 SHOW 7H", rival="7H 8S 9S 10S JS QS", **rules)) == 1


def test_whoever_takes_is_thought_to_lack_a_defence_unless_the_clock_took_for_them():
    beaters = "QC KC AC 7H 8H 9H 10H JH QH KH"

    assert 0 < share_of_guesses_with(beaters, *played("0 ATTACK 7C", "1 TAKE")) < 0.2
    assert share_of_guesses_with(beaters, *played("0 ATTACK 7C", "TIMEOUT")) > 0.9


@pytest.mark.parametrize(("answer", "surprises"), [("1 DEFEND JC 7C", 0), ("1 TAKE", 1), ("1 DEFEND QC 7C", 2)])
def test_holding_back_a_card_that_was_seen_is_a_surprise_and_so_is_a_wrong_hunch(answer, surprises):
    game, history = played("0 ATTACK JC", "1 TAKE", "0 ATTACK 7C", answer, rival="7S 8S 9S 10S 6D QC")

    assert Memory(sight_of(game, 0, history)).holdings[1].surprises == surprises


def test_every_guess_fits_the_position_under_every_rule_set():
    rng = random.Random(1)
    for rules in EVERY_RULE_SET:
        for game, history in list(unruly_game(rules, 2))[::7]:
            seat, real, trump = rng.choice(game.in_game), World.of(game), game.trump.suit
            memory = Memory(sight_of(game, seat, history))

            hands, stock = memory.guess(rng)

            assert [hand.bit_count() for hand in hands] == [hand.bit_count() for hand in real.hands]
            assert (hands[seat], len(stock), stock[:1]) == (real.hands[seat], len(game.stock), real.stock[:1])
            everything = sum(hands) + sum(stock) + real.table
            assert everything.bit_count() == rules.deck_size - len(game.discard)
            assert all(not memory.holdings[other].known & ~real.hands[other] for other in game.in_game)
            if not any(result.outcome == "LEFT" for result in game.results.values()):
                assert not everything & mask_of(game.discard, trump)
            if memory.is_certain:
                assert (hands, stock) == (real.hands, real.stock)


def test_the_last_rival_has_no_secrets_once_the_stock_is_empty():
    positions = list(endgames(Rules().variant, 20, most_cards=24))

    assert positions
    assert all(Memory(sight_of(game, game.in_game[0], history)).is_certain for game, history in positions)


def test_a_missing_history_is_an_error_that_says_so():
    game, _ = played("0 ATTACK 7C", "1 TAKE")

    with pytest.raises(ValueError, match="every public event since the deal"):
        Memory(sight_of(game, 0))
