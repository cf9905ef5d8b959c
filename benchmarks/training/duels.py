"""The strong bot against itself in a classic duel on 36 cards, compiled by Numba for speed.

It is a cut-down `domain/bots`: no hunches, and one unbeaten card at a time. `tests/benchmarks` holds it to that code.
"""

from collections.abc import Callable
from typing import Any, Final, TypeVar, cast

import numpy as np
from numba import njit
from numba.cpython.unsafe import numbers
from numba.extending import register_jitable

from durak_online.domain.bots import bits, network
from durak_online.domain.bots.bits import PLAIN, TRUMPS
from durak_online.domain.bots.network import PLANE_BITS, planes
from durak_online.domain.game.cards import HAND_SIZE, Suit, deck_of

Function = TypeVar("Function")
# Numba's own annotations do not fit the calls between compiled functions.
trailing_zeros = cast("Callable[[int], int]", numbers.trailing_zeros)


def compiled(**options: Any) -> Callable[[Function], Function]:
    return cast("Callable[[Function], Function]", njit(**options))


for shared in (network.topped_by, network.rank_counts, planes):
    register_jitable(shared)

# By the number of a card's bit.
BEATERS: Final = np.array([bits.BEATERS[1 << bit] for bit in range(52)])
SAME_RANK: Final = np.array([bits.SAME_RANK[1 << bit] for bit in range(52)])
DECK: Final = np.array(bits.each_bit(bits.mask_of(deck_of(36), Suit.SPADES)))

GUESSES: Final = 4
# The share of moves made at random, so that the network also meets what follows bad ones.
WHIM: Final = 0.03
# The lambda of TD(lambda): how much of a position's label comes from beyond the next position.
LOOKAHEAD: Final = 0.6
# The share of the endgames met in a search that are solved and learned from.
SOLVED_SHARE: Final = 0.08
SOLVER_STEPS: Final = 12_000
# The solver seldom finishes with more, so it tries those only where a game reaches them.
MOST_SOLVED_CARDS: Final = 15
# NumPy's integers, since Numba would compile `solve` anew for each plain constant that it is passed.
LEAD, DEFEND, ADD, PILE_ON = cast("list[int]", np.arange(4))
NONE: Final[Any] = np.int64(0)


@compiled()
def size(cards: int) -> int:
    count = 0
    while cards:
        cards &= cards - 1
        count += 1
    return count


@compiled(_nrt=False)
def solve(phase: int, attack: int, defence: int, table: int, cards: int, space: int, memo: Any) -> int:
    """1, 0 or -1 for the attacker. `cards` are those of the table's ranks, and in `DEFEND` also name the target.

    `memo` has a row for each remembered position. Its last row counts the steps left: below 0, the answer is void.
    """
    best = -1
    if phase == PILE_ON:
        if not attack:
            return 1
        if not cards & attack or not space:
            return solve(LEAD, attack, defence, NONE, NONE, NONE, memo)
        card = cards & attack & -(cards & attack)
        best = solve(PILE_ON, attack ^ card, defence | card, NONE, cards, space - 1, memo)
        return best if best == 1 else max(best, solve(PILE_ON, attack, defence, NONE, cards ^ card, space, memo))
    if phase == DEFEND:
        memo[-1, 0] -= 1
        if memo[-1, 0] < 0:
            return 0
        options, ranks, best = defence & BEATERS[cards >> 52], cards & (PLAIN | TRUMPS), 1
        while options and best > -1:
            bit = trailing_zeros(options)
            options &= options - 1
            wider = ranks | SAME_RANK[bit]
            best = min(best, solve(ADD, attack, defence ^ 1 << bit, table | 1 << bit, wider, space, memo))
        return best if best == -1 else min(best, solve(PILE_ON, attack, defence | table, NONE, ranks, space, memo))
    if not attack or not defence:
        return int(defence != 0) - int(attack != 0)
    row = ((attack * 0x2545F4914F6CDD1D + defence) * 0x2545F4914F6CDD1D >> 40) % (len(memo) - 1)
    options = attack & cards if space else 0
    if phase == LEAD:
        if memo[row, 0] == attack and memo[row, 1] == defence:
            return int(memo[row, 2])
        options, space = attack, min(HAND_SIZE, size(defence))
    while options and best < 1:
        bit = trailing_zeros(options)
        options &= options - 1
        aimed = cards | SAME_RANK[bit] | bit << 52
        best = max(best, solve(DEFEND, attack ^ 1 << bit, defence, table | 1 << bit, aimed, space - 1, memo))
    if phase == ADD:
        return best if best == 1 else max(best, -solve(LEAD, defence, attack, NONE, NONE, NONE, memo))
    if memo[-1, 0] >= 0:
        memo[row, 0], memo[row, 1], memo[row, 2] = attack, defence, best
    return best


