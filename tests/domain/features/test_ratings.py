"""Whose ratings a game changes."""

import pytest
from msgspec.structs import replace

from durak_online.domain.features.ratings.rated_games import is_rated_game, rated_seats, stakes_among
from durak_online.domain.features.ratings.skills import PlayerRecord, Skill, record_of, skills_after
from durak_online.domain.game.position import Outcome
from durak_online.domain.game.rules import Rules
from durak_online.domain.tables.events import Player
from durak_online.domain.tables.stakes import Stakes, UnratedReason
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
    assert (
        rated_seats(finished("1 LEAVE", players=2, bout=bout, stakes=Stakes((UnratedReason.NOT_ASKED_BY_ALL,)))) == []
    )


def test_an_abandoned_game_rates_not_even_its_leaver():
    assert rated_seats(finished("0 LEAVE", *["TIMEOUT"] * 12, players=4)) == []


def test_only_games_that_the_same_two_shared_count_towards_their_ten():
    games = [str(number) for number in range(30)]

    def obstacles(**recent):
        return stakes_among({}, recent, False).obstacles

    assert obstacles(ann={*games[:18]}, bob={*games[:9], *games[20:]}, cat={*games[9:20]}) == ()
    assert obstacles(ann={*games[:10]}, bob=set(), cat={*games}) == (UnratedReason.TOO_MANY_TOGETHER,)


def known(rating, games=10, rivals="abcde", days=(1, 2, 3)):
    return Skill((rating - 1000) / 40 + 9, 3, games, tuple(rivals), days)


def test_a_player_is_provisional_until_ten_games_with_five_people_on_three_days():
    assert not known(1500).is_provisional
    assert all(each.is_provisional for each in (known(1500, 9), known(1500, rivals="abcd"), known(1500, days=(1, 2))))


def test_only_those_whose_rivals_are_all_provisional_are_capped_and_from_1400_not_rated():
    def stakes(**skills):
        return stakes_among(skills, {}, False)

    assert stakes(ann=known(1399.9), new=Skill()) == Stakes(capped=("ann",))
    assert stakes(ann=known(1400), new=Skill()) == Stakes(capped=("ann",), exempt=("ann",))
    assert stakes(high=known(1900, 9), new=Skill()) == Stakes(capped=("high", "new"), exempt=("high",))
    assert stakes(ann=known(1900), bob=known(900), new=Skill()) == Stakes()


def test_someone_exempt_is_rated_only_if_they_leave_and_the_game_still_counts_towards_the_ten():
    stakes = Stakes(capped=(person(0).id,), exempt=(person(0).id,))
    stayed = finished("1 LEAVE", players=2, bout=5, stakes=stakes)

    assert (rated_seats(stayed), is_rated_game(stayed)) == ([1], True)
    assert rated_seats(finished("0 LEAVE", players=2, bout=5, stakes=stakes)) == [0, 1]


@pytest.mark.parametrize(("before", "after_it"), [(1399, 1400), (1500, 1500)])
def test_a_capped_win_stops_at_1400_and_lowers_no_rating(before, after_it):
    winner, players = person(0).id, finished("1 LEAVE", players=2, bout=5).players
    player_records = {winner: PlayerRecord(known(before)), person(1).id: PlayerRecord()}

    assert skills_after(players, player_records, 0, [winner])[winner].rating == after_it
    assert skills_after(players, player_records, 0)[winner].rating > after_it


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
    assert record_of(Player(0, person(0), 0, False, False, place, outcome)) == PlayerRecord(played=1, **counts)
