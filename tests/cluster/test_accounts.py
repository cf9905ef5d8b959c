"""A guest's account is one account on every node."""

import asyncio

import pytest

from tests.api.access.signing import REFUSED, verdicts
from tests.support.accounts import link_code, linked, name_of
from tests.support.waiting import eventually

pytestmark = [pytest.mark.postgres, pytest.mark.redis]


async def test_a_code_tried_at_both_nodes_at_once_links_one_device(two_nodes):
    here, there = await two_nodes()
    code = await link_code(await here.guest())

    tries = await asyncio.gather(*(node.mutate("guestLinkRedeem", code=code) for node in (here, there) * 3))

    assert sum(each["token"] is not None for each in tries) == 1


async def test_a_rename_and_a_sign_out_reach_the_other_node(two_nodes):
    here, there = await two_nodes()
    ann = await here.guest("Anm")
    phone, far = await linked(ann, at=there), ann.but(url=there.url)

    async with far.socket() as closing, phone.socket() as staying:
        await ann.do("viewerRename", name="Ann")

        async def is_renamed():
            return [await name_of(phone), await name_of(staying)] == ["Ann", "Ann"]

        await eventually(is_renamed)
        await ann.do("guestSignOut")

        assert await closing.close_code() == 4403
        assert await verdicts(far) == REFUSED
        assert await name_of(staying) == "Ann"
