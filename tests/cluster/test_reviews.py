"""A review is made by one node, and taken over if that one stops."""

import asyncio
from unittest.mock import AsyncMock

import pytest

from durak_online.domain.features.reviews import operations
from tests.support.reviews import finished_review, lost_by_a_blunder, review_now
from tests.support.waiting import eventually

pytestmark = [pytest.mark.postgres, pytest.mark.redis]


async def test_another_node_leaves_a_review_alone_until_its_claim_runs_out(two_nodes, eager_workers, monkeypatch):
    here, there = await two_nodes()
    plot = await lost_by_a_blunder(here)
    stuck, released, judge = asyncio.Event(), asyncio.Event(), here.server.app.thinker.judge

    workers = set()

    async def frozen(sight):
        workers.add(asyncio.current_task())
        stuck.set()
        await released.wait()
        return await judge(sight)

    monkeypatch.setattr(here.server.app.thinker, "judge", frozen)
    monkeypatch.setattr(operations, "CLAIM_SECONDS", 3600)
    judge_there = AsyncMock(wraps=there.server.app.thinker.judge)
    monkeypatch.setattr(there.server.app.thinker, "judge", judge_there)
    await review_now(plot.loser, plot.game_id)
    await stuck.wait()
    elsewhere = plot.loser.but(url=there.url)
    assert (await review_now(elsewhere, plot.game_id))["progress"] < 1
    assert (await review_now(elsewhere, plot.game_id))["progress"] < 1
    judge_there.assert_not_called()

    monkeypatch.setattr(operations, "CLAIM_SECONDS", 0)
    review = await finished_review(elsewhere, plot.game_id)
    released.set()
    await eventually(lambda: all(worker.done() for worker in workers))

    assert review["turningPoint"]["frame"] == plot.frame
    assert await review_now(plot.loser, plot.game_id) == review
