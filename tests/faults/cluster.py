"""Two `durak serve` processes on PostgreSQL and Redis, with parties to play on them and the means to check them."""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random

import asyncpg

from durak_online.domain.tables.timing import Timing
from durak_online.persistence import formats
from tests.faults.checker import broken_promises
from tests.faults.line import Line
from tests.faults.party import Party
from tests.faults.records import Write
from tests.support.client import visitor
from tests.support.server import ServerProcess

# The store keeps only a table's latest state, so the database itself records every one before it.
_AUDIT = """
CREATE TABLE audit (number bigserial, table_id text, version int, snapshot text, at float8);
CREATE FUNCTION audit() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO audit VALUES (DEFAULT, NEW.id, NEW.version, NEW.snapshot, extract(epoch FROM clock_timestamp()));
    RETURN NEW;
END $$;
CREATE TRIGGER audit AFTER INSERT OR UPDATE OF snapshot ON tables FOR EACH ROW EXECUTE FUNCTION audit();
"""
_WRITES = (
    "SELECT table_id, snapshot, events, audit.at FROM audit JOIN changes USING (table_id, version) ORDER BY number"
)

TIMING = Timing(move_seconds=2, add_seconds=1, grace_seconds=0.2, bot_delay_seconds=0.1, idle_seat_seconds=3600)


class Cluster:
    def __init__(self, database_url, nodes, anyone, timing):
        self._database_url, self.nodes, self._anyone, self._timing = database_url, nodes, anyone, timing
        self.rng, self.accounts, self.outages, self.sockets = Random(4), [], [], {}

    async def play(self, habits):
        urls = [node.url for node in self.nodes]
        party = Party(lambda home: Line(self._anyone, urls, self.sockets, self.rng, home), time.time, self.rng, habits)
        self.accounts.append(party.account)
        await party.play()

    @asynccontextmanager
    async def database(self):
        connection = await asyncpg.connect(self._database_url)
        try:
            yield connection
        finally:
            await connection.close()

    async def writes(self):
        writes = defaultdict(list)
        async with self.database() as database:
            for table_id, snapshot, events, at in await database.fetch(_WRITES):
                writes[table_id].append(Write(formats.TABLE.read(snapshot), formats.EVENTS.read(events), at))
        return writes

    async def broken_promises(self):
        """Sound only while nobody plays, or else for what cannot mend."""
        return broken_promises(self.accounts, await self.writes(), self._timing, self.outages)


def surprises_in_log(node):
    """All but the lines that a node writes when it starts and stops, and when it loses and regains its services."""
    expected = {"serving", "stopping"} | {
        f"the {service} is {state}" for service in ("database", "bus") for state in ("unavailable", "back")
    }
    lines = node.log.read_text().splitlines()
    return [line for line in lines if not line.startswith("{") or json.loads(line)["event"] not in expected]


@asynccontextmanager
async def running_cluster(folder, postgres, redis, timing=TIMING):
    settings = {name.upper(): getattr(timing, name) for name in timing.__struct_fields__}
    database_url = postgres.new_database()
    nodes = [ServerProcess(folder, DATABASE_URL=database_url, BROADCAST_URL=redis.url, **settings) for _ in range(2)]
    async with AsyncExitStack() as stack:
        for node in nodes:
            stack.push_async_callback(node.kill)
        await asyncio.gather(*(node.start() for node in nodes))
        cluster = Cluster(database_url, nodes, await stack.enter_async_context(visitor(nodes[0].url)), timing)
        async with cluster.database() as database:
            await database.execute(_AUDIT)
        yield cluster
