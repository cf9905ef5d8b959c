"""A site's matches: tables for one game, which nobody can rig. Also what the site is told of them."""

import asyncio

import pytest

from tests.api.access.signing import token, user_behind
from tests.api.site.test_invitation_endings import ids_offered_to, seated_at, state_of, until_offline
from tests.support.client import GraphQLErrors
from tests.support.marks import sqlite_only
from tests.support.playing import play_out, skip_to_bout
from tests.support.site import (
    KEY,
    SITE_SETTINGS,
    events_of,
    gist,
    match_won,
    receiver,
    seated_match,
    site_user,
    subs,
)
from tests.support.waiting import eventually

RATED = """query ($id: ID!, $user: ID!) {
  replay(gameId: $id) { isRated } user(id: $user) { games { nodes { id } } }
}"""


async def users(anyone, *names):
    return [await site_user(anyone, name) for name in names]


async def match_for(site, *names, **fields):
    return (await site.do("siteMatchCreate", name="Final", users=subs(*names), **fields))["id"]


async def until_closed(site, table_id):
    async def is_closed():
        return (await state_of(site, table_id))["status"] == "CLOSED"

    await eventually(is_closed)


async def lapses(site):
    return [event[1:] for event in gist(await events_of(site)) if event[0] == "INVITATION_LAPSED"]


async def test_nobody_can_rig_it_and_it_deals_once_in_the_order_given(anyone, site):
    players = ann, bob, cat = await users(anyone, "ann", "bob", "cat")
    stranger = await anyone.guest()
    table_id = await match_for(site, "ann", "bob", "cat", rules={"deckSize": 24})
    assert (await cat.refused("tableJoin", tableId=table_id, seat=0))["code"] == "TABLE_FULL"
    for player in (cat, bob):
        table = await player.do("tableJoin", tableId=table_id)
    assert (table["status"], table["host"], table["viewerCanStart"]) == ("WAITING", None, False)
    assert (await stranger.refused("tableJoin", tableId=table_id))["code"] == "NOT_INVITED"

    async def assert_nothing_is_allowed():
        attempts = {
            "gameStart": {},
            "seatReady": {"ready": True},
            "seatChange": {"seat": 0},
            "botAdd": {"level": "EASY"},
            "playerRemove": {"userId": bob.id},
            "invitationCancel": {},
        }
        for mutation, arguments in attempts.items():
            assert (await cat.refused(mutation, tableId=table_id, **arguments))["code"] == "NOT_ALLOWED", mutation

    await assert_nothing_is_allowed()
    await bob.do("tableLeave", tableId=table_id)
    assert (await ann.do("tableJoin", tableId=table_id))["status"] == "WAITING"
    assert (await bob.do("tableJoin", tableId=table_id))["status"] == "PLAYING"
    assert await seated_at(site, table_id) == {0: ann.id, 1: bob.id, 2: cat.id}
    assert (await site.refused("invitationCancel", tableId=table_id))["code"] == "GAME_IN_PROGRESS"

    await play_out(players, table_id)
    await assert_nothing_is_allowed()
    await bob.do("tableLeave", tableId=table_id)
    assert (await bob.refused("tableJoin", tableId=table_id))["code"] == "NOT_INVITED"
    assert await ids_offered_to(bob) == []
    for player in (ann, cat):
        await player.do("tableLeave", tableId=table_id)
    assert (await state_of(site, table_id))["status"] == "CLOSED"
    assert await lapses(site) == []


async def test_it_waits_for_someone_who_is_seated_but_offline(serve):
    anyone = await serve(OFFLINE_SECONDS=0.5, **SITE_SETTINGS)
    ann, bob = await users(anyone, "ann", "bob")
    table_id = await match_for(anyone.but(token=KEY), "ann", "bob")
    await ann.do("tableJoin", tableId=table_id)
    await until_offline(bob, table_id, 0)

    async with bob.watching(table_id) as updates:
        assert (await bob.do("tableJoin", tableId=table_id))["status"] == "WAITING"
        assert (await bob.refused("gameStart", tableId=table_id))["code"] == "NOT_ALLOWED"
        async with ann.watching(table_id):
            await updates.until(lambda update: update["table"]["status"] == "PLAYING")


