"""Every kind of fault that the fault test knows, and when each strikes."""

import asyncio
import time
from collections import Counter, defaultdict
from contextlib import asynccontextmanager, suppress
from random import Random

from tests.faults.processes import frozen, stopped
from tests.faults.records import CLOCK_STEP_SECONDS, Outage
from tests.support.server import Exited

# Either side of the limits for a frozen node's locks, a silent bus, a commit, and an outage.
_SECONDS = [0, 0.3, 0.3, 1, 2, 4, 8]
# The short run has only the first round, so there every fault lasts long enough to be noticed.
_FIRST_SECONDS = [2, 4, 4, 8]
_PAUSE_SECONDS = 0.5, 3
_SKEWS = [-40, -3, 3, 40]


class Saboteur:
    def __init__(self, cluster, postgres, redis, seed):
        self._cluster, self._postgres, self._redis, self._rng = cluster, postgres, redis, Random(seed)
        self._busy = defaultdict(asyncio.Lock)
        self.done, self.has_finished = Counter(), False
        # Its seconds and name. Mending one can take long: after a failover, commits wait for a new replica.
        self.longest = 0, ""

    def _round(self):
        """Each kind once, with what it occupies, and how it is made. Those with no length take effect at once."""
        postgres, redis, rng = self._postgres, self._redis, self._rng
        outages, steps = self._cluster.outages, self._cluster.clock_steps

        def on_a_node(fault, part):
            target = part(rng.choice(self._cluster.nodes))
            return target, lambda: fault(target)

        def stepped(clock):
            return clock.stepped(rng.choice([-1, 1]) * CLOCK_STEP_SECONDS)

        lasting = {
            "node killed": on_a_node(_killed_under_a_supervisor, lambda node: node),
            "node frozen": on_a_node(frozen, lambda node: node),
            "node cut off from PostgreSQL": on_a_node(lambda way: way.partitioned(), lambda node: node.to_postgres),
            "node cut off from Redis": on_a_node(lambda way: way.partitioned(), lambda node: node.to_redis),
            "node's clock stepped and put back": on_a_node(stepped, lambda node: node.clock),
            "PostgreSQL's clock stepped and put back": (postgres.clock, lambda: _noted(stepped(postgres.clock), steps)),
            "PostgreSQL restarted": (postgres, lambda: _noted(stopped(postgres.primary), outages)),
            "PostgreSQL frozen": (postgres, lambda: _noted(frozen(postgres.primary), outages)),
            "PostgreSQL failed over": (postgres, self._failover),
            "Redis restarted": (redis, lambda: stopped(redis)),
            "Redis frozen": (redis, lambda: frozen(redis)),
        }
        sudden = {
            "connections to PostgreSQL silenced": on_a_node(lambda way: way.silence(), lambda node: node.to_postgres),
            "connections to Redis silenced": on_a_node(lambda way: way.silence(), lambda node: node.to_redis),
            "node's clock skewed": on_a_node(self._skew, lambda node: node.clock),
            "sockets cut": (None, self._cut),
        }
        faults = [(name, *fault, name in lasting) for name, fault in (lasting | sudden).items()]
        return rng.sample(faults, len(faults))

    async def strike(self, rounds):
        """Two faults may overlap."""
        rng = self._rng
        plan = (
            (*fault, rng.uniform(*_PAUSE_SECONDS), rng.choice(_SECONDS if number else _FIRST_SECONDS))
            for number in range(rounds)
            for fault in self._round()
        )

        async def strike_in_turn():
            for name, target, fault, lasts, pause, seconds in plan:
                await asyncio.sleep(pause)
                async with self._busy[target]:
                    began = time.monotonic()
                    if lasts:
                        async with fault():
                            await asyncio.sleep(seconds)
                    else:
                        fault()
                self.done[name] += 1
                self.longest = max(self.longest, (round(time.monotonic() - began, 1), name))

        async with asyncio.TaskGroup() as group:
            group.create_task(strike_in_turn())
            group.create_task(strike_in_turn())
        self.has_finished = True

    @asynccontextmanager
    async def _failover(self):
        """Half the time the primary's machine vanishes, so that nothing tells a node that its connections are dead."""
        postgres, ways = self._postgres, [node.to_postgres for node in self._cluster.nodes]
        await asyncio.to_thread(postgres.wait_for_replica)
        if self._rng.random() < 0.5:
            for way in ways:
                way.silence()
        await asyncio.to_thread(postgres.primary.stop)
        start = time.time()
        yield
        self._cluster.outages.append(Outage(start, time.time()))
        await asyncio.to_thread(postgres.promote)
        for way in ways:
            way.point_at(postgres.port)
        await asyncio.to_thread(postgres.add_replica)

    def _skew(self, clock):
        """It stays so, also over the node's restarts."""
        clock.set(self._rng.choice([skew for skew in _SKEWS if skew != clock.offset]))

    def _cut(self):
        for socket in self._cluster.sockets.values():
            if self._rng.random() < 0.5:
                socket.connection.transport.abort()


@asynccontextmanager
async def _noted(fault, spans):
    async with fault:
        start = time.time()
        yield
        spans.append(Outage(start, time.time()))


@asynccontextmanager
async def _killed_under_a_supervisor(node):
    """A node does not start while another fault keeps it from its database, so it is started until it does."""
    await node.kill()
    yield
    for _ in range(20):
        with suppress(Exited):
            await node.start()
            return
    await node.start()
