"""The last release, from the repository's history. The benchmarks and the tests of upgrading both run it."""

import subprocess
from pathlib import Path
from typing import Final

COMMIT: Final = "2b07df5"

_ROOT: Final = Path(__file__).parents[1]
_SERVER: Final = ("src", "api", "domain", "persistence", "web")


def missing_release() -> str | None:
    """Says why it cannot be had, if so."""
    found = subprocess.run(["git", "cat-file", "-e", COMMIT], cwd=_ROOT, capture_output=True)
    return f"This checkout lacks the release {COMMIT}. Try `git fetch --unshallow`." if found.returncode else None


def unpack_release(folder: Path) -> Path:
    """Gives the `PYTHONPATH` under which `python -m durak_online.web.cli` is the release. It is unpacked once."""
    tree = folder / f"release-{COMMIT}"
    if not tree.exists():
        archive = subprocess.run(["git", "archive", COMMIT, *_SERVER], cwd=_ROOT, check=True, stdout=subprocess.PIPE)
        tree.mkdir()
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=tree, check=True)
    return tree / "src"
