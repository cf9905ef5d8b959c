"""A promotion or a demotion at one node reaches the other."""

import pytest

from tests.support.client import GraphQLErrors
from tests.support.moderators import demote, promote
from tests.support.site import SITE_SETTINGS

pytestmark = [pytest.mark.postgres, pytest.mark.redis]


async def test_a_moderators_rights_come_and_go_on_a_socket_at_the_other_node(two_nodes):
    here, there = await two_nodes(**SITE_SETTINGS)
    mila, ann = await there.guests(2)

    async with mila.socket() as socket:
        viewer = await socket.subscribe("subscription { viewerUpdated { isModerator } }")
        assert await anext(viewer) == {"isModerator": False}
        await promote(here, mila)
        assert await anext(viewer) == {"isModerator": True}
        await socket.do("siteUserMute", user={"id": ann.id})

        await demote(here, mila)
        assert await anext(viewer) == {"isModerator": False}
        for caller in (socket, mila):
            with pytest.raises(GraphQLErrors) as refusal:
                await caller.do("siteUserUnmute", user={"id": ann.id})
            assert refusal.value.code == "FORBIDDEN"
