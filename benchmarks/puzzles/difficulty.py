"""How hard a puzzle is for a person."""

import random
from bisect import bisect_left
from typing import Final

from benchmarks.puzzles.checks import VIEWER, BoundedSolver, winning_moves
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import normal_move
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.play import play
from durak_online.domain.game.position import Game

TRAP_POINTS: Final = 4
# For each difficulty but the last. The first has no room for a trap, or for more than six cards.
MOST_POINTS: Final = (10, 13, 16, 21)


def difficulty_of(game: Game) -> int:
    """Lets an amateur play a won puzzle, and gives points for each card, each decision and each trap.

    A trap is a turn at which the amateur's move would give up the win. The perfect move is played there instead.
    """
    points = sum(map(len, game.hands.values()))
    while not game.is_over:
        [seat] = game.awaited
        move = None
        if seat == VIEWER and len(legal_moves(game, seat)) > 1:
            points += 1
            move = normal_move(sight_of(game, seat), random.Random(0))
            if move not in winning_moves(game):
                points += TRAP_POINTS
                move = None
        game, _ = play(game, seat, move or BoundedSolver(game).perfect_move())
    return 1 + bisect_left(MOST_POINTS, points)
