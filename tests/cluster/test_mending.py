"""What the release that wrote format 2 got wrong is put right as its database is opened."""

import pytest

from tests.cluster.test_upgrading import release  # noqa: F401
from tests.persistence.sample import STILL
from tests.support.playing import dealt_table, play_out
from tests.support.site import KEY, SITE_SETTINGS, site_user
from tests.support.waiting import eventually

pytestmark = pytest.mark.release


@pytest.fixture
def stored_format():
    return 2


async def test_names_invitations_chat_and_ratings_come_under_the_present_rules(release, serve):  # noqa: F811
    async with release() as old:
        mail = await site_user(old, "mail", name="a.rather.long.address@some-company.example")
        ann, bob, banned, blocked, host, late = await old.guests(6)
        seat = (await mail.do("quickGame"))["id"]
        for maker in (banned, blocked):
            await maker.do("tableCreate", name="Ours", invitees=[ann.id])
        await old.but(token=KEY).do("siteUserBan", user={"id": banned.id})
        await blocked.do("userBlock", userId=ann.id)
        private = (await host.do("tableCreate", name="Just us", isPrivate=True))["id"]
        await host.do("messageSend", tableId=private, text="Before")
        await late.do("tableJoin", tableId=private)
        await host.do("messageSend", tableId=private, text="After")
        played = await dealt_table([ann, bob], deckSize=24)
        game_id = (await play_out([ann, bob], played))[0][-1]["table"]["game"]["id"]
        await ann.do("gameStart", tableId=played)

    anyone = await serve(**STILL, **SITE_SETTINGS)
    ann, host, late = (anyone.but(token=each.token) for each in (ann, host, late))

    async def is_mended():
        offered = (await ann.query("{ viewer { invitations { id } } }"))["viewer"]["invitations"]
        return not offered and (await anyone.table(seat))["host"]["name"] == "Player"

    await eventually(is_mended)
    chat = f'{{ table(id: "{private}") {{ messages {{ nodes {{ text }} }} }} }}'
    read = [(await each.query(chat))["table"]["messages"]["nodes"] for each in (host, late)]
    assert [[message["text"] for message in some] for some in read] == [["Before", "After"], ["After"]]
    assert await anyone.query(
        f'{{ table(id: "{played}") {{ unratedReason }} replay(gameId: "{game_id}") {{ players {{ isRated }} }} }}'
    ) == {"table": {"unratedReason": "NOT_ASKED_BY_ALL"}, "replay": {"players": [{"isRated": True}] * 2}}
    skill = (await anyone.server.app.store.player_records([bob.id]))[bob.id].skill
    assert (len(skill.rivals), len(skill.days)) == (1, 1)
