"""A guest's account is one account on every node."""

import asyncio

import pytest

from tests.support.accounts import link_code

pytestmark = [pytest.mark.postgres, pytest.mark.redis]


async def test_a_code_tried_at_both_nodes_at_once_links_one_device(two_nodes):
    here, there = await two_nodes()
    code = await link_code(await here.guest())

    tries = await asyncio.gather(*(node.mutate("guestLinkRedeem", code=code) for node in (here, there) * 3))

    assert sum(each["token"] is not None for each in tries) == 1
