import json
import os
import sys

import pytest

from tests.packaging.commands import UV, run, succeed
from tests.support.server import ROOT


@pytest.fixture
def with_broken_npm(checkout, tmp_path):
    """Runs uv in a fresh clone, where npm fails whatever it is asked."""
    succeed("git", "clone", checkout, tmp_path / "clone")
    (tmp_path / "npm").write_text("#!/bin/sh\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    return lambda *arguments, **variables: run(
        *UV, *arguments, "--python", sys.executable, cwd=tmp_path / "clone", PATH=path, **variables
    )


def test_a_failing_npm_stops_the_build_and_names_a_way_round_that_works(with_broken_npm):
    stopped = with_broken_npm("build", "--wheel")
    skipped = with_broken_npm("build", "--wheel", DURAK_SKIP_NPM=1)

    assert stopped.returncode != 0
    assert "failed in web/assets" in stopped.stderr
    assert "set DURAK_SKIP_NPM=1" in stopped.stderr
    assert skipped.returncode == 0, skipped.stderr


def test_an_editable_install_does_not_run_npm(with_broken_npm, tmp_path):
    result = with_broken_npm("pip", "install", "--no-deps", "--target", tmp_path / "site", "--editable", ".")

    assert result.returncode == 0, result.stderr


def test_no_lock_file_names_a_registry():
    names = succeed("git", "ls-files", "*package-lock.json", cwd=ROOT).splitlines()
    locks = {name: json.loads((ROOT / name).read_text())["packages"].values() for name in names}

    assert "web/assets/package-lock.json" in locks
    assert [name for name, packages in locks.items() if any("resolved" in package for package in packages)] == []
