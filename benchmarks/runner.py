"""Runs the scenarios. Subjects take turns, so that a slow spell of the machine falls on all alike."""

import asyncio
import gc
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

from benchmarks.recording import record
from benchmarks.results import Outcome
from benchmarks.scenarios import Scenario
from benchmarks.servers import PEERS
from benchmarks.trials import Size, Trial

_TRIAL_SECONDS: Final = 600


class Runner:
    def __init__(self, size: Size, folder: Path, tell: Callable[[str], None]) -> None:
        self._size, self._folder, self._tell = size, folder, tell
        self._recording = folder / "recording.json"

    async def run(self, scenario: Scenario, subjects: Sequence[str], repeats: int) -> Outcome:
        if not self._recording.exists() and any(name in PEERS for name in subjects):
            self._tell("recording games for the peers")
            async with asyncio.timeout(_TRIAL_SECONDS):
                self._recording.write_bytes(await record(self._folder, self._size.recorded_games))
        outcome = Outcome(scenario.title.format(**asdict(self._size)))
        for repeat in range(1, repeats + 1):
            for subject in subjects:
                self._tell(f"{outcome.title}: {subject}, {repeat} of {repeats}")
                gc.collect()
                with TemporaryDirectory(prefix="durak-bench-", dir=self._folder.parent) as folder:
                    trial = Trial(subject, self._size, Path(folder), self._folder, self._recording)
                    async with asyncio.timeout(_TRIAL_SECONDS + self._size.seconds):
                        outcome.trials.setdefault(subject, []).append(await scenario.run(trial))
                outcome.warnings += [
                    f"{subject}, trial {repeat}: {warning}" for warning in dict.fromkeys(trial.warnings)
                ]
        return outcome
