"""Tables whose seats are reserved."""

import pytest

from durak_online.api.access.rates import Rate
from tests.support.client import GraphQLErrors
from tests.support.marks import sqlite_only
from tests.support.playing import dealt_table, play_out, won_by_forfeit
from tests.support.site import KEY, SITE_SETTINGS, events_of, gist, site_user, subs
from tests.support.waiting import eventually

INVITATIONS = "{ invitations { id status seated { id } invitation { createdBy { name } invitees { name } } } }"


async def invitations_of(client):
    return (await client.query(f"{{ viewer {INVITATIONS} }}"))["viewer"]["invitations"]


async def invited(host, *guests, **more):
    return (await host.do("tableCreate", name="Ours", invitees=[each.id for each in guests], **more))["id"]


async def test_the_site_invites_people_who_have_never_played_and_hears_of_the_whole_game(anyone, site):
    ann, cat = await site_user(anyone, "ann"), await anyone.guest()
    elsewhere = await dealt_table([ann, cat])
    room = {"name": "From the chat", "deckSize": 24, "maxPlayers": 6}

    table = await site.do("siteTableCreate", input=room, users=subs("ann", "bob"), externalRef="chat/7")

    assert (table["status"], table["seats"], table["freeSeats"], table["isPrivate"]) == ("WAITING", [], 2, True)
    assert (await ann.table(elsewhere))["status"] == "PLAYING"
    bob = await site_user(anyone, "bob")
    [card] = await invitations_of(bob)
    assert card["invitation"] == {"createdBy": None, "invitees": [{"name": "Ann"}, {"name": "Bob"}]}
    assert ((await bob.table(table["id"]))["viewerCanJoin"], await cat.table(table["id"])) == (True, None)
    assert (await cat.refused("tableJoin", tableId=table["id"]))["code"] == "NOT_INVITED"
    assert (await cat.refused("invitationDecline", tableId=table["id"]))["code"] == "NOT_FOUND"

    await bob.do("tableJoin", tableId=table["id"])
    assert (await bob.refused("botAdd", tableId=table["id"], level="EASY"))["code"] == "TABLE_FULL"
    game_id = (await ann.do("tableJoin", tableId=table["id"]))["game"]["id"]
    await play_out([ann, bob], table["id"])
    for player in (ann, bob):
        assert (await player.do("tableLeave", tableId=table["id"]))["status"] != "CLOSED"
        assert await invitations_of(player) == []

    events = [event for event in await events_of(site) if event["externalRef"] == "chat/7"]
    assert gist(events) == [
        ("INVITED", "ann", "bob"),
        ("INVITATION_ACCEPTED", "ann"),
        ("INVITATION_ACCEPTED",),
        ("GAME_STARTED", "ann", "bob"),
        ("GAME_ENDED", "ann", "bob"),
    ]
    assert [event["gameId"] for event in events] == [None] * 3 + [game_id] * 2


async def test_an_invitation_arrives_live_outlasts_an_idle_host_and_then_expires(serve):
    anyone = await serve(IDLE_SEAT_SECONDS=0.3)
    ann, bob = await anyone.guest("Ann"), await anyone.guest("Bob")

    async with bob.socket() as socket:
        updates = await socket.subscribe(f"subscription {{ viewerUpdated {INVITATIONS} }}")
        assert await anext(updates) == {"invitations": []}
        table_id = await invited(ann, bob, expiresInSeconds=5)
        [card] = (await updates.until(lambda seen: any(not each["seated"] for each in seen["invitations"])))[
            "invitations"
        ]
        assert (card["id"], card["status"]) == (table_id, "WAITING")
        assert card["invitation"] == {"createdBy": {"name": "Ann"}, "invitees": [{"name": "Bob"}]}
        assert await invitations_of(ann) == [card]

        async with ann.watching(table_id) as watched:
            assert [update["table"]["status"] async for update in watched] == ["WAITING", "CLOSED"]
        assert await anext(updates) == {"invitations": []}
    assert (await bob.refused("tableJoin", tableId=table_id))["code"] == "TABLE_CLOSED"


async def test_declining_frees_a_seat_for_a_bot_and_closes_a_table_of_one_but_ends_no_game(anyone, site):
    ann, bob, cat = [await site_user(anyone, name) for name in ("ann", "bob", "cat")]
    table_id = await invited(ann, bob, bob, ann)
    assert (await ann.refused("invitationDecline", tableId=table_id))["code"] == "INVALID_INPUT"
    for _ in range(2):
        await bob.do("invitationDecline", tableId=table_id)
    assert (await ann.table(table_id))["status"] == "CLOSED"
    assert (await ann.query("{ viewer { table { id } } }"))["viewer"]["table"] is None
    assert gist(await events_of(site)) == [
        ("INVITED", "bob"),
        ("INVITATION_DECLINED", "bob"),
        ("INVITATION_LAPSED", "bob"),
    ]

    table_id = await invited(ann, bob, cat)
    await bob.do("invitationDecline", tableId=table_id)
    assert (await bob.refused("tableJoin", tableId=table_id))["code"] == "NOT_INVITED"
    await ann.do("botAdd", tableId=table_id, level="EASY")
    await ann.do("gameStart", tableId=table_id)
    await cat.do("invitationDecline", tableId=table_id)

    assert (await ann.table(table_id))["status"] == "PLAYING"
    assert (await ann.do("tableLeave", tableId=table_id))["status"] == "CLOSED"


