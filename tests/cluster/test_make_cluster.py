"""The script behind `make cluster`."""

import asyncio
import re
import shutil
import signal
import sys
from asyncio.subprocess import PIPE, STDOUT
from contextlib import asynccontextmanager

import psutil
import pytest

from tests.support.client import visitor
from tests.support.server import ROOT, environment

pytestmark = [pytest.mark.postgres, pytest.mark.redis]


def launch(data, **variables):
    command = [sys.executable, ROOT / "deploy" / "cluster.py", "--ports", "0", "0", "--data", data]
    return asyncio.create_subprocess_exec(*command, env={**environment(), **variables}, stdout=PIPE, stderr=STDOUT)


@asynccontextmanager
async def cluster_in(data):
    """Gives the nodes' addresses, and presses Ctrl-C at the end."""
    script = await launch(data)
    try:
        said = await script.stdout.readuntil(b"Ctrl-C stops everything.")
        started = psutil.Process(script.pid).children(recursive=True)
        yield re.findall(r"http://\S+", said.decode())
    finally:
        script.send_signal(signal.SIGINT)
        rest, _ = await script.communicate()
    assert (script.returncode, rest.strip()) == (0, b"")
    assert len(started) >= 4
    assert psutil.wait_procs(started, timeout=30)[1] == []


@pytest.fixture
def data(tmp_path):
    yield tmp_path / "cluster"
    # As root, PostgreSQL's folder is a link to where its own user can reach it.
    shutil.rmtree((tmp_path / "cluster" / "postgres").resolve(), ignore_errors=True)


async def test_it_runs_two_nodes_as_one_stops_everything_on_ctrl_c_and_keeps_its_data(data):
    async with cluster_in(data) as (first, second), visitor(first) as anyone:
        ann = await anyone.guest("Ann")
        table = await ann.but(url=second).do("tableCreate", name="Kept")
        complaint, _ = await (await launch(data)).communicate()
        assert complaint.decode() == f"A cluster is already running in {data}.\n"

    async with cluster_in(data) as (first, _), visitor(first) as anyone:
        assert await anyone.but(token=ann.token).table(table["id"]) == table


async def test_it_says_how_to_install_what_is_missing(data):
    script = await launch(data, PATH="")
    complaint, _ = await script.communicate()

    assert script.returncode == 1
    assert re.search(r"needs .*Redis.*apt-get install.*conda-forge", complaint.decode(), re.DOTALL)
