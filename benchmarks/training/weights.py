"""One round of fitting the strong bot's weights: it plays itself, and they move towards what happened.

    python -m benchmarks.training.weights --duel --games 1000 --seed 1

It starts from `domain/bots/weights.py` and rewrites that file. Its deals are never the arena's.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Annotated, Final

import numpy as np
import typer
from numpy.typing import NDArray
from tqdm import trange

from durak_online.domain.bots import weights
from durak_online.domain.bots.evaluation import (
    FEATURES,
    LEVELS,
    STOCK_KNOTS,
    features,
    knot_shares,
    levels_of,
    risks,
)
from durak_online.domain.bots.self_play import positions, seeded_deal
from durak_online.domain.bots.strong import strong_move
from durak_online.domain.bots.world import World
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.position import Outcome
from durak_online.domain.game.rules import MAX_PLAYERS, Rules, Variant

Array = NDArray[np.float64]
Table = Mapping[str, Sequence[float]]

EFFORT: Final = 0.15
# Players and cards at the tables that fit the weights for more than two.
CROWDS: Final = ((3, 36), (4, 36), (4, 36), (5, 36), (4, 52))
# The lambda of TD(lambda): how much of a position's label comes from beyond the next position.
LOOKAHEAD: Final = 0.6
# Penalties on leaving the old weights, on kinks along the ranks, and on jumps along the stock.
INERTIA: Final = 3.0
SMOOTHNESS: Final = 300.0
STEADINESS: Final = 10.0
NEWTON_STEPS: Final = 6


def labelled_positions(duel: bool, seed: str) -> Iterator[tuple[Array, Array]]:
    """For each bout of one game: every seat's inputs, and its later risk of ending as the durak."""
    rng = random.Random(seed)
    players, deck = (2, 36) if duel else rng.choice(CROWDS)
    rules = Rules(rng.choice(list(Variant)), deck, players)
    levels = levels_of(rules.deck_size)
    bots = [partial(strong_move, effort=EFFORT)] * players
    games = [game for game, _ in positions(seeded_deal(rules, seed), bots, rng)]
    label = np.zeros(MAX_PLAYERS)
    label[[seat for seat, result in games[-1].results.items() if result.outcome is not Outcome.OUT]] = 1
    label /= label.sum()
    for game in reversed(games):
        if game.bout.phase is not Phase.OPENING:
            continue
        world, seats = World.of(game), game.in_game
        inputs = np.zeros((MAX_PLAYERS, len(FEATURES) * len(STOCK_KNOTS)))
        for seat in seats:
            inputs[seat] = np.outer(features(world, seat, levels), knot_shares(world.stock_count)).ravel()
        if (len(seats) == 2) == duel:
            yield inputs, label
        estimate = np.zeros(MAX_PLAYERS)
        estimate[seats] = risks(world, seats, levels)
        label = LOOKAHEAD * label + (1 - LOOKAHEAD) * estimate


def fitted(old: Table, inputs: Array, labels: Array) -> Table:
    """Softmax regression by Newton's method. `inputs` is indexed by position, seat and weight."""
    bends = np.diff(np.eye(LEVELS), 2, axis=0)
    kinks = np.zeros((len(FEATURES), len(FEATURES)))
    kinks[: 2 * LEVELS, : 2 * LEVELS] = np.kron(np.eye(2), bends.T @ bends)
    smoothing = SMOOTHNESS * np.kron(kinks, np.eye(len(STOCK_KNOTS)))
    # An empty stock is a different game, so its weights are not tied to the rest.
    jumps = np.diff(np.eye(len(STOCK_KNOTS)), axis=0)[1:]
    smoothing += STEADINESS * np.kron(np.eye(len(FEATURES)), jumps.T @ jumps)
    start = np.array([old[feature] for feature in FEATURES]).ravel()
    current = start.copy()
    for _ in range(NEWTON_STEPS):
        odds = np.exp(-inputs @ current) * inputs.any(axis=2)
        chances = odds / odds.sum(axis=1, keepdims=True)
        slope = np.einsum("ps,psw->w", labels - chances, inputs)
        centred = inputs - np.einsum("ps,psw->pw", chances, inputs)[:, None]
        spread = (centred * np.sqrt(chances)[:, :, None]).reshape(-1, len(current))
        current -= np.linalg.solve(
            spread.T @ spread + smoothing + INERTIA * np.eye(len(current)),
            slope + smoothing @ current + INERTIA * (current - start),
        )
    return dict(zip(FEATURES, current.reshape(len(FEATURES), -1).round(3).tolist(), strict=True))


def write(duel: Table, crowd: Table) -> None:
    lines = [f'"""{weights.__doc__}"""', "", "from typing import Final"]
    for name, table in (("DUEL", duel), ("CROWD", crowd)):
        rows = [f'    "{feature}": {tuple(row)},' for feature, row in table.items()]
        lines += ["", f"{name}: Final = {{", *rows, "}"]
    Path(weights.__file__).write_text("\n".join(lines) + "\n")


def main(
    duel: Annotated[bool, typer.Option("--duel/--crowd", help="Which of the two tables to fit.")] = True,
    games: Annotated[int, typer.Option(min=1)] = 1000,
    seed: int = 1,
) -> None:
    samples = [sample for game in trange(games) for sample in labelled_positions(duel, f"fit {seed} {game}")]
    inputs, labels = (np.array(column) for column in zip(*samples, strict=True))
    if duel:
        write(fitted(weights.DUEL, inputs, labels), weights.CROWD)
    else:
        write(weights.DUEL, fitted(weights.CROWD, inputs, labels))


if __name__ == "__main__":
    typer.run(main)