@compiled()
def solved(attack: int, defence: int, memo: Any) -> float:
    """The attacker's score, or -1 if it takes too long."""
    memo[-1, 0] = SOLVER_STEPS
    value = solve(LEAD, attack, defence, NONE, NONE, NONE, memo)
    return (value + 1) / 2 if memo[-1, 0] >= 0 else -1.0


@compiled(fastmath=True)
def chance(position: Any, weights: Any) -> float:
    """As `network.attackers_chances`, but adding up only the inputs that are set."""
    attack, defence, stock, trump = position
    if not trump and not (attack and defence):
        return 0.5 + (int(defence != 0) - int(attack != 0)) / 2
    attack_size, defence_size, has_stock = size(attack), size(defence), int(trump != 0)
    left = has_stock * (size(stock) + 1 - max(0, HAND_SIZE - attack_size) - max(0, HAND_SIZE - defence_size))
    first, first_bias, second, second_bias, last, last_bias = weights
    lower, upper = first_bias[has_stock].copy(), second_bias[has_stock].copy()
    for plane, mask in enumerate(planes(attack, defence, stock, trump, attack_size, defence_size, left)):
        while mask:
            row = plane * PLANE_BITS + trailing_zeros(mask)
            mask &= mask - 1
            for unit in range(len(lower)):
                lower[unit] += first[has_stock, row, unit]
    for row in range(len(lower)):
        height = lower[row]
        if height > 0:
            for unit in range(len(upper)):
                upper[unit] += height * second[has_stock, row, unit]
    total = last_bias[has_stock, 0]
    for unit in range(len(upper)):
        total += max(upper[unit], 0) * last[has_stock, unit]
    return float(1 / (1 + np.exp(-total)))


@compiled()
def after_move(bout: Any, card: int) -> Any:
    """A bout is both hands, the table, its ranks, the unbeaten card, the space and whether it is being taken.

    No card means a take or a pass.
    """
    attack, defence, table, ranks, unbeaten, space, taking = bout
    if not card:
        return attack, defence, table, ranks, 0, space if unbeaten else 0, taking or unbeaten != 0
    ranks |= SAME_RANK[trailing_zeros(card)]
    if unbeaten:
        return attack, defence ^ card, table | card, ranks, 0, space, False
    return attack ^ card, defence, table | card, ranks, 0 if taking else card, space - 1, taking


@compiled()
def playable(bout: Any) -> int:
    attack, defence, table, ranks, unbeaten, space, _ = bout
    if unbeaten:
        return int(defence & BEATERS[trailing_zeros(unbeaten)])
    return int(attack & ranks if table else attack) if space else 0


@compiled()
def finished(bout: Any) -> Any:
    """As `World.finish_bout`, while the stock lasts."""
    while True:
        options = playable(bout) & (-1 if bout[4] else PLAIN)
        if not options and not bout[4]:
            return bout
        bout = after_move(bout, options & -options)


