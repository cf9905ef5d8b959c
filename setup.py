"""Lists the packages, and adds the npm builds to the making of a wheel. Everything else is in pyproject.toml."""

import logging
import os
import shutil
import subprocess
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py
from setuptools.errors import ExecError

LAYERS = ("api", "domain", "persistence", "web")
WEB = Path(__file__).parent / "web"
NPM_PROJECTS = (WEB / "assets", WEB / "client")


class BuildWithNpm(build_py):
    """Fills web/static before it is copied into the package. In an editable install, `make` does that."""

    def run(self) -> None:
        if not self.editable_mode:
            build_static_files()
            # Or an earlier build's files, whose names are hashes, would ride along.
            shutil.rmtree(Path(self.build_lib, "durak_online", "web", "static"), ignore_errors=True)
        super().run()


def build_static_files() -> None:
    npm = shutil.which("npm")
    if npm is None or os.environ.get("DURAK_SKIP_NPM") == "1":
        logging.warning("Without npm, the web client, GraphiQL, gift pictures and two decks are not built.")
        return
    for project in NPM_PROJECTS:
        if not has_current_packages(project):
            run_npm(npm, project, "ci", "--include=dev", "--no-audit", "--no-fund")
        run_npm(npm, project, "run", "build")


def has_current_packages(project: Path) -> bool:
    receipt = project / "node_modules" / ".package-lock.json"
    return receipt.exists() and receipt.stat().st_mtime >= (project / "package-lock.json").stat().st_mtime


def run_npm(npm: str, project: Path, *arguments: str) -> None:
    if subprocess.run([npm, *arguments], cwd=project, check=False).returncode != 0:
        raise ExecError(
            f"`npm {' '.join(arguments)}` failed in web/{project.name}. It needs Node.js 20.19 or newer and "
            "the npm registry. To install the API alone, set DURAK_SKIP_NPM=1."
        )


def packages() -> list[str]:
    found = find_packages(include=[*LAYERS, *(f"{layer}.*" for layer in LAYERS)])
    return ["durak_online", *(f"durak_online.{name}" for name in found)]


setup(packages=packages(), cmdclass={"build_py": BuildWithNpm})
