"""Fits how much each play tells about a hand, and rewrites `domain/bots/tells.npz`.

    python -m benchmarks.training.tells

The networks play both variants with no search. Each factor moves until such cards are held as often as it foretells.
"""

import random
from pathlib import Path
from typing import Annotated, Final

import numpy as np
import typer
from tqdm import tqdm, trange

from durak_online.domain.bots import tells
from durak_online.domain.bots.bits import mask_of
from durak_online.domain.bots.duels import Flags, Ints
from durak_online.domain.bots.memory import Act, Memory, Play
from durak_online.domain.bots.network_search import NetworkSearch
from durak_online.domain.bots.search import choices_of
from durak_online.domain.bots.self_play import positions, seeded_deal
from durak_online.domain.bots.sight import Sight, sight_of
from durak_online.domain.game.moves import Move
from durak_online.domain.game.rules import Rules, Variant

# The spread of the noise in a move's chance, since neither people nor the search always agree with the networks.
LOOSENESS: Final = 0.01
PASSES: Final = 2
RATE: Final = 2.0
# A factor with few cases stays near 1.
INERTIA: Final = 8.0

# A player's acts and their cases. Then, after each, the cards that their rival cannot see, and which of those are held.
Record = tuple[list[Act], Ints, Flags, Flags]


def loose_move(sight: Sight, rng: random.Random) -> Move | None:
    choices = choices_of(sight)
    if len(choices) == 1:
        return choices[0]
    gains = NetworkSearch(sight, Memory(sight), rng, 0, bool).gains_at_a_glance(choices)
    return choices[np.argmax([gain + rng.gauss(0, LOOSENESS) for gain in gains])]


def records_of(variant: Variant, seed: str) -> list[Record]:
    """Plays one game until no card is hidden."""
    start = seeded_deal(Rules(variant, max_players=2), seed)
    acts: list[list[Act]] = [[], []]
    masks: list[list[tuple[int, int]]] = [[], []]
    before = start
    for game, history in positions(start, [loose_move] * 2, random.Random(seed)):
        if len(before.stock) < 2:
            break
        for seat, holding in Memory(sight_of(game, 0, history)).holdings.items():
            hand, stock = (mask_of(cards, game.trump.suit) for cards in (before.hands[seat], before.stock))
            for act in holding.acts[len(acts[seat]) :]:
                masks[seat].append(((hand | stock) & ~act.seen & ~act.card, hand))
            acts[seat] = holding.acts
        before = game
    flags = [tells.flags_of(np.array(sets).T) for sets in masks]
    return [(own, tells.cases_of(own), unseen, held) for own, (unseen, held) in zip(acts, flags, strict=True)]


def main(games: Annotated[int, typer.Option(min=1)] = 1000, seed: int = 1, output: Path = tells.FACTORS_FILE) -> None:
    variants = list(Variant)
    records = [each for game in trange(games) for each in records_of(variants[game % 2], f"tells {seed} {game}")]
    # A card that could not have been played tells nothing.
    is_free = np.ones(tells.SHAPE, np.bool_)
    is_free[Play.MUTE] = is_free[..., 0, :] = False
    logs, evidence = np.zeros(is_free.size), np.full(is_free.size, INERTIA)
    for _ in range(PASSES):
        errors = []
        for acts, cases, unseen, held in records:
            chances = held.astype(np.float64)
            for row, odds in enumerate(tells.odds_after_each(acts, np.exp(logs[cases]))):
                chances[row, unseen[row]] = tells.balanced(odds[:, unseen[row]]).sum(axis=0) if len(odds) else 0
            errors.append((held - chances)[unseen])
            evidence += np.bincount(cases[unseen], (chances * (1 - chances))[unseen], len(logs))
            logs += RATE * is_free.ravel() * np.bincount(cases[unseen], errors[-1], len(logs)) / evidence
        tqdm.write(f"Error: {np.sqrt(np.mean(np.concatenate(errors) ** 2)):.4f}")
    np.savez(output, factors=np.exp(logs).reshape(tells.SHAPE).astype(np.float16))


if __name__ == "__main__":
    typer.run(main)
