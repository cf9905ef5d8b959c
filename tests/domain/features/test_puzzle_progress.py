"""The level, the streak and the next puzzle."""

from durak_online.domain.features.puzzles.catalogue import PUZZLES
from durak_online.domain.features.puzzles.progress import Progress, daily_puzzle, record_of
from durak_online.domain.game.rules import Variant

TODAY = 20_000


def offered_to(can_solve, count):
    progress, solved, offered = Progress(), set(), []
    for _ in range(count):
        offered.append(puzzle := record_of(progress, solved, TODAY).next)
        progress = progress.after_try(puzzle, is_solved=can_solve(puzzle))
        solved |= {puzzle.id} if can_solve(puzzle) else set()
    return offered


def test_a_newcomer_starts_with_easy_classic_ones_and_settles_where_they_manage():
    offered = offered_to(lambda puzzle: puzzle.difficulty <= 3, 40)

    assert offered[0].difficulty == 1
    assert {puzzle.variant for puzzle in offered[:5]} == {Variant.CLASSIC}
    assert {puzzle.variant for puzzle in offered} == set(Variant)
    assert {puzzle.difficulty for puzzle in offered[20:]} == {3, 4}


def test_someone_who_fails_is_offered_another_and_someone_who_has_solved_all_none():
    assert len(set(offered_to(lambda _: False, 3))) == 3
    assert record_of(Progress(), PUZZLES.keys(), TODAY).next is None


def test_a_streak_lasts_until_a_whole_day_is_missed():
    progress = Progress().after_daily(TODAY - 1).after_daily(TODAY).after_daily(TODAY).after_daily(TODAY - 1)
    records = [record_of(progress, set(), day) for day in (TODAY, TODAY + 1, TODAY + 2)]

    assert [(each.streak_days, each.is_daily_solved) for each in records] == [(2, True), (2, False), (0, False)]
    assert progress.after_daily(TODAY + 2).streak_days == 1


def test_a_daily_puzzle_does_not_come_back_for_months():
    assert len({daily_puzzle(TODAY + day).id for day in range(200)}) == 200
