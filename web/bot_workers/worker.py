"""A worker of `ProcessThinker`: pickled questions come in, and the index of each chosen move goes out.

It ends when its input closes, which happens however the server dies.
"""

import os
import pickle
import random
import signal
import sys
import time
from contextlib import suppress
from typing import Final

from msgspec import Struct

from durak_online.domain.bots.sight import Sight
from durak_online.domain.bots.strong import strong_move

WAIT: Final = -1
# Leaves room, under the promised 0.3 s, for the step of the search that is under way.
CPU_SECONDS: Final = 0.25


class Question(Struct, frozen=True):
    sight: Sight
    effort: float
    seconds: float


def answer(question: Question) -> int:
    sight = question.sight
    cpu_deadline = time.process_time() + CPU_SECONDS
    deadline = time.monotonic() + question.seconds
    # Seeded by the position, so that asking twice about a replay gives the same advice.
    rng = random.Random(f"{sight.hand} {sight.bout}")
    move = strong_move(
        sight, rng, question.effort, lambda: time.process_time() > cpu_deadline or time.monotonic() > deadline
    )
    return WAIT if move is None else sight.legal_moves.index(move)


def _give_way_to_the_server() -> None:
    # A sandbox may forbid either call, and the bot still plays there.
    with suppress(OSError):
        if sys.platform != "win32":
            os.nice(19)
        if sys.platform == "linux":
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def main() -> None:
    # Ctrl-C reaches the whole process group. The server stops its workers itself.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _give_way_to_the_server()
    with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError):
        while True:
            os.write(sys.stdout.fileno(), b"%d\n" % answer(pickle.load(sys.stdin.buffer)))


if __name__ == "__main__":
    main()