async def test_once_expired_it_admits_nobody_and_those_seated_play_on(anyone):
    ann, bob, cat = await anyone.guests(3)
    table_id = await invited(ann, bob, cat, expiresInSeconds=2)
    await bob.do("tableJoin", tableId=table_id)

    async def has_expired():
        return not (await cat.table(table_id))["viewerCanJoin"]

    await eventually(has_expired)
    assert await invitations_of(cat) == []
    assert (await cat.refused("tableJoin", tableId=table_id))["code"] == "NOT_INVITED"
    assert (await ann.do("botAdd", tableId=table_id, level="EASY"))["status"] == "PLAYING"


async def test_bad_invitations_name_their_field_and_change_nothing(anyone, site):
    ann, bob, cat = [await site_user(anyone, name) for name in ("ann", "bob", "cat")]
    await cat.do("userBlock", userId=ann.id)
    own = (await ann.do("tableCreate", name="Mine"))["id"]

    for more, code, field in (
        ({"invitees": []}, "INVALID_INPUT", "invitees"),
        ({"invitees": [f"{number:024}" for number in range(6)]}, "INVALID_INPUT", "invitees"),
        ({"invitees": ["nobody"]}, "NOT_FOUND", "invitees"),
        ({"invitees": [cat.id]}, "BLOCKED", "invitees"),
        ({"invitees": [bob.id], "teams": True}, "INVALID_INPUT", "teams"),
        ({"invitees": [bob.id], "expiresInSeconds": 30 * 86400 + 1}, "INVALID_INPUT", "expiresInSeconds"),
    ):
        error = await ann.refused("tableCreate", name="Ours", **more)
        assert (error["code"], error["field"]) == (code, field)
    for room, more, code, field in (
        ({}, {"users": subs("ann")}, "INVALID_INPUT", "users"),
        ({}, {"users": [{"id": ann.id}, *subs("ann")]}, "INVALID_INPUT", "users"),
        ({}, {"users": subs("ann", " ")}, "INVALID_INPUT", "users"),
        ({}, {"users": subs("new", "new")}, "INVALID_INPUT", "users"),
        ({}, {"users": [*subs("new"), {"id": "nobody"}]}, "NOT_FOUND", "users"),
        ({}, {"users": subs("new", "ann", "cat")}, "BLOCKED", "users"),
        ({"invitees": [bob.id]}, {}, "INVALID_INPUT", "invitees"),
        ({}, {"externalRef": "x" * 201}, "INVALID_INPUT", "externalRef"),
    ):
        error = await site.refused(
            "siteTableCreate", input={"name": "x", **room}, **{"users": subs("ann", "bob"), **more}
        )
        assert (error["code"], error["field"]) == (code, field)

    assert (await site.query("{ site { tables { nodes { id } } } }"))["site"]["tables"]["nodes"] == [{"id": own}]
    assert await site.query('{ site { user(ref: {externalId: "new"}) { externalId } } }') == {"site": {"user": None}}
    assert await events_of(site) == []


async def test_the_list_is_fifty_at_most_with_those_of_the_site_and_of_past_rivals_first(anyone, site):
    ann, rival, stranger = await site_user(anyone, "ann"), *await anyone.guests(2)
    await won_by_forfeit(anyone, ann, rival)
    familiar = [(await site.do("siteTableCreate", input={"name": "x"}, users=subs("ann", "cat")))["id"]]
    familiar.append(await invited(rival, ann))
    others = [await invited(each, ann) for each in (*await anyone.guests(49), stranger)]

    assert [card["id"] for card in await invitations_of(ann)] == [*familiar[::-1], *others[:1:-1]]
    await ann.do("userBlock", userId=stranger.id)
    assert [card["id"] for card in await invitations_of(ann)] == [*familiar[::-1], *others[-2:0:-1]]


@sqlite_only
async def test_invitations_and_reports_are_limited_by_the_hour(serve):
    anyone = await serve(RATE_LIMITS="on", **SITE_SETTINGS)
    ann, bob = await anyone.guests(2)
    rates = anyone.server.app.services.rates
    for rate in (Rate.INVITATIONS, Rate.REPORTS):
        for _ in range(19):
            rates.spend(rate, ann.id)

    for act in (lambda: invited(ann, bob), lambda: ann.do("reportCreate", userId=bob.id, reason="Rude")):
        await act()
        with pytest.raises(GraphQLErrors) as refusal:
            await act()
        assert refusal.value.errors[0]["extensions"]["retryAfter"] > 3500
    assert len(await events_of(anyone.but(token=KEY))) == 2
