"""Setting a process's wall clock with libfaketime. Its monotonic clock is left alone, as a machine's would be."""

from contextlib import asynccontextmanager
from pathlib import Path

from tests.support.programs import faketime_library


class WallClock:
    def __init__(self, file):
        """A process that is started with `environment` keeps to this clock."""
        self._file, self.offset = Path(file), 0
        self.environment = {
            "LD_PRELOAD": faketime_library(),
            "FAKETIME_TIMESTAMP_FILE": str(file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
        }
        self.set(0)

    def set(self, offset):
        """In whole seconds ahead of the true time."""
        self.offset, draft = offset, self._file.with_suffix(".new")
        draft.write_text(f"{offset:+d}\n")
        draft.chmod(0o644)
        draft.replace(self._file)

    @asynccontextmanager
    async def stepped(self, seconds):
        """And put back afterwards."""
        self.set(self.offset + seconds)
        try:
            yield
        finally:
            self.set(self.offset - seconds)
