"""Running the TypeScript in this folder and in `examples`."""

import asyncio
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager, suppress
from pathlib import Path

HERE = Path(__file__).parent
_PATIENCE_SECONDS = 120


def typescript(script):
    runner = script.parent / "node_modules" / ".bin" / "jiti"
    assert runner.exists(), f"Run `npm ci` in {script.parent}."
    return [runner, script]


@asynccontextmanager
async def started(*command):
    process = await asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE)
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


async def rest_of_output(process):
    output, complaints = await process.communicate()
    assert process.returncode == 0, complaints.decode()
    return output.decode()


async def output_of(*command):
    async with started(*command) as process:
        return await rest_of_output(process)
