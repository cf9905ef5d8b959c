"""The turns of the house rules that no recorded game takes, and what a player is told."""

import pytest
from msgspec.structs import replace

from durak_online.domain.common.refusals import ErrorCode, Refusal
from durak_online.domain.game.cards import deck_of
from durak_online.domain.game.position import Outcome, Result, deal
from durak_online.domain.game.rules import Opener, Rules, Variant
from tests.support.notation import after, all_legal, cards, position, refusal
from tests.support.rule_sets import OPTIONS

FULL_HANDS = ["6S 7S 8S 9S 10S JS", "6D 7D 8D 9D 10D JD", "6C 7C 8C 9C 10C JC", "6H 7H 8H 9H 10H JH"]


@pytest.mark.parametrize(
    ("actions", "limit"),
    [
        ([], 5),
        (["0 ATTACK JS", "1 TAKE", "TIMEOUT"], 5),
        (["1 LEAVE"], 5),
        (["0 ATTACK JS", "1 LEAVE"], 6),
        (["0 ATTACK JS", "1 TAKE", "1 LEAVE"], 6),
    ],
)
def test_the_limit_is_five_until_a_bout_ends_in_a_discard_even_by_a_leave(actions, limit):
    game = position(trump="H", hands=FULL_HANDS, stock="AS AH", five_before_discard=True)

    assert after(game, *actions).bout.limit == limit


def showing(hands, table="7S", **rules):
    return position(trump="H", hands=hands, table=table, variant=Variant.TRANSFER, **{"show_trump": True, **rules})


def places(game):
    assert game.is_over
    return [f"{result.place} {result.outcome}" for _, result in sorted(game.results.items())]


@pytest.mark.parametrize(
    ("chosen", "field"),
    [
        ({"show_trump": True}, "showTrump"),
        *[({"teams": True, "max_players": count}, "teams") for count in (2, 3, 5)],
        ({"teams": True, "opener": Opener.AFTER_DURAK}, "opener"),
    ],
)
def test_rules_that_cannot_be_played_together_are_refused_by_field(chosen, field):
    with pytest.raises(Refusal) as refused:
        Rules(**chosen)

    assert (refused.value.code, refused.value.field) == (ErrorCode.INVALID_INPUT, field)


def test_every_new_option_but_the_pace_is_a_house_rule():
    transfer = Rules(Variant.TRANSFER, revision=2)
    house = {
        name for name in OPTIONS for choice in OPTIONS[name] if replace(transfer, **{name: choice}).has_house_rules
    }

    assert house == {"five_before_discard", "show_trump", "draws", "opener", "teams"}


@pytest.mark.parametrize(
    ("game", "card", "message"),
    [
        (showing(["9S", "7H AS"], show_trump=False), "7H", "This table does not allow showing a trump."),
        (showing(["9S", "7D AS"]), "7D", "Only a trump can be shown."),
        (showing(["9S", "8H AS"]), "8H", "No card of the same rank as 8H is on the table."),
        (showing(["9S", "7H AS"], "7S 7D"), "7H", "The next player has too few cards to defend against 2."),
        (showing(["9S KD", "7H AS"], "7S/8S 7D"), "7H", "You cannot pass the attack on once a card is beaten."),
        (replace(showing(["9S", "7H AS"]), shown={0: cards("7H")}), "7H", "7H has already been shown in this game."),
    ],
)
def test_a_show_that_is_refused_says_why(game, card, message):
    assert refusal(game, f"1 SHOW {card}") == message


def test_a_shown_trump_stays_in_the_hand_and_can_still_transfer():
    game = after(showing(["7D 9S KD QD", "7H AS"]), "1 SHOW 7H", "0 TRANSFER 7D")

    assert "1 SHOW 7H" not in all_legal(game)
    assert after(game, "1 TRANSFER 7H").bout.unbeaten == list(cards("7S 7D 7H"))


def test_nobody_adds_against_a_partner():
    game = position(trump="H", hands=["9S", "AS KS", "QC", "7D"], table="7S", teams=True)

    assert refusal(game, "3 ATTACK 7D") == "You cannot add cards against your partner."


def teams_with_seat_2_out(hands):
    game = position(trump="H", hands=hands, teams=True, auto_pass=False)
    return replace(game, results={2: Result(1, Outcome.OUT)}, bout=replace(game.bout, adders=(0,)))


def test_a_stalemate_of_teams_is_a_draw_for_all_even_without_draws():
    game = teams_with_seat_2_out(["7S 8D", "6C", "", "6D"])
    game = replace(game, rules=replace(game.rules, draws=False), takes_in_a_row=49)

    assert places(after(game, "0 ATTACK 7S", "1 TAKE")) == ["1 DRAW"] * 4


def test_at_the_twelfth_timeout_a_team_that_is_out_has_won_even_in_mid_bout():
    game = replace(teams_with_seat_2_out(["7S", "8S 9S", "", "6D"]), timeouts_in_a_row=11)

    assert places(after(game, "TIMEOUT")) == ["1 OUT", "3 DURAK", "1 OUT", "3 DURAK"]


def test_at_the_twelfth_timeout_teams_that_are_both_in_the_game_abandon_it():
    game = replace(teams_with_seat_2_out(["7S 8D", "8S 9S", "", "6D"]), timeouts_in_a_row=11)

    assert places(after(game, "TIMEOUT")) == ["1 ABANDONED"] * 4


def test_a_leaver_loses_for_a_partner_who_is_out_and_even_when_the_other_team_is():
    game = teams_with_seat_2_out(["7S", "8S 9S", "", "6D"])

    assert places(after(game, "0 LEAVE")) == ["4 LEFT", "1 OUT", "3 ABANDONED", "1 OUT"]
    assert places(after(game, "0 ATTACK 7S", "3 LEAVE")) == ["1 OUT", "3 ABANDONED", "1 OUT", "4 LEFT"]


@pytest.mark.parametrize(("teams", "leaver", "takes"), [(False, 3, 0), (False, 2, 30), (True, 2, 30)])
def test_only_a_leaver_still_in_the_game_restarts_the_stalemate_count_and_none_the_timeouts(teams, leaver, takes):
    game = teams_with_seat_2_out(["7S 8D", "8S 9S", "", "6D"])
    game = replace(game, rules=replace(game.rules, teams=teams), takes_in_a_row=30, timeouts_in_a_row=7)

    game = after(game, f"{leaver} LEAVE")

    assert (game.is_over, game.takes_in_a_row, game.timeouts_in_a_row) == (False, takes, 7)


def test_the_bout_in_progress_at_a_leave_is_the_first_of_the_new_count():
    game = replace(position(trump="H", hands=["8D", "6C 6S", "9D", "6D"], table="7S"), takes_in_a_row=49)

    assert after(game, "3 LEAVE", "1 TAKE").takes_in_a_row == 1


@pytest.mark.parametrize(
    ("opener", "last_durak", "attacker"),
    [(Opener.AFTER_DURAK, 1, 4), (Opener.AFTER_DURAK, 5, 1), (Opener.BEFORE_DURAK, 1, 5), (Opener.BEFORE_DURAK, 4, 1)],
)
def test_the_opener_is_found_across_empty_seats(opener, last_durak, attacker):
    game = deal(Rules(max_players=6, opener=opener), [1, 4, 5], deck_of(36), last_durak=last_durak)

    assert game.bout.attacker == attacker
