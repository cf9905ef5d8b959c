"""Running the `durak` command."""

import asyncio
import os
import subprocess
from typing import NamedTuple

from typer.testing import CliRunner

from durak_online.web.cli import command_line
from tests.support.server import DURAK, environment


class Outcome(NamedTuple):
    status: int
    output: str
    complaint: str

    def success(self):
        assert (self.status, self.complaint) == (0, "")
        return self.output

    def failure(self):
        """The one line that says why."""
        assert self.status == 1, self
        [line] = self.complaint.splitlines()
        assert line.startswith("durak: ")
        return line


async def durak_process(*arguments, **settings):
    command, options = [*DURAK, *map(str, arguments)], {"capture_output": True, "text": True, "timeout": 60}
    done = await asyncio.to_thread(subprocess.run, command, env=environment(**settings), **options)
    return Outcome(done.returncode, done.stdout, done.stderr)


async def durak(*arguments, **settings):
    """The same command in a thread of this process, which saves a second of imports."""
    variables = {name: None for name in os.environ if name.startswith("DURAK_")}
    variables |= {f"DURAK_{name}": str(value) for name, value in settings.items()} | {"no_proxy": "*"}
    done = await asyncio.to_thread(
        CliRunner().invoke, command_line(), list(map(str, arguments)), env=variables, catch_exceptions=False
    )
    return Outcome(done.exit_code, done.stdout, done.stderr)
