"""Running the build tools, free of this test run's own settings."""

import os
import subprocess
import sys

UV = [sys.executable, "-m", "uv"]


def run(*command, cwd=None, **variables):
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("DURAK_", "PYTHONPATH"))}
    environment = {**inherited, **{name: str(value) for name, value in variables.items()}}
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


def succeed(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, result.stdout[-4000:] + result.stderr[-4000:]
    return result.stdout
