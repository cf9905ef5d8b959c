"""Finds forced wins by trying moves on the real engine. It knows no rule, and shares nothing with the bots."""

from math import inf

from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.play import play
from durak_online.domain.game.position import Outcome


def options(game):
    """Gives each legal move of either player, with the game after it."""
    for seat in game.hands:
        for move in legal_moves(game, seat):
            yield move, play(game, seat, move)[0]


class PlainSearch:
    """For the positions of one puzzle. It is the engine's own stalemate that ends a repetition."""

    def __init__(self):
        self.known = {}

    def wins(self, game, seat, moves=inf, decisions=inf):
        """Whether `seat` can force a win within so many moves of both players, and so many decisions of its own."""
        if moves < 0 or decisions < 0:
            return False
        if game.is_over:
            return game.results[1 - seat].outcome is Outcome.DURAK
        # The bout's number is left out: eight cards cannot last until the last bout.
        bout = game.bout
        table = bout.attacker, bout.phase, bout.limit, frozenset(bout.cards), frozenset(bout.unbeaten)
        key = seat, moves, decisions, *game.hands.values(), table, game.takes_in_a_row
        if key not in self.known:
            own = len(legal_moves(game, seat))
            outcomes = (self.wins(after, seat, moves - 1, decisions - (own > 1)) for _, after in options(game))
            self.known[key] = any(outcomes) if own else all(outcomes)
        return self.known[key]

    def shortest_win(self, game, seat):
        """In moves, or infinity if there is none."""
        if not self.wins(game, seat):
            return inf
        return next(moves for moves in range(1000) if self.wins(game, seat, moves))
