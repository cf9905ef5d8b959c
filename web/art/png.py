"""Turns SVG into PNG. resvg holds the interpreter's lock while it draws, so it runs in a process of its own."""

import os
import subprocess
import sys
from typing import Final

import resvg_py

WIDTH: Final = 300
_SECONDS: Final = 60


def drawn(svg: str) -> bytes:
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", __file__]
    return subprocess.check_output(command, input=svg.encode(), env=environment, timeout=_SECONDS)


if __name__ == "__main__":
    picture = sys.stdin.buffer.read().decode()
    sys.stdout.buffer.write(resvg_py.svg_to_bytes(picture, width=WIDTH, skip_system_fonts=True))
