"""Endgame puzzles. `practiceStart` begins one."""

from typing import Annotated

from durak_online.api.schema.fields import ID, Info, attribute, derived, expose_enum, object_type
from durak_online.api.schema.practice import Practice
from durak_online.api.schema.resolvers import add_field, argument, query, resolver
from durak_online.api.schema.users import Me, Viewer
from durak_online.domain.features.puzzles import catalogue, progress
from durak_online.domain.game.rules import Variant
from durak_online.domain.tables.match import PuzzleState

expose_enum(
    PuzzleState,
    "How a try at a puzzle stands.",
    UNDER_WAY="The viewer can still force the win.",
    SOLVED="The rival is the durak.",
    FAILED="A move gave up the forced win, or the viewer left. The game may still be played out.",
)


@object_type(
    catalogue.Puzzle, "An endgame of two with open hands, where just one first move makes the rival the durak."
)
class Puzzle:
    id: ID = attribute("It keeps its position in every release.")
    variant: Variant = attribute("Classic or transfer.")
    difficulty: int = attribute("From 1, the easiest, to 5.")


@object_type(progress.PuzzleRecord, "What the viewer has solved without a hint.")
class PuzzleRecord:
    solved: int = attribute("How many different puzzles.")
    streak_days: int = attribute("The days in a row, up to today or yesterday, on which they solved the daily puzzle.")
    is_daily_solved: bool = attribute("Whether they have solved today's.")
    next: Puzzle | None = attribute(
        "One that they have not solved, near the difficulty that they manage. Null when there is none."
    )


add_field(
    Practice,
    "puzzle",
    Puzzle | None,
    derived(
        "Null unless this is a puzzle.",
        lambda view, _: view.puzzle_try and catalogue.PUZZLES[view.puzzle_try.puzzle_id],
    ),
)
add_field(
    Practice,
    "puzzle_state",
    PuzzleState | None,
    derived("Null unless this is a puzzle.", lambda view, _: view.puzzle_try and view.puzzle_try.state),
)
add_field(
    Practice,
    "was_hinted",
    bool,
    derived(
        "Whether this try at a puzzle has used a `hint`, and so does not count in the viewer's record.",
        lambda view, _: bool(view.puzzle_try and view.puzzle_try.was_hinted),
    ),
)


@query(Puzzle, cost=None)
def daily_puzzle(info: Info) -> object:
    """The same for everyone, and another each UTC day."""
    return info.context.node.puzzles.daily()


@query(Puzzle | None, cost=None)
def puzzle(info: Info, id: Annotated[ID, argument("The puzzle's id.")]) -> object:
    """A puzzle by its id, or null if there is none."""
    return info.context.node.puzzles.find(id)


@resolver(Viewer, PuzzleRecord, cost=3000)
async def viewer_puzzles(me: Me, info: Info) -> object:
    """The viewer's record in puzzles."""
    return await info.context.node.puzzles.record(me)
