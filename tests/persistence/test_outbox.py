"""Notices are settled each by itself, and no retry waits for longer than its own length."""

import asyncio
import sqlite3
from collections import Counter
from contextlib import asynccontextmanager, closing
from math import inf

import pytest
from msgspec.structs import replace

from durak_online.domain.accounts.notices import AccountChanged
from durak_online.domain.features.site_events.notices import SiteEventKind, SiteNotice
from durak_online.domain.runtime.clock import Clock
from durak_online.domain.runtime.outbox import Outbox
from durak_online.domain.runtime.ports import Unreadable
from durak_online.domain.runtime.tasks import Tasks
from durak_online.persistence.stores import outbox as outbox_store
from durak_online.web.clock import SystemClock
from tests.support.marks import sqlite_only
from tests.support.waiting import eventually

CLOCK = Clock(SystemClock())


class HastyClock(Clock):
    async def sleep(self, seconds):
        await super().sleep(min(seconds, 0.02))


@asynccontextmanager
async def delivering(store, carry_out, *, for_site=False):
    outbox, chores = Outbox(store, HastyClock(SystemClock())), Tasks()
    outbox.until_done(SiteNotice if for_site else AccountChanged, "test", carry_out)
    chores.repeat(lambda: outbox.deliver(for_site=for_site), 0.02, CLOCK)
    try:
        yield
    finally:
        await chores.cancel()


async def change_accounts(store, *user_ids):
    await store.database.write(*store.writes_for(*map(AccountChanged, user_ids)))


async def test_slow_notices_delay_no_other_are_not_started_again_and_end_with_the_node(store):
    slow, started, ended = [f"slow {number}" for number in range(40)], Counter(), set()

    async def carry_out(notice, _entry):
        started[notice.user_id] += 1
        try:
            if notice.user_id in slow:
                await asyncio.Event().wait()
        finally:
            ended.add(notice.user_id)
        # By the third attempt, the claims on the slow ones have long run out.
        return started[notice.user_id] == 3

    async with delivering(store, carry_out):
        await change_accounts(store, *slow)
        await eventually(lambda: len(started) == len(slow))
        await change_accounts(store, "quick")
        await eventually(lambda: started["quick"] == 3)
        assert ended == {"quick"}

    assert started == {"quick": 3, **dict.fromkeys(slow, 1)}
    assert ended == {"quick", *slow}


@pytest.mark.parametrize("error", [Unreadable, ZeroDivisionError])
async def test_a_notice_that_fails_stops_no_other_and_is_tried_again(store, error):
    async def carry_out(notice, entry):
        if notice.user_id == "bad" and entry.attempts == 0:
            raise error
        return True

    async def all_are_settled():
        return not await store.due_entries(inf, 1, False)

    await change_accounts(store, *["bad"] * 20, *["good"] * 20)
    async with delivering(store, carry_out):
        await eventually(all_are_settled)


async def test_a_handler_that_has_finished_is_not_run_again_while_another_is_retried(store):
    outbox, runs = Outbox(store, HastyClock(SystemClock())), []

    def handler(name, times):
        async def run(_notice, _entry):
            runs.append(name)
            return runs.count(name) == times

        outbox.until_done(AccountChanged, name, run)

    handler("quick", 1)
    handler("stubborn", 2)
    await change_accounts(store, "ann")
    await outbox.deliver()
    [entry] = await store.due_entries(inf, 1, False)
    await store.retry_entries([(entry, entry.attempts, 0)], 0)
    await outbox.deliver()

    assert sorted(runs) == ["quick", "stubborn", "stubborn"]
    assert await store.due_entries(inf, 1, False) == []


@pytest.mark.parametrize("for_site", [False, True])
async def test_a_retry_too_far_ahead_is_brought_forward_whenever_it_was_set_and_no_other(store, for_site):
    # More than the outbox checks at a time.
    count = 600
    notice, done = SiteNotice(SiteEventKind.INVITED, ()) if for_site else AccountChanged("ann"), []
    await store.database.write(*store.writes_for(*[notice] * count))
    first, second, *others = entries = await store.due_entries(inf, count, for_site)
    in_an_hour = CLOCK.now() + 3600
    await store.retry_entries([(entry, 13, in_an_hour) for entry in entries], CLOCK.now())

    async def carry_out(_notice, entry):
        done.append(entry.id)
        return True

    async with delivering(store, carry_out, for_site=for_site):
        # As another node would set them, by a time that is put back before this one sees it.
        for entry, due_at in ((first, in_an_hour + 60), (second, in_an_hour - 1800)):
            await store.retry_entries([(replace(entry, attempts=13), 1, due_at)], due_at - 1)
            await eventually(lambda entry=entry: entry.id in done)

    waiting = await store.due_entries(inf, count, for_site)
    assert done == [first.id, second.id]
    assert {entry.id for entry in waiting if entry.due_at == in_an_hour} == {entry.id for entry in others}


@sqlite_only
@pytest.mark.parametrize(
    "query",
    [
        outbox_store.ENTRIES_AFTER,
        outbox_store.DUE_ENTRIES,
        outbox_store.FRESH_SITE_ENTRIES,
        outbox_store.WRITTEN_AFTER,
    ],
)
async def test_the_reads_of_each_second_take_no_more_steps_as_a_backlog_grows(store, tmp_path, query):
    compiled = query.compiled(store.database.dialect)
    given = {
        "at": 5,
        "for_site": True,
        "limit": 10,
        "since": 50,
        "by": 100,
        "after": 10**6,
        "after_0": 100,
        "after_1": "",
    }

    def steps_with(numbers):
        steps = []
        with closing(sqlite3.connect(tmp_path / "durak.db")) as database, database:
            database.executemany(
                "INSERT INTO outbox (id, number, at, notice, for_site, due_at, attempts) VALUES (?, ?, 1, '', 1, ?, 0)",
                [(n, n, n % 2 * (100 + n)) for n in numbers],
            )
            database.set_progress_handler(lambda: steps.append(1), 1)
            database.execute(compiled.sql, compiled.arguments(given)).fetchall()
            return len(steps)

    assert steps_with(range(100)) == steps_with(range(100, 1000))
