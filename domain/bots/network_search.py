"""The search for the game that the network knows. It asks the network wherever two players are left."""

from typing_extensions import override

from durak_online.domain.bots.network import Position, attackers_chances
from durak_online.domain.bots.search import (
    GUESSES_A_ROUND,
    PLAYOUT_SHARE,
    PLAYOUT_STOCK,
    SOLVER_STEPS,
    Choice,
    Search,
    best_of,
    result_of,
)
from durak_online.domain.bots.world import World
from durak_online.domain.game.rules import Rules


def search_for(rules: Rules) -> type[Search]:
    return NetworkSearch if rules.deck_size == 36 and not rules.has_transfers and not rules.teams else Search


class NetworkSearch(Search):
    # NumPy is quick only on many positions at a time.
    _GUESSES_AT_ONCE = GUESSES_A_ROUND

    @override
    def likeliest_first(self, choices: list[Choice]) -> list[Choice]:
        chances = self.chances(choices, 1)
        return sorted(choices, key=chances.__getitem__, reverse=True)

    @override
    def best_in_endgame(self, choices: list[Choice]) -> list[Choice]:
        """It hopes for greedy play only where best play is known to deny it a win."""
        solved = self.solved(self.likeliest_first(choices))
        choices = best_of(choices, solved)
        if len(choices) > 1 and all(choice in solved for choice in choices):
            return best_of(choices, self.solved(choices, SOLVER_STEPS / 2, greedy_rival=True))
        return choices

    @override
    def _scores(self, worlds: list[World]) -> list[float]:
        parts = [self._appraise(world) for world in worlds]
        chances = iter(attackers_chances([position for _, _, position in parts if position]))
        return [base + weight * next(chances) if position else base for base, weight, position in parts]

    def _appraise(self, world: World) -> tuple[float, float, Position | None]:
        """The score is the first, plus the second times the attacker's chance in the third."""
        seat, hands = self._seat, world.hands
        undrawn = sum(world.stock[: world.stock_count])
        world.finish_bout(seat)
        self._steps_left -= 1
        base, share = 0.0, 1.0
        if hands[seat] and len(world.in_game(seat)) > 2:
            self._steps_left -= 1
            if world.stock_count > PLAYOUT_STOCK:
                return self._estimate(world), 0, None
            base, share = (1 - PLAYOUT_SHARE) * self._estimate(world), PLAYOUT_SHARE
            self._steps_left -= world.play_out(seat, to_duel=True)
        if not hands[seat] or len(world.in_game(seat)) != 2:
            return base + share * result_of(world, self._side), 0, None
        attack, defence = hands[world.attacker], hands[world.defender]
        position = attack, defence, 0, 0
        if world.stock_count:
            position = attack & ~undrawn, defence & ~undrawn, undrawn ^ world.stock[0], world.stock[0]
        return (base, share, position) if seat == world.attacker else (base + share, -share, position)
