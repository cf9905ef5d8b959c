"""Adds puzzles from bots' games to the catalogue, until each variant has enough of each difficulty.

    python -m benchmarks.puzzles --each 60

It only appends, so an id keeps its position.
"""

import random
from collections import Counter
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Final

import typer
from msgspec.structs import replace
from tqdm import tqdm

from benchmarks.puzzles.checks import Unfit, check_every_try, shape_of, winning_moves
from benchmarks.puzzles.difficulty import difficulty_of
from durak_online.domain.bots.self_play import positions, seeded_deal
from durak_online.domain.bots.simple import easy_move, normal_move
from durak_online.domain.features.puzzles.catalogue import DIFFICULTIES, FILE, Puzzle, read_puzzles
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.rules import Rules, Variant

HEADING: Final = "# id | variant | difficulty | trump card | hand | rival's hand\n"
# In both hands together. With more, the solver is seldom quick enough.
MOST_CARDS: Final = 8


def endgames(variant: Variant, seed: str) -> Iterator[Puzzle]:
    """Gives the small endgames of one game between bots, with no id or difficulty yet."""
    start = seeded_deal(Rules(variant, max_players=2), seed)
    for game, _ in positions(start, [normal_move, easy_move], random.Random(seed)):
        if not game.stock and game.bout.phase is Phase.OPENING:
            hand, rival_hand = game.hands[game.bout.attacker], game.hands[game.bout.defender]
            if len(hand) > 1 and len(hand + rival_hand) <= MOST_CARDS:
                yield Puzzle("", variant, 0, game.trump, hand, rival_hand)


def new_puzzles(variant: Variant, each: int, seed: int, known: Collection[Puzzle]) -> Iterator[Puzzle]:
    """Finds the puzzles that `known` lacks of having `each` in every difficulty of a variant."""
    wanted = Counter(dict.fromkeys(DIFFICULTIES, each))
    wanted -= Counter(puzzle.difficulty for puzzle in known if puzzle.variant is variant)
    seen = set(map(shape_of, known))
    candidates = (puzzle for game in count() for puzzle in endgames(variant, f"puzzles {variant} {seed} {game}"))
    while wanted.total():
        puzzle = next(candidates)
        if (shape := shape_of(puzzle)) in seen:
            continue
        seen.add(shape)
        game = puzzle.position()
        with suppress(Unfit):
            if len(winning_moves(game)) == 1 and wanted[difficulty := difficulty_of(game)]:
                check_every_try(game)
                wanted[difficulty] -= 1
                yield replace(puzzle, difficulty=difficulty)


def mixed(puzzles: list[Puzzle], rng: random.Random) -> list[Puzzle]:
    """Orders puzzles in rounds, each of which has one of every variant and difficulty, at random."""
    rounds: Counter[tuple[Variant, int]] = Counter()

    def place(puzzle: Puzzle) -> tuple[int, float]:
        rounds[puzzle.variant, puzzle.difficulty] += 1
        return rounds[puzzle.variant, puzzle.difficulty], rng.random()

    return sorted(puzzles, key=place)


def main(
    each: Annotated[int, typer.Option(min=1, help="How many to have in each difficulty of each variant.")] = 60,
    seed: int = 1,
    file: Path = FILE,
) -> None:
    text = file.read_text(encoding="utf-8") if file.exists() else HEADING
    known = list(read_puzzles(file).values()) if file.exists() else []
    added: list[Puzzle] = []
    for variant in Variant:
        added += tqdm(new_puzzles(variant, each, seed, known + added), desc=variant, unit=" puzzles")
    numbered = enumerate(mixed(added, random.Random(seed)), len(known) + 1)
    lines = text.splitlines() + [replace(puzzle, id=f"p{number}").line() for number, puzzle in numbered]
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
