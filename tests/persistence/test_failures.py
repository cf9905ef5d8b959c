"""A bug, too much work, a slow read and a blocked event loop are each told from an outage."""

import asyncio
import logging
import time

import pytest
from sqlalchemy import Integer, bindparam, literal_column, select, text

from durak_online.domain.runtime.ports import Overloaded, Unavailable
from durak_online.persistence.database import database, postgres, writer
from durak_online.persistence.database.database import BadStatement
from durak_online.persistence.database.statements import Query, Statement, insert, update
from durak_online.persistence.models import TrackRow, UserRow, table_of
from tests.support.random_games import person

USERS = table_of(UserRow)
ANN = person(0).id
COUNT_GAME = Statement(update(USERS).values(played=USERS.c.played + 1, lost=bindparam("lost")))
TRACK = {"url_hash": "", "id": "", "title": "", "url": "", "added_at": 0.0}
BAD_WRITES = {
    "no such column": (Statement(update(USERS).values(name=literal_column("missing"))), {"id": ANN}),
    "null": (Statement(update(USERS, "name")), {"id": ANN, "name": None}),
    "foreign key": (Statement(insert(table_of(TrackRow))), {**TRACK, "user_id": "a secret"}),
    "no such parameter": (COUNT_GAME, {"id": ANN}),
    "wrong type": (COUNT_GAME, {"id": ANN, "lost": ["a secret"]}),
}
BAD_READS = {
    "no such column": (Query(select(literal_column("missing")).select_from(USERS)), {}),
    "wrong type": (Query(select(bindparam("number", type_=Integer))), {"number": ["a secret"]}),
}

ENDLESS_READ = Query(
    select(literal_column("count(*)")).select_from(
        text("(WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT 1 FROM up) SELECT n FROM up) AS endless")
    )
)


def logged(caplog):
    return [record.message for record in caplog.records if record.levelno >= logging.WARNING]


def count_game(store, number=0):
    return store.database.write((COUNT_GAME, {"id": person(number).id, "lost": 0}))


async def played(store):
    return sum(each.played for each in (await store.player_records([person(n).id for n in range(6)])).values())


async def test_a_bad_write_fails_alone_and_is_logged_as_a_bug(store, caplog):
    for bad in BAD_WRITES.values():
        calls = [count_game(store, 1), count_game(store, 2), store.database.write(bad), count_game(store, 3)]
        outcomes = await asyncio.gather(*calls, return_exceptions=True)
        assert [outcome and type(outcome) for outcome in outcomes] == [None, None, BadStatement, None]

    assert await played(store) == 3 * len(BAD_WRITES)
    assert logged(caplog) == ["a statement failed"] * len(BAD_WRITES)
    assert "missing" in caplog.records[0].cause
    assert not any("secret" in record.cause for record in caplog.records)


async def test_a_bad_read_fails_alone_and_is_logged_as_a_bug(store, caplog):
    for query, parameters in BAD_READS.values():
        bad, good = await asyncio.gather(
            store.database.read(query, **parameters), store.account(ANN), return_exceptions=True
        )
        assert (type(bad), good.user) == (BadStatement, person(0))

    assert logged(caplog) == ["a statement failed"] * len(BAD_READS)
    assert not any("secret" in record.cause for record in caplog.records)


async def test_calls_past_the_length_of_a_queue_are_refused_and_not_done(store, caplog, monkeypatch):
    monkeypatch.setattr(writer, "MOST_WAITING", 10)
    monkeypatch.setattr(database, "MOST_WAITING_READS", 10)

    writes = await asyncio.gather(*(count_game(store) for _ in range(30)), return_exceptions=True)
    reads = await asyncio.gather(*(store.account(ANN) for _ in range(30)), return_exceptions=True)

    assert [isinstance(each, Overloaded) for each in writes] == [False] * 10 + [True] * 20
    served = 10 + database.READERS
    assert [isinstance(each, Overloaded) for each in reads] == [False] * served + [True] * (30 - served)
    assert (await played(store), logged(caplog)) == (10, ["the node is overloaded"])


