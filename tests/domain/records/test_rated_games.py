"""Whose ratings a game changes."""

import pytest
from msgspec.structs import replace

from durak_online.domain.game.position import Outcome
from durak_online.domain.game.rules import Rules
from durak_online.domain.records.rated_games import have_met_too_often, rated_seats
from durak_online.domain.records.ratings import Standing, record_of
from durak_online.domain.tables.events import Player
from tests.support.notation import after
from tests.support.random_games import person, seated


def finished(*actions, bout=1, deck_size=36, players=3, **changes):
    match = seated(Rules(deck_size=deck_size, max_players=players))[-1].table.match
    game = replace(match.game, bout=replace(match.game.bout, number=bout))
    game = after(game, *actions)
    assert game.is_over
    return replace(match, game=game, **changes)


def test_leaves_before_bout_five_rate_only_the_leavers():
    assert rated_seats(finished("0 LEAVE", "2 LEAVE")) == [0, 2]
    assert rated_seats(finished("1 LEAVE", players=2, bout=4)) == [1]
    assert rated_seats(finished("1 LEAVE", players=2, bout=5)) == [0, 1]


def test_with_no_stock_no_leave_is_early():
    assert rated_seats(finished("0 LEAVE", "1 LEAVE", "2 LEAVE", deck_size=24, players=4)) == [0, 1, 2, 3]


@pytest.mark.parametrize("bout", [1, 5])
def test_nobody_is_rated_if_someone_never_asked_for_the_game(bout):
    assert rated_seats(finished("1 LEAVE", players=2, bout=bout, unasked=(1,))) == []


def test_an_abandoned_game_rates_not_even_its_leaver():
    assert rated_seats(finished("0 LEAVE", *["TIMEOUT"] * 12, players=4)) == []


def test_a_game_dealt_while_someone_was_absent_is_not_rated():
    table = seated(Rules(max_players=2))[-1].table

    assert table.may_be_rated
    assert not replace(table, match=replace(table.match, was_everyone_present=False)).may_be_rated


def test_only_games_that_the_same_two_shared_count_towards_their_ten():
    games = [str(number) for number in range(30)]

    assert not have_met_too_often({"ann": {*games[:18]}, "bob": {*games[:9], *games[20:]}, "cat": {*games[9:20]}})
    assert have_met_too_often({"ann": {*games[:10]}, "bob": set(), "cat": {*games}})


@pytest.mark.parametrize(
    ("place", "outcome", "counts"),
    [
        (1, Outcome.OUT, {"first_places": 1}),
        (2, Outcome.OUT, {}),
        (1, Outcome.DRAW, {"draws": 1}),
        (1, Outcome.ABANDONED, {}),
        (3, Outcome.DURAK, {"lost": 1}),
        (3, Outcome.LEFT, {"lost": 1}),
    ],
)
def test_what_a_result_adds_to_a_record(place, outcome, counts):
    assert record_of(Player(0, person(0), 0, False, False, place, outcome)) == Standing(played=1, **counts)
