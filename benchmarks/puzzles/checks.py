"""What makes an endgame a puzzle that the server can ship."""

from collections.abc import Hashable
from functools import cache
from typing import Final

from durak_online.domain.bots.perfect import Solver, State
from durak_online.domain.features.puzzles.catalogue import Puzzle
from durak_online.domain.game.cards import Suit
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import Move
from durak_online.domain.game.play import play
from durak_online.domain.game.position import Game

VIEWER: Final = 0
RIVAL: Final = 1
FEWEST_DECISIONS: Final = 3
# For one call of the solver, which the server makes on its event loop.
MOST_STEPS: Final = 3000
# That a player can reach. It bounds the time that these checks take.
MOST_POSITIONS: Final = 600


class Unfit(Exception):
    """The endgame cannot be shipped as a puzzle."""


class BoundedSolver(Solver):
    def _step(self, state: State) -> list[State]:
        if self.steps >= MOST_STEPS:
            raise Unfit("The solver takes too many steps.")
        return super()._step(state)


def winning_moves(game: Game) -> list[Move]:
    moves = legal_moves(game, VIEWER)
    return [move for move in moves if BoundedSolver(play(game, VIEWER, move)[0]).has_forced_win(VIEWER)]


def shape_of(puzzle: Puzzle) -> Hashable:
    """Gives what is left of a puzzle without its variant, the names of its suits and the gaps between its ranks."""
    cards = puzzle.hand + puzzle.rival_hand
    ranks = sorted({card.rank for card in cards})
    suits = {
        suit: tuple(sorted((ranks.index(card.rank), card in puzzle.hand) for card in cards if card.suit is suit))
        for suit in Suit
    }
    return suits.pop(puzzle.trump.suit), *sorted(suits.values())


def check_every_try(start: Game) -> None:
    """Plays all that a player can play against the perfect rival, mistakes included. Raises `Unfit` unless all is well.

    The solver must be quick everywhere, and no win may have too few decisions. Every game must also be too short for
    a stalemate, which the solver does not count towards. Each forced win, against its longest defence, is one of
    these games, so no stalemate can cut one short.
    """
    games: dict[Hashable, Game] = {}
    unfinished: set[Hashable] = set()

    def visit(game: Game) -> tuple[int, float]:
        bout = game.bout
        key = (*game.hands.values(), bout.attacker, bout.phase, frozenset(bout.cards), frozenset(bout.unbeaten))
        if key in unfinished:
            raise Unfit("A position can repeat.")
        games.setdefault(key, game)
        if len(games) > MOST_POSITIONS:
            raise Unfit("A player can reach too many positions.")
        return ends_from(key)

    @cache
    def ends_from(key: Hashable) -> tuple[int, float]:
        """The most moves that the game can still last, and the fewest decisions with which the viewer can win."""
        game = games[key]
        is_won, _ = (BoundedSolver(game).has_forced_win(seat) for seat in (VIEWER, RIVAL))
        if game.is_over:
            return 0, 0 if is_won else float("inf")
        [seat] = game.awaited
        best = BoundedSolver(game).perfect_move()
        moves = legal_moves(game, seat) if seat == VIEWER else [best]
        unfinished.add(key)
        lengths, decisions = zip(*(visit(play(game, seat, move)[0]) for move in moves), strict=True)
        unfinished.remove(key)
        return max(lengths) + 1, min(decisions) + (len(moves) > 1)

    length, decisions = visit(start)
    # A bout takes two moves or more.
    if length >= 2 * start.rules.stalemate_bouts:
        raise Unfit("A game can last until a stalemate.")
    if decisions < FEWEST_DECISIONS:
        raise Unfit("A win takes too few decisions.")