@pytest.mark.parametrize("ending", ["decline", "cancel", "close", "ban", "expiry"])
async def test_it_lapses_once_and_names_those_who_never_sat_down(anyone, site, ending, monkeypatch):
    ann, bob, cat, dan = await users(anyone, "ann", "bob", "cat", "dan")
    table_id = await match_for(site, "ann", "bob", "cat", "dan", externalRef="semi", expiresInSeconds=60)
    for player in (ann, bob):
        await player.do("tableJoin", tableId=table_id)
    await bob.do("tableLeave", tableId=table_id)

    for _ in range(2):
        match ending:
            case "decline":
                await dan.do("invitationDecline", tableId=table_id)
            case "cancel":
                await site.do("invitationCancel", tableId=table_id)
            case "close":
                await site.mutate("siteTableClose", tableId=table_id)
            case "ban":
                await site.do("siteUserBan", user={"id": dan.id})
            case "expiry":
                clock = anyone.server.app.node.clock
                monkeypatch.setattr(clock, "now", lambda now=clock.now: now() + 31)
    await until_closed(site, table_id)

    assert await lapses(site) == [("cat", "dan")]
    assert {event["externalRef"] for event in await events_of(site)} == {"semi"}
    assert (await ids_offered_to(cat), await ann.query("{ viewer { table { id } } }")) == (
        [],
        {"viewer": {"table": None}},
    )
    assert (await cat.refused("tableJoin", tableId=table_id))["code"] == "TABLE_CLOSED"


async def test_any_invitation_lapses_but_not_after_a_game(anyone, site):
    ann, bob = await users(anyone, "ann", "bob")
    await ann.do("invitationCancel", tableId=(await ann.do("tableCreate", name="Us", invitees=[bob.id]))["id"])
    table_id = (await site.do("siteTableCreate", input={"name": "Us"}, users=subs("ann", "bob")))["id"]
    for player in (ann, bob):
        await player.do("tableJoin", tableId=table_id)
    await bob.do("tableLeave", tableId=table_id)
    await site.do("invitationCancel", tableId=table_id)

    assert await lapses(site) == [("bob",)]


async def test_blocks_refuse_nothing_and_stay_for_clients_to_hide_chat_by(anyone, site):
    ann, bob = await users(anyone, "ann", "bob")
    await ann.do("userBlock", userId=bob.id)
    table_id = await match_for(site, "ann", "bob")
    await ann.do("tableJoin", tableId=table_id)
    await bob.do("userBlock", userId=ann.id)

    assert await ids_offered_to(bob) == [table_id]
    assert (await bob.table(table_id))["viewerCanJoin"]
    async with bob.watching(table_id) as updates:
        assert (await anext(updates))["table"]["viewerCanJoin"]
    assert (await bob.do("tableJoin", tableId=table_id))["status"] == "PLAYING"
    assert await ann.query("{ viewer { blocked { id } } }") == {"viewer": {"blocked": [{"id": bob.id}]}}


async def test_a_key_makes_it_once(site):
    first, second = await asyncio.gather(*(match_for(site, "ann", "bob", idempotencyKey="final") for _ in range(2)))

    assert first == second == await match_for(site, "ann", "bob", idempotencyKey="final")
    assert gist(await events_of(site)) == [("INVITED", "ann", "bob")]
    assert await match_for(site, "ann", "bob") != first


async def test_only_a_rated_match_between_people_is_rated_and_only_a_rated_one_is_listed(anyone):
    ann, bob = await users(anyone, "ann", "bob")
    friendly, rated = await match_won(anyone, ann, bob), await match_won(anyone, ann, bob, isRated=True)
    with_bot = await match_won(anyone, await anyone.guest(), await site_user(anyone, "robot", bot=True), isRated=True)

    for game_id in (friendly, rated, with_bot):
        answer = await anyone.query(RATED, id=game_id, user=ann.id)
        assert answer == {"replay": {"isRated": game_id == rated}, "user": {"games": {"nodes": [{"id": rated}]}}}


async def test_strangers_see_only_a_watchable_one_and_neither_its_chat_nor_a_lobby_card(anyone, site):
    players = ann, _ = await users(anyone, "ann", "bob")
    hidden = await match_for(site, "ann", "bob", isRated=True)
    shown = await seated_match(site, players, isWatchable=True, isRated=True)
    await ann.do("messageSend", tableId=shown, text="Between us")
    stranger = await anyone.guest()

    assert await stranger.table(hidden) is None
    table = await stranger.table(shown)
    assert (table["game"]["viewer"], table["viewerCanChat"], table["viewerCanJoin"]) == (None, False, False)
    query = "query ($id: ID!) { table(id: $id) { messages { nodes { text } } } tables { totalCount } }"
    assert await stranger.query(query, id=shown) == {"table": {"messages": {"nodes": []}}, "tables": {"totalCount": 0}}


