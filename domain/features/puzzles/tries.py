"""One try at a puzzle, as its moves and hints decide it."""

from typing import Final

from msgspec.structs import replace

from durak_online.domain.bots.perfect import has_forced_win
from durak_online.domain.game.events import MovePlayed
from durak_online.domain.tables.match import PuzzleState, PuzzleTry
from durak_online.domain.tables.table import Change, Table, changed
from durak_online.domain.tables.timing import Moment

SOLVERS_SEAT: Final = 0


def judged(change: Change) -> Change:
    """Gives the change with its try failed or solved, if it does either."""
    table, match = change.table, change.table.match
    if not (match and match.puzzle_try and match.puzzle_try.state is PuzzleState.UNDER_WAY):
        return change
    # No move of the rival's can end a forced win.
    if not (match.game.is_over or has_moved(change)):
        return change
    if not has_forced_win(match.game, SOLVERS_SEAT):
        state = PuzzleState.FAILED
    else:
        state = PuzzleState.SOLVED if match.game.is_over else PuzzleState.UNDER_WAY
    return replace(change, table=_with_try(table, replace(match.puzzle_try, state=state)))


def has_moved(change: Change) -> bool:
    return any(isinstance(event, MovePlayed) and event.seat == SOLVERS_SEAT for event in change.events)


def note_hint(table: Table, moment: Moment) -> Change | None:
    match = table.live_match
    if not (match and match.puzzle_try) or match.puzzle_try.was_hinted or SOLVERS_SEAT not in match.game.awaited:
        return None
    return changed(table, _with_try(table, replace(match.puzzle_try, was_hinted=True)), [], moment.now)


def _with_try(table: Table, puzzle_try: PuzzleTry) -> Table:
    assert table.match
    return replace(table, match=replace(table.match, puzzle_try=puzzle_try))
