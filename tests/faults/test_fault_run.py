"""Many games on two nodes while processes die or freeze and sockets are cut. `--long` makes it 220 faults."""

import asyncio
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from itertools import cycle, islice

import pytest

from durak_online.domain.game.events import MovePlayed
from tests.faults.cluster import running_cluster, surprises_in_log
from tests.faults.party import Habits
from tests.faults.processes import frozen, stopped
from tests.faults.records import Outage
from tests.support.server import Exited
from tests.support.waiting import eventually

pytestmark = [pytest.mark.postgres, pytest.mark.redis]

PARTIES = [Habits(people=2), Habits(people=3, bots=1), Habits(people=2, bots=1), Habits(people=4, deck_size=36)]
# Either side of the limits for a frozen node's locks, a silent bus, a commit, and an outage.
SECONDS = [0, 0.3, 0.3, 1, 2, 4, 8]
FINISHING_SECONDS = 180
REFUSED_START = "durak: DURAK_DATABASE_URL: cannot use the database"


@asynccontextmanager
async def killed_under_a_supervisor(node):
    """A node does not start while another fault holds its database down, so it is started until it does."""

    async def has_started():
        with suppress(Exited):
            await node.start()
            return True

    await node.kill()
    yield
    await eventually(has_started)


class Saboteur:
    def __init__(self, cluster, postgres, redis):
        self._cluster, self._postgres = cluster, postgres
        first, second = cluster.nodes
        self._faults = [
            ("node killed", killed_under_a_supervisor, first),
            ("node frozen", frozen, second),
            ("Redis restarted", stopped, redis),
            ("PostgreSQL restarted", stopped, postgres),
            ("sockets cut", self._cut, None),
            ("node frozen", frozen, first),
            ("node killed", killed_under_a_supervisor, second),
            ("Redis frozen", frozen, redis),
            ("PostgreSQL frozen", frozen, postgres),
            ("sockets cut", self._cut, None),
        ]
        self._busy = defaultdict(asyncio.Lock)
        self.done = Counter()

    async def strike(self, count):
        """Every kind comes up in each round of ten. Two may overlap."""
        rng, size = self._cluster.rng, len(self._faults)
        plan = iter([fault for _ in range(count // size) for fault in rng.sample(self._faults, size)])

        async def strike_in_turn():
            for name, fault, target in plan:
                await asyncio.sleep(rng.uniform(1, 5))
                async with self._busy[target], fault(target):
                    start = time.time()
                    await asyncio.sleep(rng.choice(SECONDS) if target else 0)
                    if target is self._postgres:
                        self._cluster.outages.append(Outage(start, time.time()))
                self.done[name] += 1

        async with asyncio.TaskGroup() as group:
            group.create_task(strike_in_turn())
            group.create_task(strike_in_turn())

    @asynccontextmanager
    async def _cut(self, _):
        for socket in self._cluster.sockets.values():
            if self._cluster.rng.random() < 0.5:
                socket.connection.transport.abort()
        yield


@pytest.mark.timeout(2400)
async def test_nothing_is_lost_and_nothing_is_stuck(request, tmp_path, postgres, redis):
    faults, tables = (220, 8) if request.config.getoption("--long") else (10, 4)
    began = time.monotonic()
    async with running_cluster(tmp_path, postgres, redis) as cluster:
        saboteur = Saboteur(cluster, postgres, redis)

        async def play_on(habits):
            while saboteur.done.total() < faults:
                await cluster.play(habits)

        # The checker says which games did not end.
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as patience, asyncio.TaskGroup() as group:
                for habits in islice(cycle(PARTIES), tables):
                    group.create_task(play_on(habits))
                await saboteur.strike(faults)
                patience.reschedule(asyncio.get_running_loop().time() + FINISHING_SECONDS)

        writes = await cluster.writes()
        print(*(f"{name}: {count}" for name, count in figures(cluster, writes, saboteur, began).items()), sep="\n")
        assert await cluster.broken_promises() == {}
        assert saboteur.done.total() == faults
        assert len(writes) == len(cluster.accounts) >= tables
        for node in cluster.nodes:
            assert [line for line in surprises_in_log(node) if not line.startswith(REFUSED_START)] == []


def figures(cluster, writes, saboteur, began):
    witnesses = [witness for account in cluster.accounts for witness in account.witnesses]
    requests = [request for witness in witnesses for request in witness.requests]
    updates = [update for witness in witnesses for update in witness.updates]
    stored = [write for table in writes.values() for write in table]
    return {
        "seconds": round(time.monotonic() - began),
        **saboteur.done,
        "games": len(cluster.accounts),
        "versions stored": len(stored),
        "moves acknowledged": sum(request.reply is not None for request in requests),
        "messages acknowledged": sum(request.is_acknowledged and request.reply is None for request in requests),
        "requests sent more than once": sum(request.attempts > 1 for request in requests),
        "timeouts": sum(any(isinstance(e, MovePlayed) and e.timed_out for e in write.events) for write in stored),
        "updates received": len(updates),
        "reconnections": sum(update.is_first for update in updates) - len(witnesses),
    }