@sqlite_only
async def test_bad_input_names_its_field_and_leaves_nothing_behind(anyone, site):
    banned = await site_user(anyone, "banned")
    await site.do("siteUserBan", user={"id": banned.id})
    cases = [
        ("name", {"name": " "}),
        ("name", {"name": "x" * 61}),
        ("users", {"users": subs("new")}),
        ("users", {"users": subs("new", *"abcdef")}),
        ("users", {"users": subs("new", "new")}),
        ("users", {"users": subs("new", "banned")}),
        ("users", {"users": subs("new", "")}),
        ("teams", {"users": subs("new", "a", "b"), "rules": {"teams": True}}),
        ("users", {"users": subs("new", *"abcde"), "rules": {"deckSize": 24}}),
        ("deckSize", {"rules": {"deckSize": 7}}),
        ("expiresInSeconds", {"expiresInSeconds": 0}),
        ("expiresInSeconds", {"expiresInSeconds": 30 * 86400 + 1}),
        ("externalRef", {"externalRef": "x" * 201}),
        *(("league", {"league": label}) for label in ("x" * 201, " ", "a\0b", "\ud800")),
        ("idempotencyKey", {"idempotencyKey": "x" * 5000}),
    ]
    for field, fields in cases:
        error = await site.refused("siteMatchCreate", **{"name": "Final", "users": subs("new", "other"), **fields})
        assert (error["code"], error["field"]) == ("INVALID_INPUT", field), fields

    error = await site.refused("siteMatchCreate", name="Final", users=[*subs("new"), {"id": "nobody"}])
    assert (error["code"], error["field"]) == ("NOT_FOUND", "users")
    assert await site.query('{ site { user(ref: {externalId: "new"}) { isBanned } } }') == {"site": {"user": None}}
    with pytest.raises(GraphQLErrors, match="FORBIDDEN"):
        await match_for(await anyone.guest(), "ann", "bob")


async def test_the_site_names_a_user_before_their_first_token_does(anyone, site):
    picture, query = (
        "https://example.com/a.png",
        "query ($id: ID!) { table(id: $id) { invitation { invitees { name } } } }",
    )
    await site.do("siteUserUpdate", user={"externalId": "ann"}, name="Анна", picture=picture)
    table_id = await match_for(site, "ann", "bob")
    await site.do("siteUserUpdate", user={"externalId": "bob"}, name="Борис")
    invitees = (await site.query(query, id=table_id))["table"]["invitation"]["invitees"]
    assert invitees == [{"name": "Анна"}, {"name": "Борис"}]

    async def profile(**claims):
        user = await user_behind(anyone, token(sub="ann", **{"name": None, **claims}))
        return user["name"], user["avatarUrl"]

    assert await profile() == ("Анна", picture)
    await site.do("siteUserUpdate", user={"externalId": "ann"}, name="Аня")
    assert await profile() == ("Аня", picture)
    await site.do("siteUserUpdate", user={"externalId": "ann"}, picture="")
    assert await profile() == ("Аня", None)
    assert await profile(name="Ann") == ("Ann", None)


@sqlite_only
async def test_a_bad_name_or_picture_or_an_erased_user_is_refused(anyone, site):
    for field, value in [
        *(("name", name) for name in (" ", "x" * 33, "Deleted user", "a\nb")),
        *(("picture", each) for each in ("javascript:alert(1)", "https://a.example/" + "x" * 2000, "https://a/\0")),
    ]:
        error = await site.refused("siteUserUpdate", user={"externalId": "new"}, **{field: value})
        assert (error["code"], error["field"]) == ("INVALID_INPUT", field)
    assert await site.query('{ site { user(ref: {externalId: "new"}) { isBanned } } }') == {"site": {"user": None}}

    gone = await anyone.guest()
    await gone.do("viewerErase")
    for user_id in (gone.id, "nobody"):
        error = await site.refused("siteUserUpdate", user={"id": user_id}, name="Back")
        assert (error["code"], error["field"]) == ("NOT_FOUND", "user")


async def test_the_webhook_has_each_players_result(serve):
    async with receiver() as backend:
        anyone = await serve(**SITE_SETTINGS, **backend.settings)
        ann, guest = await site_user(anyone, "ann"), await anyone.guest()
        table_id = await seated_match(anyone.but(token=KEY), [guest, ann], isRated=True, externalRef="final")
        await skip_to_bout(anyone, table_id, 5)
        await guest.do("tableLeave", tableId=table_id)
        [ended] = await eventually(lambda: [post["data"] for post in backend.posts if post["type"] == "game.ended"])

    query = "query ($id: ID!) { replay(gameId: $id) { players { ratingChange } } }"
    lost, won = [each["ratingChange"] for each in (await ann.query(query, id=ended["gameId"]))["replay"]["players"]]
    assert lost < won
    assert ended["results"] == [
        {
            "seat": 0,
            "id": guest.id,
            "externalId": None,
            "place": 2,
            "outcome": "LEFT",
            "points": 0,
            "ratingChange": lost,
        },
        {
            "seat": 1,
            "id": ann.id,
            "externalId": "ann",
            "place": 1,
            "outcome": "OUT",
            "points": 100,
            "ratingChange": won,
        },
    ]
    assert ended["externalRef"] == "final"
    assert [post["type"] for post in backend.posts if "results" in post["data"]] == ["game.ended"]
