"""Earlier releases, from the repository's history. The benchmarks and the tests of upgrading both run them."""

import subprocess
from pathlib import Path
from typing import Final

# By the stored format that each writes.
RELEASES: Final = {1: "2b07df5", 2: "0ec8bf7"}
# The one that the benchmarks compare with.
COMMIT: Final = RELEASES[2]

_ROOT: Final = Path(__file__).parents[1]
_SERVER: Final = ("src", "api", "domain", "persistence", "web")


def missing_release() -> str | None:
    """Says why one of them cannot be had, if so."""
    for commit in RELEASES.values():
        if subprocess.run(["git", "cat-file", "-e", commit], cwd=_ROOT, capture_output=True).returncode:
            return f"This checkout lacks the release {commit}. Try `git fetch --unshallow`."
    return None


def unpack_release(folder: Path, commit: str = COMMIT) -> Path:
    """Gives the `PYTHONPATH` under which `python -m durak_online.web.cli` is the release. It is unpacked once."""
    tree = folder / f"release-{commit}"
    if not tree.exists():
        archive = subprocess.run(["git", "archive", commit, *_SERVER], cwd=_ROOT, check=True, stdout=subprocess.PIPE)
        tree.mkdir()
        subprocess.run(["tar", "-x"], input=archive.stdout, cwd=tree, check=True)
    return tree / "src"
