"""What the site's backend does at one node reaches the other."""

import asyncio

import pytest

from tests.support.playing import play_out
from tests.support.site import ADDED, KEY, SITE_SETTINGS, events_of, gist, receiver, site_user, standings_of, subs
from tests.support.waiting import eventually

pytestmark = [pytest.mark.postgres, pytest.mark.redis]


async def test_an_invitation_events_and_a_removal_reach_the_other_node_and_the_webhook(two_nodes):
    async with receiver() as backend:
        here, there = await two_nodes(**SITE_SETTINGS, **backend.settings)
        site, ann, bob = here.but(token=KEY), await site_user(here, "ann"), await site_user(there, "bob")

        async with bob.socket() as socket:
            viewer = await socket.subscribe("subscription { viewerUpdated { invitations { id } } }")
            assert await anext(viewer) == {"invitations": []}
            table_id = (await site.do("siteTableCreate", input={"name": "x"}, users=subs("ann", "bob")))["id"]
            assert await anext(viewer) == {"invitations": [{"id": table_id}]}

        [invited] = await events_of(site)
        async with site.but(url=there.url).socket() as socket, bob.watching(table_id) as updates:
            events = await socket.subscribe(ADDED, after=invited["cursor"])
            await ann.do("tableJoin", tableId=table_id)
            heard = [invited, await anext(events)]
            await bob.do("tableJoin", tableId=table_id)
            insult = (await ann.do("messageSend", tableId=table_id, text="Fool"))["id"]
            await updates.until(lambda update: update["table"]["lastMessageNumber"] == 1)
            await bob.do("reportCreate", userId=ann.id, reason="Rude", messageId=insult)

            await site.do("siteMessagesRemove", messageIds=[insult])
            await updates.until(lambda update: any(each.get("messageIds") == [insult] for each in update["events"]))
            await site.do("siteTableClose", tableId=table_id)
            heard += [await anext(events) for _ in range(4)]

        assert gist(heard) == [
            ("INVITED", "ann", "bob"),
            ("INVITATION_ACCEPTED", "bob"),
            ("INVITATION_ACCEPTED",),
            ("GAME_STARTED", "ann", "bob"),
            ("REPORTED", "ann"),
            ("GAME_ENDED", "ann", "bob"),
        ]
        assert await events_of(site) == await events_of(site.but(url=there.url)) == heard
        await eventually(lambda: len(backend.posts) >= len(heard))
        # Both nodes look for what is due, and with no fault only one of them sends it.
        assert sorted(post["id"] for post in backend.posts) == sorted(event["id"] for event in heard)
        assert backend.forged == []


async def test_a_match_across_two_nodes_is_made_once_and_counts_once(two_nodes):
    here, there = await two_nodes(**SITE_SETTINGS)
    sites = [node.but(token=KEY) for node in (here, there)]
    players = [await site_user(here, "ann"), await site_user(there, "bob")]
    asked = {"name": "Final", "users": subs("ann", "bob"), "rules": {"deckSize": 24}, "league": "weekly"}

    tables = await asyncio.gather(*(site.do("siteMatchCreate", **asked, idempotencyKey="final") for site in sites))
    [table_id] = {table["id"] for table in tables}
    await asyncio.gather(*(player.do("tableJoin", tableId=table_id) for player in players))
    await play_out(players, table_id)

    standings = await standings_of(sites[0])
    assert standings == await standings_of(sites[1])
    assert [row[2:] for row in standings] in ([(100, 1), (0, 1)], [(50, 1), (50, 1)])
