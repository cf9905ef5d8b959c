"""Trains the networks for three to six players from nothing, and rewrites `domain/bots/crowd_network.npz`.

    python -m benchmarks.training.crowd_network

Each round they play themselves, and then learn from their latest games. The duel's networks judge the last two players.
"""

from pathlib import Path
from typing import Annotated, Final

import numpy as np
import typer
from threadpoolctl import threadpool_limits
from tqdm import tqdm, trange

from benchmarks.training.crowd_games import CrowdPlay
from benchmarks.training.learner import Learner
from benchmarks.training.network import MOVE_SIGNS, teach
from benchmarks.training.sparse import SparseNetworks
from durak_online.domain.bots.crowd_network import NUMBERS, STAGES, WEIGHTS_FILE, CrowdNetworks
from durak_online.domain.bots.network import LAYERS

RATE: Final = 1.5e-3
# Weights are stored in steps of this size, so that they compress.
PRECISION: Final = 2**-9


def main(
    rounds: Annotated[int, typer.Option(min=1)] = 240,
    games: Annotated[int, typer.Option(min=100, help="In each round.")] = 4000,
    seed: int = 1,
    output: Path = WEIGHTS_FILE,
) -> None:
    threadpool_limits(1)
    rng = np.random.default_rng(seed)
    learners = [Learner(signs, rng, NUMBERS) for signs in ((1,), MOVE_SIGNS, MOVE_SIGNS) for _ in range(STAGES)]
    networks = SparseNetworks([learner.weights for learner in learners])
    self_play = CrowdPlay(CrowdNetworks(networks), rng)
    for number in trange(rounds):
        errors = teach(learners, list(self_play.lessons(games)), RATE * (1 - number / rounds))
        if (rounds - 1 - number) % 10 == 0:
            tqdm.write(f"Errors in round {number + 1}: {' '.join(f'{error:.3f}' for error in errors)}")
            layers = (np.round(np.array(layer) / PRECISION) * PRECISION for layer in zip(*networks.each, strict=True))
            stored = {name: layer.astype(np.float16) for name, layer in zip(LAYERS, layers, strict=True)}
            np.savez_compressed(output, allow_pickle=False, **stored)


if __name__ == "__main__":
    typer.run(main)
