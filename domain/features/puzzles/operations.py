"""Starting puzzles, hinting at them, and the commit step that judges each try and records it."""

from collections.abc import Awaitable, Callable, Set
from typing import Protocol

from msgspec import Struct

from durak_online.domain.accounts.users import User
from durak_online.domain.bots.perfect import perfect_move
from durak_online.domain.common.refusals import unknown
from durak_online.domain.features.puzzles import tries
from durak_online.domain.features.puzzles.catalogue import PUZZLES, Puzzle
from durak_online.domain.features.puzzles.progress import Progress, PuzzleRecord, daily_puzzle, day_of, record_of
from durak_online.domain.features.puzzles.tries import SOLVERS_SEAT
from durak_online.domain.game.moves import Move
from durak_online.domain.runtime.clock import Clock
from durak_online.domain.tables.match import PuzzleState, PuzzleTry
from durak_online.domain.tables.operations.tables import Tables, read_table_id
from durak_online.domain.tables.origin import Origin
from durak_online.domain.tables.table import Change
from durak_online.domain.tables.timing import Moment
from durak_online.domain.tables.views import TableView

NO_SUCH_PUZZLE = unknown("There is no such puzzle.", "Такой задачи нет.", "puzzleId")
# Seats a user at a practice table: at that seat, with that try, whether to forfeit, and the idempotency key.
StartPractice = Callable[[User, Origin, int, PuzzleTry, bool, str | None], Awaitable[TableView | None]]


class NewProgress(Struct, frozen=True):
    user_id: str
    progress: Progress
    # A puzzle that they had not solved before.
    solved_id: str | None


class PuzzleStore(Protocol):
    async def puzzle_progress(self, user_id: str) -> tuple[Progress, Set[str]]:
        """Reads a user's progress, and the ids of the puzzles that they have solved."""


class Puzzles:
    def __init__(self, store: PuzzleStore, clock: Clock, tables: Tables, start_practice: StartPractice) -> None:
        self._store, self._clock, self._tables, self._start_practice = store, clock, tables, start_practice
        tables.commit_steps.append(self._step)

    def find(self, puzzle_id: str) -> Puzzle | None:
        return PUZZLES.get(puzzle_id.strip().lower())

    def daily(self) -> Puzzle:
        return daily_puzzle(day_of(self._clock.now()))

    async def record(self, user: User) -> PuzzleRecord:
        return record_of(*await self._store.puzzle_progress(user.id), day_of(self._clock.now()))

    async def start(self, user: User, puzzle_id: str, forfeit: bool, key: str | None) -> TableView | None:
        if (puzzle := self.find(puzzle_id)) is None:
            raise NO_SUCH_PUZZLE()
        origin = Origin(puzzle.position())
        return await self._start_practice(user, origin, SOLVERS_SEAT, PuzzleTry(puzzle.id), forfeit, key)

    async def is_solving(self, user: User, table_id: str) -> bool:
        match = (await self._tables.existing(read_table_id(table_id))).match
        return match is not None and match.puzzle_try is not None and match.seat_of(user.id) is not None

    async def hint(self, table_id: str) -> Move | None:
        """Gives the best move at a puzzle's table, once it is stored that the try no longer counts."""
        match = (await self._tables.change(read_table_id(table_id), tries.note_hint)).table.live_match
        return perfect_move(match.game) if match and SOLVERS_SEAT in match.game.awaited else None

    async def _step(self, change: Change, moment: Moment, records: list[object]) -> Change:
        change, before = tries.judged(change), change.before.match and change.before.match.puzzle_try
        match = change.table.match
        # A try counts once: at its first hint, or when a move decides it. Leaving does not count.
        if not (before and match and match.puzzle_try) or before != PuzzleTry(before.puzzle_id):
            return change
        is_solved = match.puzzle_try.state is PuzzleState.SOLVED
        is_failed = match.puzzle_try.state is PuzzleState.FAILED and tries.has_moved(change)
        if is_solved or is_failed or match.puzzle_try.was_hinted:
            days = day_of(change.table.created_at), day_of(moment.now)
            records.append(await self._count(match.users[SOLVERS_SEAT].id, PUZZLES[before.puzzle_id], is_solved, days))
        return change

    async def _count(self, user_id: str, puzzle: Puzzle, is_solved: bool, days: tuple[int, int]) -> NewProgress:
        """Works out what a try does to a user's progress. It may have begun on one of `days` and ended on the other."""
        progress, solved_ids = await self._store.puzzle_progress(user_id)
        is_new = puzzle.id not in solved_ids
        if is_new:
            progress = progress.after_try(puzzle, is_solved=is_solved)
        for day in days:
            if is_solved and daily_puzzle(day) is puzzle:
                progress = progress.after_daily(day)
        return NewProgress(user_id, progress, puzzle.id if is_solved and is_new else None)
