"""Fixtures for the real parts, and leaving out by name what this machine cannot run."""

import asyncio
import gc
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from pathlib import Path

import pytest
from cachetools import LRUCache
from hypothesis import settings

from benchmarks.release import missing_release
from durak_online.api.execution import documents
from durak_online.persistence.store import open_store
from durak_online.web.bot_workers import pool
from tests.support import eager_worker
from tests.support.client import visitor
from tests.support.programs import (
    Postgres,
    Redis,
    chromium_program,
    faketime_library,
    firefox_program,
    pgbouncer_program,
    postgres_program,
    running,
)
from tests.support.server import embedded_server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

_CLIENT = Path(__file__).parents[1] / "web" / "static" / "client" / "index.html"
_NEEDS = {
    "postgres": ("PostgreSQL", lambda: postgres_program("postgres")),
    "pgbouncer": ("PgBouncer", pgbouncer_program),
    "release": ("the last release in git's history", lambda: not missing_release()),
    "redis": ("Redis", lambda: shutil.which("redis-server")),
    "faketime": ("libfaketime", faketime_library),
    "nginx": ("nginx", lambda: shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")),
    "node": ("Node.js", lambda: shutil.which("npm")),
    "chromium": ("Chromium and the built client", lambda: chromium_program() and _CLIENT.exists()),
    "firefox": ("Firefox and the built client", lambda: firefox_program() and _CLIENT.exists()),
}
# `make check` has 90 seconds on two cores. It runs the tests under these paths that are neither slow nor external,
_QUICK = (
    "tests/domain/",
    "tests/api/access/",
    "tests/api/schema/",
    "tests/api/site/",
    "tests/api/transport/test_transports.py",
    "tests/api/transport/test_native_transports.py",
    "tests/persistence/test_commits.py",
    "tests/persistence/test_formats.py",
    "tests/persistence/test_migrations.py",
)
# apart from these, which search for moves, play many games, walk the whole schema or wait for a timer.
_NOT_QUICK = (
    "tests/domain/bots/test_levels.py",
    "tests/domain/bots/test_world.py",
    "tests/domain/bots/test_endgame.py",
    "tests/domain/bots/test_crowd",
    "tests/domain/bots/test_perfect.py",
    "tests/domain/features/test_puzzle_catalogue.py",
    "tests/domain/features/test_reviews.py",
    "tests/domain/tournaments/test_simulation.py",
    "tests/api/schema/test_tournament_games.py",
    "tests/api/schema/test_ratings.py",
    "tests/api/schema/test_reviews.py",
    "tests/api/schema/test_second_tries.py",
    "tests/api/schema/test_visibility.py",
    "tests/api/site/test_events.py",
    "tests/api/site/test_invitation",
    "tests/api/site/test_leagues.py",
    "tests/api/site/test_service_keys.py",
    "tests/persistence/test_formats.py::test_a_format_can_be_recorded",
)
# `make test` has ten minutes. It runs these on SQLite, and leaves their runs on PostgreSQL to `make test-slow`.
_SLOW_ON_POSTGRES = ("tests/api/", "tests/web/commands/")
_DOCUMENTS = LRUCache(300)
_LEFT_OUT = pytest.StashKey[dict]()


def pytest_addoption(parser):
    parser.addoption("--long", action="store_true", help="run the fault, simulation and memory tests at full length")


def pytest_configure(config):
    for marker, (name, _) in _NEEDS.items():
        config.addinivalue_line("markers", f"{marker}: needs {name}")


def pytest_itemcollected(item):
    markers = {marker.name for marker in item.iter_markers()}
    if "postgres" in markers and item.nodeid.startswith(_SLOW_ON_POSTGRES):
        item.add_marker("slow")
    if markers & _NEEDS.keys():
        item.add_marker("external")
    elif "slow" not in markers and item.nodeid.startswith(_QUICK) and not item.nodeid.startswith(_NOT_QUICK):
        item.add_marker("quick")


# Last, so that it counts only the tests that `-m` and `-k` have kept.
@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    left_out = config.stash[_LEFT_OUT] = {}
    getattr(config, "workeroutput", {})["left_out"] = left_out
    for marker, (name, is_present) in _NEEDS.items():
        needy = [item for item in items if item.get_closest_marker(marker)]
        if needy and not is_present():
            if os.environ.get("CI"):
                raise pytest.UsageError(f"CI runs every test, and {len(needy)} need {name}.")
            left_out[name] = len(needy)
            items[:] = [item for item in items if item not in needy]
            config.hook.pytest_deselected(items=needy)


def pytest_collection_finish():
    # Or every full garbage collection would walk all the imported modules and collected tests again.
    gc.freeze()


def pytest_testnodedown(node):
    node.config.stash[_LEFT_OUT] = getattr(node, "workeroutput", {}).get("left_out", {})


def pytest_terminal_summary(terminalreporter, config):
    for name, count in config.stash.get(_LEFT_OUT, {}).items():
        terminalreporter.write_line(f"Left out: {count} tests that need {name}.", yellow=True, bold=True)


def pytest_sessionfinish(session):
    outcomes = session.config.pluginmanager.get_plugin("terminalreporter").stats
    if outcomes.get("skipped") or outcomes.get("xfailed"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def postgres():
    with running(Postgres) as program:
        yield program


@pytest.fixture(scope="session")
def redis():
    with running(Redis) as program:
        yield program


def _migrated(url):
    async def migrate():
        async with open_store(url):
            return url

    # In a thread, so that the test's own event loop stays as it is.
    with ThreadPoolExecutor() as thread:
        return thread.submit(asyncio.run, migrate()).result()


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "durak.db"
    _migrated(f"sqlite:///{path}")
    return path


@pytest.fixture(scope="session")
def postgres_template(postgres):
    return _migrated(postgres.new_database())


@pytest.fixture
def starts_migrated():
    """Whether `database_url` copies a migrated template. A folder or module may override this to save the time."""
    return False


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def database_url(request, tmp_path, starts_migrated):
    """An empty database. A test that uses it runs once on each kind."""
    template = request.getfixturevalue(f"{request.param}_template") if starts_migrated else None
    if request.param == "postgres":
        postgres = request.getfixturevalue("postgres")
        url = postgres.new_database(template)
        request.addfinalizer(lambda: postgres.end_sessions(url))
        return url
    if template:
        shutil.copy(template, tmp_path / "durak.db")
    return f"sqlite:///{tmp_path}/durak.db"


@pytest.fixture
def shared_documents(monkeypatch):
    """Lets this test's servers reuse the GraphQL documents that earlier tests' servers have parsed and compiled."""
    parse = documents.Document

    def parse_once(schema, text, give_way):
        if (schema, text) not in _DOCUMENTS:
            _DOCUMENTS[schema, text] = parse(schema, text, give_way)
        return _DOCUMENTS[schema, text]

    monkeypatch.setattr(documents, "Document", parse_once)


@pytest.fixture
def eager_workers(monkeypatch):
    monkeypatch.setattr(pool, "WORKER", eager_worker.__name__)
    monkeypatch.setattr("tests.support.server.DURAK", eager_worker.DURAK)


@pytest.fixture
async def serve(database_url):
    """`await serve(MOVE_SECONDS=0.2)` starts a server, and gives an anonymous client with `.server` set."""
    async with AsyncExitStack() as stack:

        async def start(**settings):
            server = await stack.enter_async_context(embedded_server(DATABASE_URL=database_url, **settings))
            client = await stack.enter_async_context(visitor(server.url))
            client.server = server
            return client

        yield start


@pytest.fixture
async def anyone(serve):
    """An anonymous client of a server with the default settings."""
    return await serve()
