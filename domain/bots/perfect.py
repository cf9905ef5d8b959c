"""Perfect play for two players with no stock, strict turns and the default rules of either variant.

The search has no limit, so it is for small hands only. It takes endless repetition for a draw, and does not count
the bouts towards a stalemate. `benchmarks.puzzles` keeps only the puzzles in which it is quick, and in which no
game lasts long enough for that count to matter.
"""

from functools import lru_cache
from itertools import count
from typing import Final

from durak_online.domain.bots.bits import BEATERS, SAME_RANK, each_bit, mask_of, ranks_of
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import Move
from durak_online.domain.game.play import play
from durak_online.domain.game.position import Game, Outcome
from durak_online.domain.game.rules import REVISIONS

# The attacker's seat and hand, the defender's hand, the table, its unbeaten cards, and whether they are being taken.
State = tuple[int, int, int, int, int, bool]

_NEVER: Final = 1_000_000
_cards_of: Final = lru_cache(maxsize=1024)(each_bit)
_ranks_of: Final = lru_cache(maxsize=1024)(ranks_of)


def perfect_move(game: Game) -> Move:
    """Gives the awaited seat's shortest forced win, or else a draw, or else its longest defence.

    Length is the number of moves that both players make. Of equal moves it gives the first legal one.
    """
    return Solver(game).perfect_move()


def has_forced_win(game: Game, seat: int) -> bool:
    """Whether `seat` can make the other player the durak, whatever they do, or has done so."""
    return Solver(game).has_forced_win(seat)


