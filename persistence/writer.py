"""Group commit: the writes that arrive during one commit share the next."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Mapping, Sequence
from operator import attrgetter, itemgetter

from sqlalchemy import Dialect

from durak_online.domain.operations.ports import Conflict
from durak_online.persistence.statements import Batch, Statement, Write

_Job = tuple[Sequence[Write], asyncio.Future[None]]


class GroupWriter:
    def __init__(self, dialect: Dialect, commit: Callable[[Batch], Awaitable[None]]) -> None:
        self._dialect, self._commit = dialect, commit
        self._waiting: list[_Job] = []
        self._committing: asyncio.Task[None] | None = None

    async def write(self, writes: Sequence[Write]) -> None:
        """Returns once all of `writes` are durable. Cancelling the caller does not take them back."""
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((writes, committed))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit_until_idle())
        await committed

    async def finish(self) -> None:
        if self._committing:
            await self._committing

    async def _commit_until_idle(self) -> None:
        try:
            while self._waiting:
                jobs, self._waiting = self._waiting, []
                await self._commit_jobs(jobs)
        finally:
            self._committing = None

    async def _commit_jobs(self, jobs: list[_Job]) -> None:
        failure: Exception | None = None
        try:
            await self._commit(self._merged(jobs))
        except Exception as error:
            failure = error
        if isinstance(failure, Conflict) and len(jobs) > 1:
            # Halving finds the job at fault, so that only it fails.
            await self._commit_jobs(jobs[: len(jobs) // 2])
            await self._commit_jobs(jobs[len(jobs) // 2 :])
            return
        for _, committed in jobs:
            if committed.cancelled():
                continue
            if failure is None:
                committed.set_result(None)
            else:
                committed.set_exception(failure)

    def _merged(self, jobs: list[_Job]) -> Batch:
        rows: dict[Statement, list[Mapping[str, object]]] = defaultdict(list)
        for writes, _ in jobs:
            for statement, row in writes:
                rows[statement].append(row)
        batch = []
        for statement in sorted(rows, key=attrgetter("order")):
            compiled = statement.compiled(self._dialect)
            ordered = sorted(rows[statement], key=itemgetter(*statement.key)) if statement.key else rows[statement]
            batch.append((statement, compiled.sql, list(map(compiled.arguments, ordered))))
        return batch
