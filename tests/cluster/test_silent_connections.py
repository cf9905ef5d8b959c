"""Connections to PostgreSQL that carry nothing more, while new ones work."""

import asyncio
from contextlib import suppress

import asyncpg
import pytest

from durak_online.domain.operations.ports import Unavailable
from durak_online.persistence.database import READERS, Database, backend_for
from durak_online.persistence.store import SqlStore
from tests.faults.proxy import running_proxy
from tests.support.client import GraphQLErrors, visitor
from tests.support.programs import free_port
from tests.support.random_games import person
from tests.support.server import embedded_server
from tests.support.waiting import eventually

pytestmark = pytest.mark.postgres


async def succeeds(call):
    async def attempt():
        with suppress(Unavailable):
            await call()
            return True

    await eventually(attempt)


async def sessions(url):
    connection = await asyncpg.connect(url)
    try:
        return await connection.fetchval(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'durak'"
        )
    finally:
        await connection.close()


@pytest.mark.parametrize(("role", "cuts"), [("lone node", 1), ("node", 3)])
async def test_reads_and_writes_heal_and_leave_no_session_behind(postgres, role, cuts):
    url = postgres.new_database()
    async with running_proxy(postgres.port) as proxy, Database(backend_for(proxy.before(url))).opened(role) as database:
        store = SqlStore(database)

        def use_every_connection():
            reads = (succeeds(lambda: store.account(person(0).id)) for _ in range(2 * READERS))
            return asyncio.gather(succeeds(lambda: store.mark_seen({person(0).id: 1.0})), *reads)

        await use_every_connection()
        for _ in range(cuts):
            proxy.silence()
            await use_every_connection()

        async def only_live_sessions_are_left():
            return await sessions(url) <= READERS + 1

        await eventually(only_live_sessions_are_left)


async def test_a_new_lone_node_takes_over_from_a_vanished_one_which_then_neither_writes_nor_lags(postgres):
    url = postgres.new_database()
    async with (
        running_proxy(postgres.port) as proxy,
        embedded_server(DATABASE_URL=proxy.before(url)) as old,
        visitor(old.url) as anyone,
    ):
        ann = await anyone.guest("Ann")
        table_id = (await ann.do("tableCreate", name="Cached"))["id"]

        proxy.silence()
        proxy.point_at(free_port())
        async with embedded_server(DATABASE_URL=url) as new:
            await ann.but(url=new.url).do("messageSend", tableId=table_id, text="Hello")
            proxy.point_at(postgres.port)

            async def table_at_old_node():
                with suppress(GraphQLErrors):
                    return await ann.table(table_id)

            assert (await eventually(table_at_old_node))["lastMessageNumber"] == 1
            with pytest.raises(GraphQLErrors) as failure:
                await ann.do("messageSend", tableId=table_id, text="Am I alone?")
            assert failure.value.code == "UNAVAILABLE"
            assert (await ann.but(url=new.url).do("messageSend", tableId=table_id, text="Yes"))["number"] == 2
