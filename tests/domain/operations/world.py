"""Real nodes on one store and one bus, where any call to either can be made to go wrong."""

import asyncio
from contextlib import asynccontextmanager, suppress
from enum import Enum
from functools import partial
from random import Random

from durak_online.domain.node import Node
from durak_online.domain.runtime.ports import Conflict, Unavailable
from tests.domain.operations.memory_store import WRITES, MemoryStore
from tests.domain.operations.virtual_time import VirtualClock, now
from tests.faults.records import CLOCK_STEP_SECONDS, Outage

# As long as the real store waits for a commit.
_PATIENCE_SECONDS = 4
_RESTART_SECONDS = 2


class Fault(Enum):
    FAIL = "the call fails and does nothing"
    STALL = "the call's answer is seconds late"
    FAIL_AFTER = "the write is stored, and the call fails"
    LAND_LATE = "the call fails, and the write is stored a little later"
    CRASH = "the write is stored, and the node dies"
    OUTAGE = "the store refuses every call for a while"
    FREEZE = "the store answers no call for a while"
    STEP = "the store's clock is an hour wrong for a while"
    LOSE = "the news is lost"
    REPEAT = "the news comes again later"
    DELAY = "later news overtakes it"


def faults_of(call):
    if call == "news":
        return Fault.LOSE, Fault.REPEAT, Fault.DELAY
    if call == "listen":
        return (Fault.STALL,)
    if call in WRITES or call == "write_batch":
        lasting = Fault.OUTAGE, Fault.FREEZE, Fault.STEP
        return Fault.FAIL, Fault.STALL, Fault.FAIL_AFTER, Fault.LAND_LATE, Fault.CRASH, *lasting
    return Fault.FAIL, Fault.STALL


class World:
    """`choose_fault(number, call)` is asked about every call, in order. All else follows from the seed."""

    def __init__(
        self, seed, timing, choose_fault=lambda _number, _call: None, nodes=2, store=MemoryStore, thinker=None
    ):
        self.rng, self.timing, self.choose_fault = Random(seed), timing, choose_fault
        self.store, self.calls, self.outages, self.clock_steps = store(), [], [], []
        self.hosts, self.thinker = [None] * nodes, thinker
        self.clock_errors = [0] * nodes
        self._down_until = self._frozen_until = 0.0

    @asynccontextmanager
    async def running(self):
        async with asyncio.TaskGroup() as group:
            keeping = [group.create_task(self._keep_running(number)) for number in range(len(self.hosts))]
            await asyncio.sleep(0.1)
            yield self
            for task in keeping:
                task.cancel()

    async def _keep_running(self, number):
        while True:
            host = Host(self, VirtualClock(lambda: self.clock_errors[number]))
            async with host.node.running():
                self.hosts[number] = host
                await host.crashed.wait()
                self.hosts[number] = None
            await asyncio.sleep(_RESTART_SECONDS)

    def store_end(self, call):
        """Makes the store that one node sees, from its way to call the shared one."""
        return _StoreEnd(call)

    def fault_for(self, call):
        self.calls.append(call)
        return self.choose_fault(len(self.calls) - 1, call)

    def latency(self):
        return self.rng.uniform(0.0005, 0.01)

    def stop_store(self, seconds, *, frozen=False):
        if now() > max(self._down_until, self._frozen_until):
            self.outages.append(Outage(now(), now() + seconds))
            setattr(self, "_frozen_until" if frozen else "_down_until", now() + seconds)

    def step_clock(self, seconds):
        if not self.store.clock_error:
            self.clock_steps.append(Outage(now(), now() + seconds))
            self.store.clock_error = self.rng.choice([-1, 1]) * CLOCK_STEP_SECONDS
            asyncio.get_running_loop().call_later(seconds, setattr, self.store, "clock_error", 0)

    def commit(self, commit):
        """Stores it, and notes the time that its node gave it."""
        self.store.commit(commit)
        for change in commit.changes:
            writes = self.store.writes[change.table.id]
            writes[-1] = writes[-1]._replace(decided_at=commit.at)

    async def reach_store(self):
        if (wait := self._frozen_until - now()) > 0:
            await asyncio.sleep(min(wait, _PATIENCE_SECONDS))
        if now() < self._down_until or wait > _PATIENCE_SECONDS:
            raise Unavailable


class Host:
    """One life of a node, with its own ends of the store and the bus."""

    connections = 0

    def __init__(self, world, clock):
        self._world, self.listeners = world, {}
        self.is_shared = len(world.hosts) > 1
        self.crashed, self.clients = asyncio.Event(), {}
        self.node = Node(world.store_end(self.call_store), self, clock, world.thinker, world.timing, world.rng)

    def crash(self):
        self.crashed.set()
        for cut in list(self.clients):
            cut()

    async def call_store(self, name, *arguments, **options):
        world = self._world
        take_effect = partial(getattr(world if name == "commit" else world.store, name), *arguments, **options)
        await asyncio.sleep(world.latency())
        fault = Fault.FAIL if self.crashed.is_set() else world.fault_for(name)
        if fault in (Fault.OUTAGE, Fault.FREEZE):
            world.stop_store(world.rng.uniform(1, 12), frozen=fault is Fault.FREEZE)
        if fault is Fault.STEP:
            world.step_clock(world.rng.uniform(1, 12))
        await world.reach_store()
        if fault is Fault.LAND_LATE:
            asyncio.get_running_loop().call_later(world.rng.uniform(0, 1), _unless_in_conflict, take_effect)
        if fault in (Fault.FAIL, Fault.LAND_LATE):
            raise Unavailable
        result = take_effect()
        if fault is Fault.CRASH:
            self.crash()
        await asyncio.sleep(world.rng.uniform(1, 3) if fault is Fault.STALL else world.latency())
        if fault is Fault.FAIL_AFTER or self.crashed.is_set():
            raise Unavailable
        return result

    def publish(self, channel, news):
        world = self._world
        for host in world.hosts:
            if host and channel in host.listeners:
                fault, soon, late = world.fault_for("news"), world.latency(), world.rng.uniform(0.1, 3)
                for delay in {Fault.LOSE: [], Fault.REPEAT: [soon, late], Fault.DELAY: [late]}.get(fault, [soon]):
                    asyncio.get_running_loop().call_later(delay, host.hear, channel, news)

    def hear(self, channel, news):
        if listener := self.listeners.get(channel):
            listener(news)

    async def listen(self, channel, listener):
        self.listeners[channel] = listener
        await asyncio.sleep(3 if self._world.fault_for("listen") else self._world.latency())

    def forget(self, channel):
        self.listeners.pop(channel, None)


class _StoreEnd:
    def __init__(self, call):
        self._call = call

    def __getattr__(self, name):
        return partial(self._call, name)


def _unless_in_conflict(write):
    with suppress(Conflict):
        write()