@compiled()
def between_bouts(bout: Any, stock: Any) -> Any:
    """The position that the network is asked about, and the next two hands after the draw. The stock's top is last."""
    attack, defence, table, _, _, _, taken = bout
    defence |= table if taken else 0
    middle = max(0, len(stock) - max(0, HAND_SIZE - size(attack)))
    left = max(0, middle - max(0, HAND_SIZE - size(defence)))
    drawn = attack + stock[middle:].sum(), defence + stock[left:middle].sum()
    if not taken:
        attack, defence, drawn = defence, attack, (drawn[1], drawn[0])
    position = (attack, defence, stock[1:].sum(), stock[0]) if left else (drawn[0], drawn[1], 0, 0)
    return position, drawn, left


@compiled()
def best_card(bout: Any, choices: Any, stock: Any, picked_up: int, weights: Any, endgames: Any) -> int:
    defends = bout[4] != 0
    rival = bout[0] if defends else bout[1]
    hidden = rival & ~picked_up
    unseen = DECK[DECK & (hidden | stock[1:].sum()) != 0]
    scores, guessed = np.zeros(len(choices)), stock.copy()
    for _ in range(GUESSES):
        np.random.shuffle(unseen)
        guessed[1:] = unseen[: len(stock) - 1]
        hand = rival & picked_up | unseen[len(stock) - 1 :].sum()
        world = (hand if defends else bout[0], bout[1] if defends else hand, *bout[2:])
        for number, card in enumerate(choices):
            end = finished(after_move(world, card))
            position = between_bouts(end, guessed)[0]
            value = chance(position, weights)
            scores[number] += value if end[6] != defends else 1 - value
            is_small = size(position[0] | position[1]) <= MOST_SOLVED_CARDS
            if not position[3] and is_small and np.random.random() < SOLVED_SHARE:
                endgames.append(position)
    return int(choices[scores.argmax()])


@compiled()
def play_game(weights: Any, memo: Any, positions: Any, labels: Any) -> None:
    """Adds its positions, each with the attacker's later score."""
    deck = np.random.permutation(DECK)
    while not deck[0] & TRUMPS:
        np.random.shuffle(deck)
    stock, hands, picked_up = deck[:-12], (deck[-12:-6].sum(), deck[-6:].sum()), 0
    # For each bout: the position after it, whether it was taken, and whether it had a move made at random.
    course, endgames = [((0, 0, 0, 0), False, False)][:0], [(0, 0, 0, 0)][:0]
    while len(stock):
        bout, had_whim = (hands[0], hands[1], 0, 0, 0, min(HAND_SIZE, size(hands[1])), False), False
        while playable(bout) or bout[4]:
            choices = np.append(DECK[DECK & playable(bout) != 0], np.zeros(int(bout[2] != 0), np.int64))
            card = choices[np.random.randint(len(choices))]
            if len(choices) > 1 and np.random.random() < WHIM:
                had_whim = True
            elif len(choices) > 1:
                card = best_card(bout, choices, stock, picked_up, weights, endgames)
            bout = after_move(bout, card)
        position, hands, left = between_bouts(bout, stock)
        stock, picked_up = stock[:left], picked_up | bout[2]
        course.append((position, bout[6], had_whim))

    for position in [*endgames, course[-1][0]]:
        label = solved(position[0], position[1], memo)
        if label >= 0 and position[0] and position[1]:
            positions.append(position)
            labels.append(label)
    for number in range(len(course) - 1, 0, -1):
        position, taken, had_whim = course[number]
        estimate = chance(position, weights)
        label = estimate if label < 0 else LOOKAHEAD * label + (1 - LOOKAHEAD) * estimate
        label = -1.0 if had_whim else label if taken else 1 - label
        if label >= 0:
            positions.append(course[number - 1][0])
            labels.append(label)


@compiled()
def play_games(count: int, seed: int, weights: Any, memo: Any) -> Any:
    np.random.seed(seed)
    positions, labels = [(0, 0, 0, 0)][:0], [0.0][:0]
    for _ in range(count):
        play_game(weights, memo, positions, labels)
    return np.array(positions), np.array(labels, np.float32)
