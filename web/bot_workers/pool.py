"""Runs the bots that search in worker processes, so that their thinking never holds up the event loop.

The workers are fresh interpreters that run `worker.py`. `multiprocessing` would import the
main module of whichever program hosts us, and its workers outlive a parent that is killed.
"""

import asyncio
import os
import pickle
import random
import sys
import time
from asyncio.subprocess import PIPE, Process
from contextlib import suppress
from typing import Final, Self, TypeVar

from msgspec import DecodeError, json
from msgspec.structs import replace

from durak_online.domain.accounts.users import BotLevel
from durak_online.domain.bots.sight import Judgement, Sight, card_events
from durak_online.domain.bots.simple import normal_move
from durak_online.domain.game.moves import Move
from durak_online.domain.runtime.incident import Incident
from durak_online.domain.runtime.ports import Unavailable
from durak_online.web.bot_workers.questions import WAIT, Question

# The longest wait for an answer, and the share of the seat's clock that the wait may use.
TIMEOUT_SECONDS: Final = 2.0
CLOCK_SHARE: Final = 0.5
# A worker that is this late is frozen, not merely short of CPU.
FROZEN_SECONDS: Final = 30.0
MOST_WORKERS: Final = 4
# By name, so that the server itself loads neither the search nor NumPy.
WORKER = f"{__package__}.worker"
# With more questions than this for each worker, the bots share the effort that this many would get.
EASY_QUEUE: Final = 4
LEAST_EFFORT: Final = 0.1
# The last is from an event loop that cannot start processes.
_FAILURES: Final = (OSError, DecodeError, NotImplementedError)

Answer = TypeVar("Answer")


class ProcessThinker:
    def __init__(self, workers: int | None = None) -> None:
        self._size = workers or max(1, min(MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._turns = asyncio.Semaphore(self._size)
        self._rng = random.Random()
        self._workers: set[Process] = set()
        self._idle: list[Process] = []
        self._jobs: set[asyncio.Task[Move | None]] = set()
        self._judging_turn = asyncio.Lock()
        # At most one, which goes on if its asker gives up.
        self._judging: set[asyncio.Task[Judgement | None]] = set()
        self._failed_moves = Incident("a strong bot's worker failed, so it plays a quick move", seconds=60)
        self._failed_judgements = Incident(
            "a worker failed in a review or a hint, which can be asked for again", seconds=60
        )

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for job in self._jobs | self._judging:
            job.cancel()
        await asyncio.gather(*self._jobs, *self._judging, return_exceptions=True)
        for worker in list(self._workers):
            await self._stop(worker)

    async def think(self, sight: Sight, seconds_left: float, level: BotLevel = BotLevel.STRONG) -> Move | None:
        """Gives the bot's move, or the normal bot's if time runs short.

        None only for a seat that is not awaited and would rather wait.
        """
        if len(sight.legal_moves) == 1 and sight.legal_moves[0].card is None:
            return sight.legal_moves[0]
        timeout = min(TIMEOUT_SECONDS, seconds_left * CLOCK_SHARE)
        # A task of its own, so that a late answer is still read and the worker stays usable.
        job = asyncio.create_task(self._consult(sight, level, time.monotonic() + timeout))
        self._jobs.add(job)
        job.add_done_callback(self._jobs.discard)
        await asyncio.wait([job], timeout=timeout)
        return job.result() if job.done() and not job.cancelled() else normal_move(sight, self._rng)

    async def judge(self, sight: Sight) -> Judgement:
        """Judges one sight at a time. It starts only when a core is free, and takes no bot's turn."""
        async with self._judging_turn:
            while self._judging or len(self._jobs) >= self._size:
                await asyncio.wait(self._judging or self._jobs, return_when=asyncio.FIRST_COMPLETED)
            job = asyncio.create_task(self._judgement(sight))
            self._judging.add(job)
            job.add_done_callback(self._judging.discard)
            found = await asyncio.shield(job)
        if found is None:
            raise Unavailable
        return found

    async def _judgement(self, sight: Sight) -> Judgement | None:
        try:
            return await self.ask(sight, Judgement)
        except _FAILURES as error:
            self._failed_judgements.report(repr(error))
            return None

    async def _consult(self, sight: Sight, level: BotLevel, deadline: float) -> Move | None:
        async with self._turns:
            seconds = deadline - time.monotonic()
            if seconds <= 0:
                return normal_move(sight, self._rng)
            effort = max(LEAST_EFFORT, min(1.0, EASY_QUEUE * self._size / len(self._jobs)))
            question = Question(replace(sight, history=card_events(sight.history)), effort, seconds / 2, level)
            try:
                choice = await self.ask(question, int)
            except _FAILURES as error:
                self._failed_moves.report(repr(error))
                return normal_move(sight, self._rng)
            return None if choice == WAIT else sight.legal_moves[choice]

    async def ask(self, question: Question | Sight, kind: type[Answer]) -> Answer:
        """Puts a question to an idle worker, or to a new one."""
        worker = await self._idle_worker()
        assert worker.stdin and worker.stdout
        try:
            async with asyncio.timeout(FROZEN_SECONDS):
                worker.stdin.write(pickle.dumps(question))
                answer = json.decode(await worker.stdout.readline(), type=kind)
        except _FAILURES:
            await self._stop(worker)
            raise
        self._idle.append(worker)
        return answer

    async def _idle_worker(self) -> Process:
        while self._idle:
            worker = self._idle.pop()
            if worker.returncode is None:
                return worker
            await self._stop(worker)
        environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
        worker = await asyncio.create_subprocess_exec(
            sys.executable, "-P", "-m", WORKER, stdin=PIPE, stdout=PIPE, env=environment
        )
        self._workers.add(worker)
        return worker

    async def _stop(self, worker: Process) -> None:
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.communicate()
        self._workers.discard(worker)
