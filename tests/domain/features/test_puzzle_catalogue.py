"""The puzzles that are shipped."""

import hashlib
import re
from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

from benchmarks.puzzles.checks import check_every_try
from benchmarks.puzzles.difficulty import difficulty_of
from durak_online.domain.features.practice.positions import Position, game_at
from durak_online.domain.features.puzzles.catalogue import DIFFICULTIES, FILE, PUZZLES
from durak_online.domain.game.cards import Suit
from durak_online.domain.game.rules import Rules, Variant
from tests.support.plain_search import PlainSearch, options

ALL = list(PUZZLES.values())
KINDS = {(variant, difficulty) for variant in Variant for difficulty in DIFFICULTIES}
# By how many puzzles had been shipped. Links and records name them, so never edit an entry: add the next.
DIGESTS = {600: "56c206ac364c6929"}

PARTS = 4
in_parts = pytest.mark.parametrize(
    "puzzles",
    [
        pytest.param(ALL[:10], id="first"),
        *(pytest.param(ALL[10 + part :: PARTS], id=f"part {part}", marks=pytest.mark.slow) for part in range(PARTS)),
    ],
)


def test_an_id_keeps_its_position():
    def written(puzzle):
        game = puzzle.position()
        return f"{puzzle.id} {game.rules.variant} {game.trump} {game.hands}\n"

    assert max(DIGESTS) == len(ALL)
    for count, digest in DIGESTS.items():
        assert hashlib.sha256("".join(map(written, ALL[:count])).encode()).hexdigest()[:16] == digest


def test_every_line_is_a_puzzle_with_an_id_of_its_own():
    assert FILE.read_text(encoding="utf-8").splitlines()[1:] == [puzzle.line() for puzzle in ALL]
    assert all(re.fullmatch(r"[a-z0-9]{1,6}", name) for name in PUZZLES)


def test_every_variant_has_plenty_of_every_difficulty_and_they_are_mixed():
    kinds = [(puzzle.variant, puzzle.difficulty) for puzzle in ALL]

    assert min(Counter(kinds).values()) >= 50
    assert all(set(kinds[day : day + 20]) == KINDS for day in range(len(kinds) - 19))


def test_a_position_is_one_that_a_practice_table_would_accept_with_strict_turns():
    for puzzle in ALL:
        hands = [[card.code for card in hand] for hand in (puzzle.hand, puzzle.rival_hand)]
        written = Position(Rules(puzzle.variant, max_players=2), hands, [None, None], puzzle.trump.code)
        assert puzzle.position() == replace(game_at(written), has_strict_turns=True)


def test_no_two_are_the_same_up_to_suits():
    def forms(puzzle):
        for order in permutations(Suit):
            hands = (puzzle.hand, puzzle.rival_hand)
            renamed = (frozenset((card.rank, order.index(card.suit)) for card in hand) for hand in hands)
            yield order.index(puzzle.trump.suit), *renamed

    assert len({frozenset(forms(puzzle)) for puzzle in ALL}) == len(ALL)


@in_parts
def test_one_first_move_forces_the_win_and_it_takes_three_decisions_or_more(puzzles):
    for puzzle in puzzles:
        game, search = puzzle.position(), PlainSearch()
        assert sum(search.wins(after, 0) for _, after in options(game)) == 1, puzzle.id
        assert not search.wins(game, 0, decisions=2), puzzle.id


@in_parts
def test_the_difficulty_holds_and_no_try_overworks_the_solver_or_nears_a_stalemate(puzzles):
    for puzzle in puzzles:
        assert difficulty_of(puzzle.position()) == puzzle.difficulty, puzzle.id
        check_every_try(puzzle.position())
