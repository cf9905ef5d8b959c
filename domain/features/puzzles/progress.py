"""A player's progress in puzzles: their level, their streak, and which puzzle comes next."""

from collections.abc import Set
from functools import cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.features.puzzles.catalogue import DIFFICULTIES, PUZZLES, Puzzle
from durak_online.domain.game.rules import Variant

EASIEST: Final = min(DIFFICULTIES)
HARDEST: Final = max(DIFFICULTIES)
# Today's puzzle is a visitor's first, so it is never one of the hardest.
_HARDEST_DAILY: Final = 3
# A newcomer solves this many classic ones before any with transfers.
_FIRST_FEW: Final = 5
# The level moves as an Elo rating does. It rests where three tries in five succeed.
_STEP: Final = 0.8
_HEAD_START: Final = 0.4
_DAY_SECONDS: Final = 24 * 3600


def day_of(instant: float) -> int:
    """The number of the UTC day."""
    return int(instant // _DAY_SECONDS)


@cache
def _dailies() -> list[Puzzle]:
    return [puzzle for puzzle in PUZZLES.values() if puzzle.difficulty <= _HARDEST_DAILY]


def daily_puzzle(day: int) -> Puzzle:
    return _dailies()[day % len(_dailies())]


class Progress(Struct, frozen=True):
    # The difficulty that they manage.
    level: float = EASIEST
    # Those that moved the level.
    tries: int = 0
    # The days in a row on which they solved the daily puzzle, and the last of them.
    streak_days: int = 0
    last_day: int = 0

    def after_try(self, puzzle: Puzzle, *, is_solved: bool) -> "Progress":
        expected = 1 / (1 + 3 ** (puzzle.difficulty - self.level - _HEAD_START))
        level = self.level + _STEP * (is_solved - expected)
        return replace(self, level=min(max(level, EASIEST), HARDEST), tries=self.tries + 1)

    def after_daily(self, day: int) -> "Progress":
        if day <= self.last_day:
            return self
        return replace(self, streak_days=self.streak_days + 1 if day == self.last_day + 1 else 1, last_day=day)


class PuzzleRecord(Struct, frozen=True):
    solved: int
    streak_days: int
    is_daily_solved: bool
    next: Puzzle | None


def record_of(progress: Progress, solved_ids: Set[str], today: int) -> PuzzleRecord:
    streak_days = progress.streak_days if progress.last_day >= today - 1 else 0
    return PuzzleRecord(len(solved_ids), streak_days, progress.last_day == today, _next_puzzle(progress, solved_ids))


def _next_puzzle(progress: Progress, solved_ids: Set[str]) -> Puzzle | None:
    def distance(puzzle: Puzzle) -> tuple[bool, int]:
        is_too_soon = len(solved_ids) < _FIRST_FEW and puzzle.variant is not Variant.CLASSIC
        return is_too_soon, abs(puzzle.difficulty - round(progress.level))

    unsolved = [puzzle for puzzle in PUZZLES.values() if puzzle.id not in solved_ids]
    least = min(map(distance, unsolved), default=None)
    nearest = [puzzle for puzzle in unsolved if distance(puzzle) == least]
    # Each try moves on to another, so that nobody is stuck at one that beats them.
    return nearest[progress.tries % len(nearest)] if nearest else None
