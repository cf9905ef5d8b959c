"""When those who are free get a table, and who sits with whom. A letter is an entrant, and `a` leads."""

import pytest

from durak_online.domain.features.tournaments.pairing import Candidate, Pool, tables_for


def seated(free, size, waited=0, *, last=(), blocks=(), at_results="", expects_more=True, has_games=True):
    """`free` has the longest wait first. `last` holds the last tables, and each of `blocks` who blocks whom."""
    last_table = {name: table for table in last for name in table}
    candidates = [Candidate(name, (0, 0, name), waited, last_table.get(name), name in at_results) for name in free]
    pool = Pool(size, candidates, expects_more, has_games)
    tables = tables_for(pool, {who: set(whom) for who, *whom in blocks}) if pool.is_due else []
    return sorted("".join(sorted(each.user_id for each in table)) for table in tables)


def test_a_table_is_made_as_soon_as_enough_are_free():
    assert seated("abc", 4) == []
    assert seated("abcd", 4) == ["abcd"]


def test_a_smaller_table_is_made_after_twenty_seconds():
    assert seated("abc", 4, waited=19.9) == []
    assert seated("abc", 4, waited=20) == ["abc"]


def test_a_smaller_table_is_made_at_once_when_everyone_is_free():
    assert seated("ab", 4, expects_more=False) == ["ab"]


def test_nobody_sits_alone():
    assert seated("a", 4, waited=1000, expects_more=False) == []


def test_someone_who_looks_at_their_results_is_not_seated_but_is_waited_for():
    assert seated("abc", 4, at_results="c", expects_more=False) == []
    assert seated("abc", 2, at_results="a") == ["bc"]


@pytest.mark.parametrize("count,size,sizes", [(5, 4, [2, 3]), (4, 3, [2, 2]), (9, 4, [3, 3, 3]), (7, 6, [3, 4])])
def test_sizes_within_one_of_each_other_leave_nobody_over(count, size, sizes):
    assert sorted(map(len, seated("abcdefghi"[:count], size))) == sizes


def test_a_repeat_waits_ninety_seconds_while_another_game_is_in_progress():
    assert seated("ab", 2, waited=89, last=["ab"]) == []
    assert seated("ab", 2, waited=90, last=["ab"]) == ["ab"]
    assert seated("ab", 2, last=["ab"], has_games=False) == ["ab"]


def test_a_repeat_waits_for_those_who_look_at_their_results():
    assert seated("abcd", 2, last=["ab", "cd"], at_results="cd", has_games=False) == []


def test_one_newcomer_ends_the_wait_of_a_whole_table():
    assert sorted(map(len, seated("abcde", 4, last=["abcd"]))) == [2, 3]


def test_those_who_have_waited_longest_are_seated_first():
    assert seated("cab", 2) == ["ac"]


def test_near_ranks_sit_together():
    assert seated("afbecd", 3) == ["abc", "def"]


def test_last_rivals_are_kept_apart():
    assert seated("abcd", 2, last=["ab", "cd"]) == ["ac", "bd"]


@pytest.mark.parametrize("block", ["ab", "ba"])
def test_a_block_either_way_keeps_two_apart_however_long_they_wait(block):
    assert seated("ab", 2, waited=1000, blocks=[block], expects_more=False) == []
    assert seated("abcd", 2, blocks=[block]) == ["ac", "bd"]


@pytest.mark.parametrize(
    "free,size,more,tables",
    [
        ("abcd", 4, {"blocks": ["da"]}, ["ab", "cd"]),
        ("abcd", 2, {"blocks": ["dc"]}, ["ac", "bd"]),
        ("abcd", 2, {"last": ["cd"]}, ["ac", "bd"]),
        ("abcde", 3, {"last": ["de"]}, ["abe", "cd"]),
    ],
)
def test_others_make_room_for_those_whom_a_block_or_a_repeat_would_leave_over(free, size, more, tables):
    assert seated(free, size, **more) == tables
