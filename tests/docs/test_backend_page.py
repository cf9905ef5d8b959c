"""docs/backend.md: its examples run, and its tables agree with the code."""

import json
import re

from durak_online.api.schema.root import core_schema
from durak_online.domain.features.site_events.notices import SiteEventKind
from tests.docs.pages import block, blocks, page, table_under
from tests.docs.walk import Walk, masked
from tests.support.marks import SQLITE_ONLY
from tests.support.playing import skip_to_bout
from tests.support.site import KEY, SITE_SETTINGS, in_hours, receiver, site_user
from tests.support.waiting import eventually

pytestmark = SQLITE_ONLY


async def test_every_example_gives_the_reply_that_the_page_shows(serve):
    walk, shown = Walk("backend.md"), json.loads(block("backend.md", "json", '"timestamp"'))
    result = json.loads(block("backend.md", "json", '"ratingChange"'))

    def is_shown(post):
        return post["type"] == shown["type"] and post["data"]["tableId"] == table["id"]

    async with receiver() as hook:
        anyone = await serve(**SITE_SETTINGS, **hook.settings)
        site = anyone.but(token=KEY)

        table = (await walk.run(site, "mutation Invite", one="41", other="42", key="first"))["table"]
        [invited] = (await walk.run(site, "query Events"))["events"]["nodes"]
        await (await site_user(anyone, "41")).do("tableJoin", tableId=table["id"])
        async with site.socket() as socket:
            await walk.run(socket, "subscription Hear", after=invited["cursor"])
        await walk.run(site, "query Profile", sub="41")
        match = (await walk.run(site, "mutation Pair", one="41", other="42", key="week-12/41-42"))["table"]
        for sub in ("41", "42"):
            player = await site_user(anyone, sub)
            await player.do("tableJoin", tableId=match["id"])
        await skip_to_bout(anyone, match["id"], 5)
        await player.do("tableLeave", tableId=match["id"])
        await walk.run(site, "query Week", since=in_hours(-1), until=in_hours(1))
        ended, *_ = await eventually(lambda: [post for post in hook.posts if post["type"] == "game.ended"])
        post, *_ = await eventually(lambda: [post for post in hook.posts if is_shown(post)])

    assert masked({key: value for key, value in post.items() if key != "id"}, shown) == shown
    assert masked(ended["data"]["results"][0], result) == result
    assert hook.forged == []
    assert walk.checked == set(blocks("backend.md", "graphql"))


def test_every_kind_of_event_is_explained():
    assert [row[0] for row in table_under("backend.md", "## Events")] == [f"`{kind.name}`" for kind in SiteEventKind]


def test_all_that_needs_a_service_key_is_named():
    fields = re.findall(r"`(\w+)`", " ".join(row[0] for row in table_under("backend.md", "## Service keys")))
    mutations = {name for name in core_schema.mutation_type.fields if name.startswith("site")}

    assert set(fields) == set(core_schema.type_map["Site"].fields)
    assert mutations <= set(re.findall(r"`(\w+)`", page("backend.md") + page("moderation.md")))
