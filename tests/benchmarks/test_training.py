"""The training's own copy of the game and of the network, run as plain Python, against the real ones."""

import subprocess
import sys

from tests.support.server import ROOT, environment

# Compiling would take a minute, and Numba is told not to before it is imported.
CHECK = """
import random, sys
from pathlib import Path
import numba.cpython.unsafe.numbers as numbers
numbers.trailing_zeros = lambda cards: (int(cards) & -int(cards)).bit_length() - 1
import numpy as np
from benchmarks.training import duels, network as training
from durak_online.domain.bots import network
from durak_online.domain.bots.endgame import Solver
from durak_online.domain.game.rules import Rules

rng, solver, memo = random.Random(1), Solver(Rules(max_players=2), lambda: False), np.zeros((1025, 3), np.int64)
solver.steps_left = 10**9
for _ in range(100):
    cards = rng.sample(list(duels.DECK), 7)
    attack, defence = sum(cards[:3]), sum(cards[3:])
    assert duels.solved(attack, defence, memo) == (solver._lead(int(attack), int(defence), True) + 1) / 2

weights = tuple(map(np.stack, zip(*network._networks())))
for stock in (0, 9, 20):
    cards = rng.sample(list(duels.DECK[:-1]), 10 + stock)
    position = sum(cards[:4]), sum(cards[4:10]), sum(cards[10:]), duels.DECK[-1] if stock else 0
    assert abs(duels.chance(position, weights) - network.attackers_chances([position])[0]) < 1e-4

learner = training.Learner(1000, np.random.default_rng(1))
positions = np.array([(sum(c[:2]), sum(c[2:]), 0, 0) for c in (rng.sample(list(duels.DECK), 4) for _ in range(1000))])
labels = np.array([duels.solved(*position[:2], memo) for position in positions], np.float32)
errors = [learner.learn(positions, labels, training.RATE) for _ in range(25)]
assert errors[-1] < 0.75 * errors[0], errors
"""


def test_it_solves_and_judges_as_the_bot_does_and_learns():
    variables = environment() | {"NUMBA_DISABLE_JIT": "1", "OPENBLAS_NUM_THREADS": "1"}

    done = subprocess.run([sys.executable, "-W", "ignore", "-c", CHECK], cwd=ROOT, env=variables, capture_output=True)

    assert (done.returncode, done.stderr.decode()) == (0, "")
