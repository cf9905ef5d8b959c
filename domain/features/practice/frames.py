"""Going on from a frame of one's own finished game."""

from typing import Final

from durak_online.domain.common.refusals import invalid
from durak_online.domain.common.text import read_number
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.tables.origin import Origin
from durak_online.domain.tables.replays import Replay, origin_at

# What came before is stored with each move of the new game, for the bots' memory.
MOST_EARLIER_STEPS: Final = 1000
NO_MOVE = invalid("You had no move at frame {frame}.", "В кадре {frame} у вас не было хода.", "frame")
TOO_LATE = invalid(
    "A game can be tried again only within its first {most} steps.",
    "Переиграть можно только в пределах первых {most} ходов.",
    "frame",
)


def origin_for(replay: Replay, seat: int, frame: int) -> Origin:
    """Checks that a seat may go on from a frame, and gives the new game's origin."""
    if read_number(frame, 0, len(replay.steps) - 1, "frame") == len(replay.steps) - 1:
        raise NO_MOVE(frame=frame)
    if frame + replay.earlier_steps > MOST_EARLIER_STEPS:
        raise TOO_LATE(most=MOST_EARLIER_STEPS)
    origin = origin_at(replay, frame)
    if not legal_moves(origin.resumed()[0], seat):
        raise NO_MOVE(frame=frame)
    return origin
