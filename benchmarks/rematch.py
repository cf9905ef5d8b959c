"""Plays today's strong bot against that of an earlier release, in duels on 36 cards with the arena's deals.

    python -m benchmarks.rematch --variant transfer --games 1000

The release is taken from the repository's history, and thinks in a process of its own.
"""

import os
import pickle
import random
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Final, cast

import typer

from benchmarks.release import RELEASES, missing_release, unpack_release
from durak_online.domain.bots.self_play import Bot
from durak_online.domain.bots.sight import Sight
from durak_online.domain.game.moves import Move
from durak_online.domain.game.rules import Rules, Variant
from durak_online.web.commands.arena import Contender, TimedBot, play_match

RIVAL: Final = RELEASES[2]
# It says where its code is and what its sights hold, and then answers each sight with a move.
_THINKER: Final = """
import pickle, random, sys
from durak_online.domain.bots import sight, strong

answer = strong.__file__, sight.Sight.__struct_fields__
while True:
    pickle.dump(answer, sys.stdout.buffer)
    sys.stdout.flush()
    if not sys.stdin.buffer.peek():
        break
    fields, seed = pickle.load(sys.stdin.buffer)
    answer = strong.strong_move(sight.Sight(*fields), random.Random(seed))
"""


@contextmanager
def strong_bot_of(commit: str) -> Iterator[Bot]:
    with TemporaryDirectory() as folder:
        source = unpack_release(Path(folder), commit)
        command, environment = [sys.executable, "-c", _THINKER], os.environ | {"PYTHONPATH": str(source)}
        with subprocess.Popen(command, env=environment, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
            questions, answers = process.stdin, process.stdout
            assert questions and answers
            path, fields = pickle.load(answers)
            assert Path(path).is_relative_to(source), f"{path} is not the release's."

            def move(sight: Sight, rng: random.Random) -> Move | None:
                pickle.dump(([getattr(sight, field) for field in fields], rng.getrandbits(64)), questions)
                questions.flush()
                return cast("Move | None", pickle.load(answers))

            yield move


def main(
    variant: Annotated[Variant, typer.Option(case_sensitive=False)] = Variant.CLASSIC,
    games: Annotated[int, typer.Option(min=2, help="An even number.")] = 120,
    seed: int = 1,
) -> None:
    if reason := missing_release():
        sys.exit(reason)
    ours = TimedBot(Contender.STRONG)
    with strong_bot_of(RIVAL) as theirs:
        play_match(f"strong against strong of {RIVAL}", ours, theirs, Rules(variant, max_players=2), games, seed)
    typer.echo(ours)


if __name__ == "__main__":
    typer.run(main)