async def test_calls_that_wait_too_long_are_refused_and_not_done(store, caplog, monkeypatch):
    backend, entered, gate = store.database.backend, asyncio.Semaphore(0), asyncio.Event()

    def held(call):
        async def wait_first(*arguments):
            entered.release()
            await gate.wait()
            return await call(*arguments)

        return wait_first

    monkeypatch.setattr(writer, "WAIT_SECONDS", 0)
    monkeypatch.setattr(database, "QUEUED_READ_SECONDS", 0.01)
    monkeypatch.setattr(backend, "commit", held(backend.commit))
    monkeypatch.setattr(backend, "fetch", held(backend.fetch))
    slow = asyncio.gather(count_game(store), *(store.account(ANN) for _ in range(database.READERS)))
    for _ in range(1 + database.READERS):
        await entered.acquire()

    late_write = asyncio.create_task(count_game(store))
    with pytest.raises(Overloaded):
        await store.account(ANN)
    gate.set()

    await slow
    with pytest.raises(Overloaded):
        await late_write
    assert (await played(store), logged(caplog), store.database.overloads.count) == (1, ["the node is overloaded"], 2)


@pytest.mark.parametrize("writes_meanwhile", [True, False])
async def test_a_slow_read_is_no_outage_and_fails_no_other_call(store, caplog, writes_meanwhile, monkeypatch):
    monkeypatch.setattr(database, "SLOW_READ_SECONDS", 0.05)
    monkeypatch.setattr(database, "READ_SECONDS", 1.0)
    slow, done = asyncio.create_task(store.database.read(ENDLESS_READ)), 0
    while writes_meanwhile and not slow.done():
        await count_game(store)
        done += 1
        await asyncio.wait([slow], timeout=0.05)
    with pytest.raises(Overloaded):
        await slow

    await count_game(store)
    assert (await played(store), logged(caplog)) == (done + 1, ["the node is overloaded"])
    assert "endless" in caplog.records[-1].cause


async def test_a_read_that_is_refused_behind_slow_ones_names_them_as_the_cause(store, caplog, monkeypatch):
    monkeypatch.setattr(database, "SLOW_READ_SECONDS", 0.01)
    monkeypatch.setattr(database, "QUEUED_READ_SECONDS", 0.1)
    slow = [asyncio.create_task(store.database.read(ENDLESS_READ)) for _ in range(database.READERS)]
    await asyncio.sleep(0)

    with pytest.raises(Overloaded, match=r"(?s)a read took too long.*endless"):
        await store.account(ANN)

    assert "endless" in caplog.records[0].cause
    for read in slow:
        read.cancel()


async def test_a_read_that_fails_slowly_fails_no_write(store, monkeypatch):
    async def fail_slowly(*_arguments):
        await asyncio.sleep(database.PAUSE_SECONDS + 0.1)
        raise ConnectionResetError

    monkeypatch.setattr(store.database.backend, "fetch", fail_slowly)
    with pytest.raises(Unavailable):
        await store.account(ANN)

    await count_game(store)


async def test_an_event_loop_that_is_blocked_past_every_timeout_is_no_outage(store, caplog, monkeypatch):
    # The pause still outlasts the server's own patience with an idle transaction.
    for module, name in ((database, "READ_SECONDS"), (writer, "WAIT_SECONDS"), (postgres, "COMMIT_SECONDS")):
        monkeypatch.setattr(module, name, 2.0)

    async def keep_busy():
        done = 0
        while not blocked:
            await asyncio.gather(count_game(store), store.account(ANN))
            done += 1
        return done

    def block():
        blocked.append(True)
        time.sleep(postgres.COMMIT_SECONDS + 0.2)

    blocked = []
    asyncio.get_running_loop().call_later(0.05, block)

    assert await keep_busy() == await played(store)
    assert logged(caplog) == []


@pytest.mark.postgres
@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_transaction_that_the_server_ends_just_before_its_commit_is_stored_once(store, caplog, monkeypatch):
    write, pauses = postgres.write_batch, [2.0]

    async def write_and_block(*arguments):
        await write(*arguments)
        time.sleep(pauses.pop() if pauses else 0)  # noqa: ASYNC251

    monkeypatch.setattr(postgres, "write_batch", write_and_block)
    await count_game(store)

    assert (await played(store), logged(caplog)) == (1, [])
