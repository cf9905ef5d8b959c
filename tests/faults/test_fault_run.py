"""Many games on two nodes, under each kind of fault once. `--long` makes it 1,035 faults, on three such clusters."""

import asyncio
import json
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from itertools import pairwise

import pytest

from durak_online.domain.game.events import MovePlayed
from tests.faults.cluster import running_cluster, surprises_in_log
from tests.faults.contest import Contest
from tests.faults.host_site import HostSite
from tests.faults.learner import Learner
from tests.faults.party import Habits
from tests.faults.records import CLOCK_STEP_SECONDS
from tests.faults.replicas import ReplicatedPostgres
from tests.faults.reviewer import Reviewer
from tests.faults.saboteur import Saboteur
from tests.support.programs import Redis, running
from tests.support.site import KEY, receiver

pytestmark = [pytest.mark.postgres, pytest.mark.redis, pytest.mark.faketime, pytest.mark.slow]

PARTIES = [Habits(people=2), Habits(people=3, bots=1), Habits(people=2, bots=1), Habits(people=4, deck_size=36)]
FINISHING_SECONDS = 180
# Reads pile up behind a frozen database before it counts as out.
OVERLOADED = "the node is overloaded"
REFUSED_START = "durak: DURAK_DATABASE_URL: cannot use the database"


async def play_under_faults(cluster, saboteur, site, rounds):
    """Gives the promises to the site, and about reviews, practice and the tournament, that are broken."""

    async def play_on(habits):
        while not saboteur.has_finished:
            await cluster.play(habits)

    reviewer = cluster.reviewer = Reviewer(cluster)
    learner = cluster.learner = Learner(cluster)
    contest = cluster.contest = Contest(cluster)
    reading = asyncio.create_task(site.follow())
    try:
        # The checker says which games did not end.
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as patience, asyncio.TaskGroup() as group:
                for habits in PARTIES:
                    group.create_task(play_on(habits))
                reviewing = group.create_task(reviewer.review_until(lambda: saboteur.has_finished))
                practising = group.create_task(learner.practise_until(lambda: saboteur.has_finished))
                group.create_task(contest.run_until(lambda: saboteur.has_finished))
                await saboteur.strike(rounds)
                patience.reschedule(asyncio.get_running_loop().time() + FINISHING_SECONDS)
        found = {
            "every review ends": reviewing.cancelled(),
            "a finished review never changes": await reviewer.changed(),
            "every practice game ends": practising.cancelled(),
            "every practice move counts once": learner.miscounted(),
            "every solved puzzle counts once": await learner.is_record_wrong(),
            **await contest.broken_promises(),
        }
        return await site.settle(FINISHING_SECONDS) | {promise: how for promise, how in found.items() if how}
    finally:
        reading.cancel()


# The checker can tell the true time from a stepped clock only in a run that is shorter than the step.
@pytest.mark.timeout(CLOCK_STEP_SECONDS - 60)
async def test_nothing_is_lost_and_nothing_is_stuck(request, tmp_path, eager_workers):
    count, rounds = (3, 23) if request.config.getoption("--long") else (1, 1)
    began, clusters, saboteurs, sites, writes = time.monotonic(), [], [], [], {}
    async with AsyncExitStack() as stack:
        for seed in range(count):
            postgres, redis = stack.enter_context(running(ReplicatedPostgres)), stack.enter_context(running(Redis))
            backend = await stack.enter_async_context(receiver())
            nodes = running_cluster(tmp_path, postgres, redis, clocks=True, SERVICE_KEYS=KEY, **backend.settings)
            clusters.append(await stack.enter_async_context(nodes))
            sites.append(HostSite(clusters[-1], backend))
            saboteurs.append(Saboteur(clusters[-1], postgres, redis, seed))
        try:
            async with asyncio.TaskGroup() as group:
                parts = zip(clusters, saboteurs, sites, strict=True)
                runs = [group.create_task(play_under_faults(*each, rounds)) for each in parts]
            for cluster in clusters:
                writes |= await cluster.writes()
        finally:
            found = {"seconds": round(time.monotonic() - began), **figures(clusters, saboteurs, sites, writes)}
            print("", *(f"{name}: {value}" for name, value in found.items()), f"logs: {tmp_path}", sep="\n")

    assert [cluster.judge(writes) for cluster in clusters] == [run.result() for run in runs] == [{}] * count
    assert all(saboteur.has_finished for saboteur in saboteurs)
    assert len(writes) == found["games"] + found["practice games"] + found["puzzles"]
    assert found["games"] - found["tournament games"] >= count * len(PARTIES)
    assert found["puzzles"] >= count and found["tournament games"] >= 2 * count
    surprises = [line for cluster in clusters for node in cluster.nodes for line in surprises_in_log(node)]
    assert [line for line in surprises if not line.startswith(REFUSED_START) and OVERLOADED not in line] == []
    # Or the faults missed.
    assert found["requests sent more than once"] and found["reconnections"]
    for event in ("the database is unavailable", "the bus is unavailable", "the clock is off"):
        assert found.get(f'logged "{event}"')


def figures(clusters, saboteurs, sites, writes):
    faults = sum((saboteur.done for saboteur in saboteurs), Counter())
    accounts = [account for cluster in clusters for account in cluster.accounts]
    witnesses = [witness for account in accounts for witness in account.witnesses]
    requests = [request for witness in witnesses for request in witness.requests]
    updates = [update for witness in witnesses for update in witness.updates]
    stored = [write for table in writes.values() for write in table]
    steps = [pair for table in writes.values() for pair in pairwise(table) if pair[0].table.live_match]
    waits = [(before.table.policy.has_clock, round(after.at - before.at, 1)) for before, after in steps]
    lines = [line for cluster in clusters for node in cluster.nodes for line in node.log.read_text().splitlines()]
    logged = Counter(f'logged "{json.loads(line)["event"]}"' for line in lines if line.startswith("{"))
    return {
        "faults": faults.total(),
        **dict(sorted(faults.items())),
        "games": len(accounts),
        "tournament games": sum(len(cluster.contest.games) for cluster in clusters),
        "versions stored": len(stored),
        "moves acknowledged": sum(request.reply is not None for request in requests),
        "messages acknowledged": sum(request.is_acknowledged and request.reply is None for request in requests),
        "requests sent more than once": sum(request.attempts > 1 for request in requests),
        "timeouts": sum(any(isinstance(e, MovePlayed) and e.timed_out for e in write.events) for write in stored),
        "longest fault, seconds": max((saboteur.longest for saboteur in saboteurs), default=None),
        "longest standstill with a clock, seconds": max((wait for has_clock, wait in waits if has_clock), default=0),
        "longest standstill with none, seconds": max((wait for has_clock, wait in waits if not has_clock), default=0),
        "updates received": len(updates),
        "updates of viewers received": sum(len(witness.whereabouts or ()) for witness in witnesses),
        "reconnections": sum(update.is_first for update in updates) - len(witnesses),
        "reviews": sum(len(cluster.reviewer) for cluster in clusters),
        "practice games": sum(len(cluster.learner.frames) for cluster in clusters),
        "puzzles": sum(len(cluster.learner.solved) for cluster in clusters),
        "site events": sum(len(site.read) for site in sites),
        "webhooks taken": sum(len(site.receiver.posts) for site in sites),
        **dict(sorted(logged.items())),
    }
