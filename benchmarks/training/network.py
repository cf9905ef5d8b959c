"""Trains the strong bot's networks from nothing, and rewrites `domain/bots/network.npz`.

    python -m benchmarks.training.network

Each round they play themselves, and then learn from their latest games. Their deals are never the arena's.
"""

from pathlib import Path
from typing import Annotated, Final

import numpy as np
import typer
from threadpoolctl import threadpool_limits
from tqdm import tqdm, trange

from benchmarks.training.games import SelfPlay
from benchmarks.training.learner import Learner
from benchmarks.training.sparse import SparseNetworks
from durak_online.domain.bots.features import STAGES
from durak_online.domain.bots.network import LAYERS, WEIGHTS_FILE

RATE: Final = 1.5e-3
# A move's merit is then about 16 times the chance that it gains.
MOVE_SIGNS: Final = (1 / 8, -1 / 8)


def main(
    rounds: Annotated[int, typer.Option(min=1)] = 400,
    games: Annotated[int, typer.Option(min=100, help="In each round.")] = 4000,
    seed: int = 1,
    output: Path = WEIGHTS_FILE,
) -> None:
    threadpool_limits(1)
    rng = np.random.default_rng(seed)
    learners = [Learner(signs, rng) for signs in ((1,), MOVE_SIGNS, MOVE_SIGNS) for _ in range(STAGES)]
    networks = SparseNetworks([learner.weights for learner in learners])
    self_play = SelfPlay(networks, rng)
    for number in trange(rounds):
        lessons, errors = list(self_play.lessons(games)), []
        for network, learner in enumerate(learners):
            own = [(each, rows) for each in lessons if (rows := each.networks == network).any()]
            features = np.concatenate([each.features[..., rows] for each, rows in own], axis=-1)
            labels = np.concatenate([each.labels[rows] for each, rows in own])
            errors.append(learner.learn(features, labels, RATE * (1 - number / rounds)))
        if (rounds - 1 - number) % 10 == 0:
            tqdm.write(f"Errors in round {number + 1}: {' '.join(f'{error:.3f}' for error in errors)}")
            layers = (np.array(layer, np.float16) for layer in zip(*networks.each, strict=True))
            np.savez(output, allow_pickle=False, **dict(zip(LAYERS, layers, strict=True)))


if __name__ == "__main__":
    typer.run(main)
