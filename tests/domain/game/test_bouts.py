"""The turns of a bout, and what a player is told when a move is refused."""

import pytest

from durak_online.domain.game.bout import Phase
from durak_online.domain.game.legality import RoundButton, legal_moves, round_button
from durak_online.domain.game.position import Outcome, Result
from durak_online.domain.game.rules import Adders, Variant
from tests.support.notation import after, all_legal, cards, position, refusal, step

TRANSFER = Variant.TRANSFER


def test_transfer_needs_the_next_player_to_hold_enough_cards():
    game = position(trump="H", hands=["9S KD", "7D AS", "QC"], table="7S", defender=1, variant=TRANSFER)

    assert refusal(game, "1 TRANSFER 7D") == "The next player has too few cards to defend against 2."


def test_a_transfer_turns_the_attack_on_the_next_player():
    game = position(trump="H", hands=["9S KD", "7D AS", "QC 8C 6C"], table="7S", variant=TRANSFER)

    bout = after(game, "1 TRANSFER 7D").bout

    assert (bout.attacker, bout.defender, bout.limit, bout.adders) == (1, 2, 3, (0, 1))


@pytest.mark.parametrize(
    ("table", "action", "message"),
    [
        ("", "2 ATTACK QC", "The attacker plays the first card."),
        ("", "1 TAKE", "No card is waiting to be beaten."),
        ("", "0 PASS", "Nobody is waiting for you to pass."),
        ("7S", "0 ATTACK AS", "You do not hold AS."),
        ("7S", "0 ATTACK KD", "No card of the same rank as KD is on the table."),
        ("7S", "1 ATTACK 7D", "The defender cannot attack."),
        ("7S", "3 ATTACK 7C", "Only the defender's neighbours may add cards."),
        ("7S", "0 DEFEND 9S 7S", "Only the defender can do that."),
        ("7S", "1 DEFEND 7D 7S", "7D does not beat 7S."),
        ("7S", "1 DEFEND 7D", "7D does not beat 7S."),
        ("7S", "1 DEFEND AS 8S", "8S is not waiting to be beaten."),
        ("7S 7H", "1 DEFEND 8H", "8H can beat more than one card. Choose which."),
        ("7S", "1 TRANSFER 7D", "Classic Durak has no transfers."),
        ("7S 9D 9C", "0 ATTACK 9S", "This attack is limited to 3."),
    ],
)
def test_a_refusal_names_its_cause(table, action, message):
    hands = ["9S KD", "7D AS 8H", "QC", "7C"]
    game = position(trump="H", hands=hands, table=table, adders=Adders.NEIGHBOURS)

    assert refusal(game, action) == message


def test_a_defence_needs_no_target_when_the_card_beats_only_one():
    game = position(trump="H", hands=["9S", "AS 6C KD"], table="7S 7D")

    _, [played] = step(game, "1 DEFEND AS")

    assert str(played.move) == "DEFEND AS 7S"


def test_a_card_added_cancels_passes_unless_the_defender_is_taking():
    hands = ["7C KD", "AS AD AC", "7D QC", "9D"]
    adding = position(trump="H", hands=hands, table="7S/9S", auto_pass=False)
    taking = after(position(trump="H", hands=hands, table="7S", auto_pass=False), "1 TAKE")

    assert after(adding, "0 PASS", "2 ATTACK 7D").bout.passed == ()
    assert refusal(after(taking, "0 PASS", "2 ATTACK 7D"), "0 ATTACK 7C") == "You have already passed."


def test_the_awaited_list_does_not_show_who_holds_a_card_to_add():
    game = after(position(trump="H", hands=["KD", "9S AS", "7D"], table="7S"), "1 DEFEND 9S")

    assert game.awaited == [0, 2]
    assert all_legal(game) == ["0 PASS", "2 ATTACK 7D", "2 PASS"]


def test_the_round_button_is_labelled_by_role_and_phase():
    defending = position(trump="H", hands=["7C", "9S AS AD", "7D"], table="7S")

    def buttons(game):
        return [round_button(game, seat, legal_moves(game, seat)) for seat in game.hands]

    assert buttons(defending) == [None, RoundButton.TAKE, None]
    assert buttons(after(defending, "1 DEFEND 9S")) == [RoundButton.DONE, None, RoundButton.PASS]
    assert buttons(after(defending, "1 TAKE")) == [RoundButton.TAKE_THEM, None, RoundButton.PASS]


def test_a_timeout_opens_with_the_lowest_card_and_spares_trumps():
    game = position(trump="C", hands=["6C 9S 9D", "AS"])

    assert after(game, "TIMEOUT").bout.unbeaten == list(cards("9D"))


def test_the_attacker_draws_first_and_the_defender_last():
    game = position(trump="H", hands=["6C 6D 8C 8D KC", "9S", "QC QD QS JC JD"], table="7S", stock="AC AD AH")

    game = after(game, "1 DEFEND 9S")

    assert [hand[-1].code for hand in game.hands.values()] == ["AC", "AH", "AD"]


def test_the_last_two_going_out_together_is_a_draw():
    game = after(position(trump="H", hands=["7S", "9S"]), "0 ATTACK 7S", "1 DEFEND 9S")

    assert game.bout.phase is Phase.OVER
    assert game.results == {0: Result(1, Outcome.DRAW), 1: Result(1, Outcome.DRAW)}
