"""A worker of `ProcessThinker`: pickled questions come in, and each answer goes out as a line of JSON.

It ends when its input closes, which happens however the server dies.
"""

import os
import pickle
import signal
import sys
import time
from contextlib import suppress
from typing import Final

from msgspec import json

from durak_online.domain.accounts.users import BotLevel
from durak_online.domain.bots.judgement import judge
from durak_online.domain.bots.sight import Sight, rng_for
from durak_online.domain.bots.strong import skilled_move, strong_move
from durak_online.web.bot_workers.questions import WAIT, Question

# Leaves room, under the promised 0.3 s, for the step of the search that is under way.
CPU_SECONDS: Final = 0.25


def answer(question: Question) -> int:
    sight = question.sight
    cpu_deadline = time.process_time() + CPU_SECONDS
    deadline = time.monotonic() + question.seconds
    move = (skilled_move if question.level is BotLevel.SKILLED else strong_move)(
        sight,
        rng_for(sight),
        question.effort,
        lambda: time.process_time() > cpu_deadline or time.monotonic() > deadline,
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
            asked = pickle.load(sys.stdin.buffer)
            reply = judge(asked) if isinstance(asked, Sight) else answer(asked)
            os.write(sys.stdout.fileno(), json.encode(reply) + b"\n")


if __name__ == "__main__":
    main()
