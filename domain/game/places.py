"""Who finishes where."""

from collections.abc import Iterable

from msgspec.structs import replace

from durak_online.domain.game.bout import Phase
from durak_online.domain.game.position import Game, Outcome, Result


def free_places(game: Game) -> list[int]:
    taken = {result.place for result in game.results.values()}
    return [place for place in range(1, len(game.hands) + 1) if place not in taken]


def award(game: Game, seats: Iterable[int], place: int, outcome: Outcome) -> Game:
    return replace(game, results={**game.results, **dict.fromkeys(seats, Result(place, outcome))})


def go_out_if_empty(game: Game, seat: int) -> Game:
    if game.hands[seat] or game.stock:
        return game
    game = award(game, [seat], free_places(game)[0], Outcome.OUT)
    return replace(game, bout=replace(game.bout, went_out=(*game.bout.went_out, seat)))


def finish(game: Game, outcome: Outcome) -> Game:
    """Ends the game. Whoever is still in it shares the best free place as `outcome`."""
    if rest := game.in_game:
        game = award(game, rest, free_places(game)[0], outcome)
    return replace(game, bout=replace(game.bout, phase=Phase.OVER, passed=()))


def finish_as_draw(game: Game) -> Game:
    """Nobody is left, so all who went out in this bout share the best of their places."""
    last_out = game.bout.went_out
    best = min(game.results[seat].place for seat in last_out)
    return finish(award(game, last_out, best, Outcome.DRAW), Outcome.DRAW)