class Solver:
    """Searches from one position. `steps` counts its work."""

    def __init__(self, game: Game) -> None:
        self.steps = 0
        self._game = game
        self._has_transfers = game.rules.has_transfers
        self._most_attack_cards = REVISIONS[game.rules.revision].most_attack_cards
        self._successors: dict[State, list[State]] = {}
        # By seat, bounds on the length of its shortest forced win.
        self._at_least: dict[int, dict[State, int]] = {seat: {} for seat in game.hands}
        self._at_most: dict[int, dict[State, int]] = {seat: {} for seat in game.hands}
        self._rival = dict(zip(game.hands, reversed(list(game.hands)), strict=True))

    def has_forced_win(self, seat: int) -> bool:
        if self._game.is_over:
            return self._game.results[self._rival[seat]].outcome is Outcome.DURAK
        return self._wins(seat, _state_of(self._game))

    def perfect_move(self) -> Move:
        [seat] = self._game.awaited
        rival, moves = self._rival[seat], legal_moves(self._game, seat)
        if len(moves) == 1:
            return moves[0]
        after = {move: _state_of(play(self._game, seat, move)[0]) for move in moves}
        if winning := [move for move in moves if self._wins(seat, after[move])]:
            if len(winning) == 1:
                return winning[0]
            return next(move for most in count() for move in winning if self._length(seat, after[move], most) <= most)
        for move in moves:
            if not self._wins(rival, after[move]):
                return move
        best, longest = moves[0], 0
        for move in moves:
            while (length := self._length(rival, after[move], longest)) > longest:
                best, longest = move, length
        return best

    def _wins(self, seat: int, start: State) -> bool:
        """Whether `seat` has a forced win of any length."""
        at_least, at_most = self._at_least[seat], self._at_most[seat]
        # A state counts as no win while it is being searched, which ends a repetition.
        not_won: set[State] = set()
        relied_on: set[State] = set()

        def length(state: State) -> int:
            """The length of some forced win."""
            if state in at_most:
                return at_most[state]
            if state in not_won:
                relied_on.add(state)
                return _NEVER
            attacker, attack, defence, table, unbeaten, is_taking = state
            mine, theirs = (attack, defence) if attacker == seat else (defence, attack)
            if not theirs or at_least.get(state, 0) >= _NEVER:
                return _NEVER
            if not mine and not table:
                return 0
            not_won.add(state)
            found = 0
            if (attacker == seat) == (is_taking or not unbeaten):
                for successor in self._step(state):
                    if (found := length(successor)) < _NEVER:
                        break
            else:
                for successor in self._step(state):
                    if (found := max(found, length(successor))) >= _NEVER:
                        break
            if found < _NEVER:
                not_won.remove(state)
                at_most[state] = found + 1
            return found + 1

        while length(start) >= _NEVER:
            if relied_on <= not_won:
                at_least.update(dict.fromkeys(not_won, _NEVER))
                return False
            # A state that counted as no win has proved to be one, so the failures must be searched again.
            not_won.clear()
            relied_on.clear()
        return True

    def _length(self, seat: int, state: State, most: int) -> int:
        """Gives the length of a forced win in `most` moves or fewer, or else a greater length that none is under."""
        attacker, attack, defence, table, unbeaten, is_taking = state
        mine, theirs = (attack, defence) if attacker == seat else (defence, attack)
        if not theirs:
            return _NEVER
        if not mine and not table:
            return 0
        # Each card takes a move.
        if (found := self._at_least[seat].get(state) or mine.bit_count() or 1) > most:
            return found
        if (found := self._at_most[seat].get(state, _NEVER)) <= most:
            return found
        if (attacker == seat) == (is_taking or not unbeaten):
            for successor in self._step(state):
                if (found := min(found, self._length(seat, successor, most - 1) + 1)) <= most:
                    break
        else:
            found = 0
            for successor in self._step(state):
                if (found := max(found, self._length(seat, successor, most - 1) + 1)) > most:
                    break
        (self._at_most if found <= most else self._at_least)[seat][state] = found
        return found

    def _step(self, state: State) -> list[State]:
        """Lists the states after each legal move."""
        self.steps += 1
        if state not in self._successors:
            self._successors[state] = self._after_moves(*state)
        return self._successors[state]

    def _after_moves(
        self, attacker: int, attack: int, defence: int, table: int, unbeaten: int, is_taking: bool
    ) -> list[State]:
        if not table:
            return [(attacker, attack ^ card, defence, card, card, False) for card in _cards_of(attack)]
        states: list[State] = []
        if is_taking or not unbeaten:
            for card in _cards_of(attack & _ranks_of(table)):
                if is_taking:
                    states.append(self._settled(attacker, attack ^ card, defence, table | card, unbeaten | card))
                else:
                    states.append((attacker, attack ^ card, defence, table | card, card, False))
            return [*states, self._next_bout(attacker, attack, defence, table, unbeaten)]
        if self._has_transfers and table == unbeaten and attack.bit_count() > table.bit_count():
            for card in _cards_of(defence & SAME_RANK[table & -table]):
                states.append((self._rival[attacker], defence ^ card, attack, table | card, table | card, False))
        for target in _cards_of(unbeaten):
            for card in _cards_of(defence & BEATERS[target]):
                if target == unbeaten:
                    states.append(self._settled(attacker, attack, defence ^ card, table | card, 0))
                else:
                    states.append((attacker, attack, defence ^ card, table | card, unbeaten ^ target, False))
        return [*states, self._settled(attacker, attack, defence, table, unbeaten)]

    def _settled(self, attacker: int, attack: int, defence: int, table: int, taken: int) -> State:
        """Gives the state once the defender has beaten all or is taking. The bout ends unless a card can be added."""
        if attack & _ranks_of(table):
            waiting = taken.bit_count()
            if waiting < defence.bit_count() and table.bit_count() + waiting < 2 * self._most_attack_cards:
                return attacker, attack, defence, table, taken, bool(taken)
        return self._next_bout(attacker, attack, defence, table, taken)

    def _next_bout(self, attacker: int, attack: int, defence: int, table: int, taken: int) -> State:
        if taken:
            return attacker, attack, defence | table, 0, 0, False
        return self._rival[attacker], defence, attack, 0, 0, False


def _state_of(game: Game) -> State:
    bout, trump = game.bout, game.trump.suit
    attack, defence = (mask_of(game.hands[seat], trump) for seat in (bout.attacker, bout.defender))
    table, unbeaten = mask_of(bout.cards, trump), mask_of(bout.unbeaten, trump)
    return bout.attacker, attack, defence, table, unbeaten, bout.phase is Phase.TAKING
