import random
from functools import partial
from hashlib import sha256
from itertools import islice

import pytest
from msgspec.structs import replace

from durak_online.domain.bots.judgement import judge
from durak_online.domain.bots.self_play import positions, seeded_deal
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import easy_move, greedy_move, normal_move
from durak_online.domain.bots.strong import closer_move, former_move, skilled_move, strong_move
from durak_online.domain.game.cards import cheapest_first
from durak_online.domain.game.events import MovePlayed
from durak_online.domain.game.position import Outcome, deal
from durak_online.domain.game.rules import Rules, Variant
from durak_online.domain.tables.events import GameStarted
from tests.domain.bots.samples import movers, unruly_game
from tests.support.notation import after, position
from tests.support.rule_sets import EVERY_RULE_SET

hasty_move = partial(strong_move, effort=0.05)


def greedy(sight, _):
    return greedy_move(sight)


def said(bot, game, seat):
    return str(bot(sight_of(game, seat), random.Random(1)))


def with_hidden_cards_permuted(game, seat, history, rng):
    shown = {event.move.card for event in history if isinstance(event, MovePlayed)}
    everywhere = [card for pile in (*game.hands.values(), game.stock, game.discard) for card in pile]
    hidden = [card for card in everywhere if card not in {*shown, *game.hands[seat], game.trump}]
    swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))

    def swapped(pile):
        return tuple(swap.get(card, card) for card in pile)

    hands = {other: cheapest_first(swapped(hand), game.trump.suit) for other, hand in game.hands.items()}
    return replace(game, hands=hands, stock=swapped(game.stock), discard=swapped(game.discard))


@pytest.mark.parametrize("bot", [greedy, easy_move, normal_move, skilled_move, hasty_move])
def test_a_bot_plays_a_legal_move_under_every_rule_set_and_waits_only_when_not_awaited(bot):
    rng = random.Random(1)
    for rules in EVERY_RULE_SET:
        for game, history in list(unruly_game(rules, 3))[::9]:
            seat = rng.choice(movers(game))
            sight = sight_of(game, seat, history)

            move = bot(sight, rng)

            assert move in sight.legal_moves or (move is None and seat not in game.awaited)


def verdict(sight, _):
    return judge(sight)


@pytest.mark.parametrize("bot", [easy_move, normal_move, skilled_move, strong_move, verdict])
def test_permuting_the_hidden_cards_never_changes_a_move_or_a_verdict(bot):
    rng = random.Random(1)
    changed = 0
    for rules in [Rules(max_players=2), Rules(max_players=3), *EVERY_RULE_SET[::7]]:
        for game, history in list(unruly_game(rules, 4))[::23]:
            seat = rng.choice(movers(game))
            other = with_hidden_cards_permuted(game, seat, history, rng)

            first, second = (bot(sight_of(each, seat, history), random.Random(7)) for each in (game, other))

            assert first == second
            changed += other != game
    assert changed > 30


def test_events_that_are_not_about_cards_change_nothing():
    for game, history in islice(unruly_game(Rules(), 5), 0, 40, 5):
        seat = game.awaited[0]
        plain, noisy = (sight_of(game, seat, events) for events in (history, [GameStarted("1"), *history]))

        assert hasty_move(plain, random.Random(1)) == hasty_move(noisy, random.Random(1))


def test_the_strong_bot_plays_at_a_table_with_empty_seats():
    dealt = seeded_deal(Rules(max_players=3), "gaps")
    deck = [*dealt.hands[0], *dealt.hands[1], *dealt.hands[2], *dealt.stock]

    *_, (end, _) = positions(deal(Rules(max_players=6), [1, 3, 5], deck), [hasty_move] * 6, random.Random(1))

    assert sorted(end.results) == [1, 3, 5]


def test_the_strong_bot_answers_at_once_when_told_to_stop():
    for game, history in list(unruly_game(Rules(max_players=2), 6, leaving=0))[::3]:
        sight = sight_of(game, game.awaited[0], history)

        assert strong_move(sight, random.Random(1), 10**9, lambda: True) in sight.legal_moves


