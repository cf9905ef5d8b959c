"""The turns of the house rules that no recorded game takes, and what a player is told."""

import pytest

from tests.support.notation import after, position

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
