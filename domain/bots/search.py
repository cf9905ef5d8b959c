"""Tries each move in many guesses at the hidden cards, and solves the endgame.

The arena's `former` and `closer` are yardsticks that play by this, so a change must leave their moves as they are.
"""

import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cached_property
from math import sqrt
from operator import mul, sub
from statistics import fmean
from typing import Final

from durak_online.domain.bots.endgame import DRAW, WIN, OutOfBudget, Solver
from durak_online.domain.bots.evaluation import levels_of, risks
from durak_online.domain.bots.memory import Memory
from durak_online.domain.bots.sight import Sight
from durak_online.domain.bots.world import World, bit_move
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.moves import Move

# The work at full effort. A search step plays a bout or judges a position; a solver step is one defence.
SEARCH_STEPS: Final = 1500
SOLVER_STEPS: Final = 40000
GUESSES_A_ROUND: Final = 12
# A move is dropped when it trails the best by this many standard errors.
CONFIDENCE: Final = 2.5
# With no more than this in the stock, each guess is also played to the end, which counts for this share.
PLAYOUT_STOCK: Final = 4
PLAYOUT_SHARE: Final = 0.5

# None stands for waiting.
Choice = Move | None
# `WIN`, `DRAW` or `LOSS`.
Values = dict[Choice, int]


def choices_of(sight: Sight) -> list[Choice]:
    """Lists the moves worth trying, cheapest first. Of several unbeaten cards it answers only the oldest."""
    may_wait = sight.bout.phase is Phase.DEFENDING and sight.seat != sight.bout.defender
    target = next(iter(sight.bout.unbeaten), None)
    moves: list[Choice] = [move for move in sight.legal_moves if move.target in (None, target)]
    return [None, *moves] if may_wait else moves


class Search:
    def __init__(
        self, sight: Sight, memory: Memory, rng: random.Random, effort: float, must_stop: Callable[[], bool]
    ) -> None:
        self._seat = sight.seat
        self._side = sight.rules.side_of(sight.seat)
        self._memory = memory
        self._rng = rng
        self._effort = effort
        self._must_stop = must_stop
        self._public = World.seen_from(sight)
        self._levels = levels_of(sight.rules.deck_size)
        self._bit_moves = {move: bit_move(move, sight) for move in sight.legal_moves}
        self._steps_left = SEARCH_STEPS * effort
        self.is_endgame = (
            not sight.stock_count and len(sight.card_counts) - len(sight.results) <= 2 and memory.is_certain
        )

    def best_in_guesses(self, choices: list[Choice]) -> Choice:
        """Picks the choice that scores best. All meet the same guesses, so luck cancels out between two."""
        scores: dict[Choice, list[float]] = {choice: [] for choice in choices}
        guesses = 0
        while len(scores) > 1:
            self._try(scores)
            guesses += 1
            if self._steps_left <= 0 or self._memory.is_certain or self._must_stop():
                break
            if guesses % GUESSES_A_ROUND == 0:
                best = max(scores.values(), key=sum)
                scores = {choice: own for choice, own in scores.items() if not _trails(own, best)}
        return max(scores, key=lambda choice: sum(scores[choice]))

    def chances(self, choices: list[Choice], guesses: int) -> dict[Choice, float]:
        scores: dict[Choice, list[float]] = {choice: [] for choice in choices}
        for _ in range(1 if self._memory.is_certain else guesses):
            self._try(scores)
        return {choice: fmean(own) for choice, own in scores.items()}

    def likeliest_first(self, choices: list[Choice]) -> list[Choice]:
        """Orders choices so that the likeliest to win is solved first."""
        return choices

    def solved(self, choices: list[Choice], steps: float = SOLVER_STEPS, *, greedy_rival: bool = False) -> Values:
        """Solves choices until it finds a win or runs out of steps, and gives those that it solved."""
        solver = Solver(self._public.rules, self._must_stop, greedy_rival=greedy_rival)
        worlds = {choice: self._after(choice, self._known_cards) for choice in choices}
        return self._solve(solver, worlds, int(steps * self._effort))

    def best_in_endgame(self, choices: list[Choice]) -> list[Choice]:
        """Picks a forced win if it finds one. Else, of the choices that lose least, any that beats greedy play."""
        for greedy_rival, steps in ((False, SOLVER_STEPS), (True, SOLVER_STEPS / 2)):
            if len(choices) > 1:
                choices = best_of(choices, self.solved(choices, steps, greedy_rival=greedy_rival))
        return choices

    @cached_property
    def _known_cards(self) -> tuple[list[int], list[int]]:
        return self._memory.guess(self._rng)

    def _solve(self, solver: Solver, worlds: dict[Choice, World], steps: int) -> Values:
        """Gives each choice a doubling share of the steps, so that a hard one cannot hide an easy win."""
        solved: Values = {}
        share = 256
        while unsolved := [choice for choice in worlds if choice not in solved]:
            for choice in unsolved:
                if steps <= 0 or WIN in solved.values() or self._must_stop():
                    return solved
                solver.steps_left = granted = min(share, steps)
                with suppress(OutOfBudget):
                    solved[choice] = solver.value(worlds[choice], self._seat)
                steps -= granted - solver.steps_left
            share *= 2
        return solved

    def _try(self, scores: dict[Choice, list[float]]) -> None:
        """Adds to each choice its score in one new guess."""
        cards = self._memory.guess(self._rng)
        for choice, own in scores.items():
            own.append(self._score(self._after(choice, cards)))

    def _after(self, choice: Choice, cards: tuple[list[int], list[int]]) -> World:
        world = self._public.with_cards(*cards)
        if choice:
            world.play(self._seat, self._bit_moves[choice])
        return world

    def _score(self, world: World) -> float:
        """Gives the chance that nobody on our side ends as the durak. A draw counts as half."""
        seat, side = self._seat, self._side
        world.finish_bout(seat)
        self._steps_left -= 2
        if world.is_over or not any(world.hands[own] for own in side):
            return result_of(world, side)
        score = self._estimate(world)
        if world.stock_count <= PLAYOUT_STOCK:
            self._steps_left -= world.play_out(seat)
            score += PLAYOUT_SHARE * (result_of(world, side) - score)
        return score

    def _estimate(self, world: World) -> float:
        seats = world.in_game(self._seat)
        found = zip(seats, risks(world, seats, self._levels), strict=True)
        return 1 - sum(risk for seat, risk in found if seat in self._side)


def best_of(choices: list[Choice], solved: Values) -> list[Choice]:
    """Lists the choices with the best result. One that is not solved counts as a draw."""
    best = max(solved.get(choice, DRAW) for choice in choices)
    return [choice for choice in choices if solved.get(choice, DRAW) == best]


def result_of(world: World, side: Sequence[int]) -> float:
    """Scores a played-out world for a side. One that went round in circles is lost, so no bot seeks that."""
    if any(world.hands[seat] for seat in side):
        return 0.0
    if any(world.hands):
        return 1.0
    # The defender of the last bout was the last to go out.
    return 0.5 if world.rules.draws else float(world.defender not in side)


def _trails(scores: list[float], best: list[float]) -> bool:
    gaps = list(map(sub, best, scores))
    mean = sum(gaps) / len(gaps)
    variance = max(0.0, sum(map(mul, gaps, gaps)) / len(gaps) - mean * mean)
    return mean > CONFIDENCE * sqrt(variance / (len(gaps) - 1))