@pytest.mark.parametrize(
    ("hands", "table", "stock", "seat", "expected"),
    [
        (["6H AS 9C", "7D"], "", "KH", 0, "ATTACK 9C"),
        (["7D", "6H AS 9S"], "8S", "KH", 1, "DEFEND 9S 8S"),
        (["7D", "AH 6S"], "8S", "KH", 1, "DEFEND AH 8S"),
        (["7D", "9S 6C"], "8S 8D", "KH", 1, "TAKE"),
        (["7D 7C", "9S 8D"], "8S", "KH", 1, "TRANSFER 8D"),
        (["7D 7C", "9S 8H"], "8S", "KH", 1, "DEFEND 9S 8S"),
        (["7D 7C", "9S 8H"], "8S", "", 1, "TRANSFER 8H"),
        (["AD 8H", "6C"], "8S/AS", "KH", 0, "ATTACK AD"),
        (["7D 8H", "6C"], "8S/AS", "KH", 0, "PASS"),
        (["7D 8H", "6C"], "8S/AS", "", 0, "ATTACK 8H"),
    ],
)
def test_greedy_plays_its_cheapest_card_and_keeps_trumps_while_the_stock_lasts(hands, table, stock, seat, expected):
    game = position(trump="H", hands=hands, table=table, stock=stock, variant=Variant.TRANSFER)

    assert said(greedy, game, seat) == expected


@pytest.mark.parametrize("bot", [greedy, normal_move])
def test_a_trump_is_shown_rather_than_spent_while_the_stock_lasts(bot):
    game = position(
        trump="H", hands=["7D 7C", "9S 8H"], table="8S", stock="KH", variant=Variant.TRANSFER, show_trump=True
    )

    assert said(bot, game, 1) == "SHOW 8H"


def test_strong_partners_beat_greedy_ones():
    lost = 0
    for number in range(20):
        start = seeded_deal(Rules(deck_size=24, teams=True), f"partners {number // 2}")
        bots = [hasty_move if seat % 2 == number % 2 else greedy for seat in range(4)]
        *_, (end, _) = positions(start, bots, random.Random(number))
        lost += end.results[number % 2].outcome is Outcome.DURAK

    assert lost < 7


def test_normal_leads_from_a_pair():
    assert said(normal_move, position(trump="H", hands=["6S 7C 7D AH", "8D 9D"], stock="KH"), 0) == "ATTACK 7C"


def test_normal_gives_no_trump_to_a_player_who_takes():
    game = after(position(trump="H", hands=["8H 7D 7C", "6C 6D"], table="8S"), "1 TAKE")

    assert said(normal_move, game, 0) == "PASS"


def test_easy_and_normal_break_out_of_a_circle_that_greedy_never_leaves():
    game = position(trump="H", hands=["6C KS", "QS", "7D AS"])

    def ending(bot):
        *_, (end, _) = positions(game, [bot] * 3, random.Random(1))
        return end.takes_in_a_row

    assert ending(greedy) == game.rules.stalemate_bouts
    assert ending(normal_move) < game.rules.stalemate_bouts
    assert ending(easy_move) < game.rules.stalemate_bouts


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("players", [2, 3, 5])
def test_strong_bots_finish_their_games(variant, players):
    start = seeded_deal(Rules(variant, 36, players), "finish")

    *_, (end, _) = positions(start, [hasty_move] * players, random.Random(1))

    assert end.takes_in_a_row < end.rules.stalemate_bouts


@pytest.mark.parametrize(("better", "worse", "games"), [(normal_move, easy_move, 200), (hasty_move, normal_move, 40)])
@pytest.mark.slow
def test_each_level_beats_the_one_below(better, worse, games):
    lost = 0
    for number in range(games):
        seat = number % 2
        start = seeded_deal(Rules(max_players=2), f"levels {number // 2}")
        *_, (end, _) = positions(start, [worse, better] if seat else [better, worse], random.Random(number))
        lost += end.results[seat].outcome is Outcome.DURAK

    assert lost < games / 3


@pytest.mark.parametrize(("players", "fingerprint"), [(2, "a91b6d97ce83"), (4, "9ac850a5c3d2")])
@pytest.mark.slow
def test_the_yardsticks_play_as_they_did_in_the_first_release(players, fingerprint):
    """The fingerprints are of the same games, played by that release's own bots."""
    moves = []
    for number in range(3):
        start = seeded_deal(Rules(max_players=players), f"yardstick {number}")
        *_, (_, history) = positions(start, [former_move] + [closer_move] * 3, random.Random(number))
        moves += [str(event.move) for event in history if isinstance(event, MovePlayed)]

    assert sha256(" ".join(moves).encode()).hexdigest()[:12] == fingerprint
