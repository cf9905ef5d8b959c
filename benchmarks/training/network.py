"""Trains the strong bot's networks for one variant, and rewrites their file in `domain/bots`.

    python -m benchmarks.training.network --variant transfer --start domain/bots/network.npz

Each round they play themselves, and then learn from their latest games. Their deals are never the arena's.
"""

from pathlib import Path
from typing import Annotated, Final

import numpy as np
import typer
from threadpoolctl import threadpool_limits
from tqdm import tqdm, trange

from benchmarks.training.games import Lesson, SelfPlay
from benchmarks.training.learner import Learner
from benchmarks.training.sparse import SparseNetworks
from durak_online.domain.bots.features import STAGES
from durak_online.domain.bots.network import LAYERS, MERIT_OF_A_WIN, WEIGHTS_FILES, read_networks
from durak_online.domain.game.rules import Variant

MOVE_SIGNS: Final = (2 / MERIT_OF_A_WIN, -2 / MERIT_OF_A_WIN)


def teach(learners: list[Learner], lessons: list[Lesson], rate: float) -> list[float]:
    """Gives each network the lessons that are for it, and lists their errors."""
    errors = []
    for network, learner in enumerate(learners):
        own = [(each, rows) for each in lessons if (rows := each.networks == network).any()]
        features = np.concatenate([each.features[..., rows] for each, rows in own], axis=-1)
        labels = np.concatenate([each.labels[rows] for each, rows in own])
        errors.append(learner.learn(features, labels, rate))
    return errors


def main(
    variant: Annotated[Variant, typer.Option(case_sensitive=False)] = Variant.CLASSIC,
    start: Annotated[Path | None, typer.Option(help="Weights to go on from. Without it they are random.")] = None,
    rounds: Annotated[int, typer.Option(min=1)] = 400,
    games: Annotated[int, typer.Option(min=100, help="In each round.")] = 4000,
    rate: Annotated[float, typer.Option(help="Of learning, at first. It falls to 0.")] = 1.5e-3,
    seed: int = 1,
    output: Path | None = None,
) -> None:
    threadpool_limits(1)
    rng = np.random.default_rng(seed)
    learners = [Learner(signs, rng) for signs in ((1,), MOVE_SIGNS, MOVE_SIGNS) for _ in range(STAGES)]
    if start:
        for learner, weights in zip(learners, read_networks(start).each, strict=True):
            learner.weights = list(weights)
    networks = SparseNetworks([learner.weights for learner in learners])
    self_play = SelfPlay(networks, variant, rng)
    for number in trange(rounds):
        errors = teach(learners, list(self_play.lessons(games)), rate * (1 - number / rounds))
        if (rounds - 1 - number) % 10 == 0:
            tqdm.write(f"Errors in round {number + 1}: {' '.join(f'{error:.3f}' for error in errors)}")
            layers = (np.array(layer, np.float16) for layer in zip(*networks.each, strict=True))
            np.savez(output or WEIGHTS_FILES[variant], allow_pickle=False, **dict(zip(LAYERS, layers, strict=True)))


if __name__ == "__main__":
    typer.run(main)
