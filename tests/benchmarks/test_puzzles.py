"""The command that finds puzzles, and what it turns away."""

import pytest
from msgspec.structs import replace

from benchmarks.puzzles import __main__ as command
from benchmarks.puzzles import checks
from benchmarks.puzzles.checks import Unfit, check_every_try, shape_of
from durak_online.domain.features.puzzles.catalogue import PUZZLES, Puzzle, read_puzzles
from durak_online.domain.game.cards import CARDS
from durak_online.domain.game.rules import Variant
from tests.support.notation import cards
from tests.support.plain_search import PlainSearch, options


def puzzle_of(trump, hand, rival_hand, variant=Variant.CLASSIC):
    return Puzzle("", variant, 1, CARDS[trump], cards(hand), cards(rival_hand))


def test_the_command_keeps_the_lines_that_exist_and_appends_what_is_missing(tmp_path):
    kept = [each for each in list(PUZZLES.values())[:10] if each.difficulty != 3]
    before = "".join(replace(each, id=f"p{number}").line() + "\n" for number, each in enumerate(kept, 1))
    file = tmp_path / "puzzles.txt"
    file.write_text(before)

    for _ in range(2):
        command.main(each=1, file=file)

    assert file.read_text().startswith(before)
    added = list(read_puzzles(file).values())[len(kept) :]
    assert [each.id for each in added] == ["p9", "p10"]
    assert {(each.variant, each.difficulty) for each in added} == {(variant, 3) for variant in Variant}
    for each in added:
        assert sum(PlainSearch().wins(after, 0) for _, after in options(each.position())) == 1


def test_other_suits_and_other_gaps_between_ranks_make_no_new_puzzle():
    shape = shape_of(puzzle_of("6S", "7C 9S", "9C 10D"))

    assert shape == shape_of(puzzle_of("AH", "6D QH", "QD KC"))
    assert shape != shape_of(puzzle_of("6C", "7C 9S", "9C 10D"))


def test_a_win_of_two_decisions_is_turned_away():
    with pytest.raises(Unfit, match="too few decisions"):
        check_every_try(puzzle_of("6S", "7C 8D AS", "6H").position())


def test_an_endgame_that_the_solver_finds_long_is_turned_away(monkeypatch):
    monkeypatch.setattr(checks, "MOST_STEPS", 5)

    with pytest.raises(Unfit, match="too many steps"):
        check_every_try(PUZZLES["p1"].position())
