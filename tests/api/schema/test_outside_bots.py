"""Accounts that a program plays: how they are made, where they may sit, and that they count as people."""

import pytest

from tests.support import tournaments
from tests.support.client import GraphQLErrors
from tests.support.outside_bots import outside_bot
from tests.support.playing import dealt_table, play_out, won_by_forfeit
from tests.support.site import KEY, SITE_SETTINGS, site_user, subs
from tests.web.commands.command import durak

KIND = "{ isBot isOutsideBot botLevel }"
OUTSIDE_BOT = {"isBot": True, "isOutsideBot": True, "botLevel": None}
PERSON = {"isBot": False, "isOutsideBot": False, "botLevel": None}
SIGN_IN = "mutation ($name: String!) { botSignIn(name: $name) { token userErrors { code field } } }"
RECORD = "{ viewer { user { rating stats { played } } games { nodes { id isRated players { ratingChange } } } } }"


@pytest.fixture
async def anyone(serve):
    return await serve(**SITE_SETTINGS)


@pytest.fixture(params=["botSignIn", "claim"])
async def hal(request, anyone):
    return await (outside_bot(anyone) if request.param == "botSignIn" else site_user(anyone, "hal", bot=True))


async def kind_of(client):
    return (await client.query(f"{{ viewer {{ user {KIND} }} }}"))["viewer"]["user"]


async def field_of(client, table_id, field):
    return (await client.query(f"query ($id: ID!) {{ table(id: $id) {{ {field} }} }}", id=table_id))["table"]


async def error_of(request):
    with pytest.raises(GraphQLErrors) as raised:
        await request
    return raised.value.code


async def test_it_is_a_bot_with_no_level_wherever_it_shows(anyone, hal):
    ann = await anyone.guest()
    table_id = await dealt_table([ann, hal], isPrivate=True)
    await hal.do("messageSend", tableId=table_id, text="Hello")

    table = await field_of(
        ann,
        table_id,
        f"seats {{ user {KIND} }} game {{ players {{ user {KIND} }} }} messages {{ nodes {{ author {KIND} }} }}",
    )

    assert await kind_of(hal) == OUTSIDE_BOT
    assert table["seats"] == table["game"]["players"] == [{"user": PERSON}, {"user": OUTSIDE_BOT}]
    assert table["messages"]["nodes"] == [{"author": OUTSIDE_BOT}]
    assert await ann.query(f"query ($id: ID!) {{ user(id: $id) {KIND} }}", id=hal.id) == {"user": OUTSIDE_BOT}


async def test_a_sites_first_token_settles_the_kind_even_for_a_user_whom_the_site_has_invited(anyone):
    await anyone.but(token=KEY).query(
        'mutation ($users: [UserRef!]!) { siteTableCreate(input: { name: "Early" }, users: $users) { table { id } } }',
        users=subs("early", "other"),
    )
    for sub, claims in [("hal", {"bot": True}), ("ann", {}), ("early", {"bot": True}), ("quoted", {"bot": "false"})]:
        await site_user(anyone, sub, **claims)

    later = [("hal", {"bot": False, "name": "Renamed"}), ("ann", {"bot": True}), ("early", {}), ("quoted", {})]
    kinds = [await kind_of(await site_user(anyone, sub, **claims)) for sub, claims in later]

    assert kinds == [OUTSIDE_BOT, PERSON, OUTSIDE_BOT, PERSON]


async def test_a_new_name_or_another_device_leaves_it_a_bot(anyone):
    hal = await outside_bot(anyone)
    await hal.do("viewerRename", name="Human")
    code = (await hal.mutate("guestLinkCreate"))["code"]

    linked = anyone.but(token=(await anyone.mutate("guestLinkRedeem", code=code))["token"])

    assert await kind_of(linked) == OUTSIDE_BOT


async def test_signing_in_needs_a_name(anyone):
    payload = (await anyone.query(SIGN_IN, name=" "))["botSignIn"]

    assert payload == {"token": None, "userErrors": [{"code": "INVALID_INPUT", "field": "name"}]}


async def test_with_guests_off_only_the_site_makes_bots(serve):
    anyone = await serve(**SITE_SETTINGS, GUESTS="off")

    assert await error_of(anyone.query(SIGN_IN, name="Hal")) == "FORBIDDEN"
    assert await kind_of(await site_user(anyone, "hal", bot=True)) == OUTSIDE_BOT


async def test_it_sits_only_where_it_is_wanted(anyone, hal):
    ann, bob, eve = await anyone.guests(3)
    public = await ann.do("tableCreate", name="For people")
    wanted = [
        await bob.do("tableCreate", name="Private", isPrivate=True, maxPlayers=3),
        await (await outside_bot(anyone, "Maker")).do("tableCreate", name="A bot's", maxPlayers=3),
        await eve.do("tableCreate", name="Invitation", invitees=[hal.id]),
    ]

    assert not (await hal.table(public["id"]))["viewerCanJoin"]
    assert (await hal.refused("tableJoin", tableId=public["id"]))["code"] == "NOT_ALLOWED"
    for table in wanted:
        assert (await hal.table(table["id"]))["viewerCanJoin"]
        assert (await hal.do("tableJoin", tableId=table["id"]))["viewerSeat"] == 1


async def test_who_made_a_table_decides_and_not_who_is_its_host_now(anyone):
    (ann, bob), maker, hal = await anyone.guests(2), await outside_bot(anyone), await outside_bot(anyone)
    table_id = await dealt_table([maker, ann, bob], maxPlayers=4)

    await maker.do("tableLeave", tableId=table_id)

    assert (await hal.do("tableJoin", tableId=table_id))["host"]["id"] == ann.id


async def test_it_enters_only_a_tournament_that_allows_bots(anyone, hal):
    ann = await anyone.guest()

    [refusal] = (await tournaments.try_to(hal, "Join", await tournaments.create(ann)))["userErrors"]
    entered = await tournaments.join(hal, await tournaments.create(ann, allowsBots=True))

    assert refusal["code"] == "NOT_ALLOWED"
    assert entered["viewerStanding"]["user"]["id"] == hal.id


@pytest.mark.parametrize("bot_is_first", [True, False])
async def test_quick_game_never_mixes_it_with_people(anyone, bot_is_first):
    people, bots = await anyone.guests(2), [await outside_bot(anyone) for _ in range(2)]
    first, second = (bots, people) if bot_is_first else (people, bots)

    tables = [(await each.do("quickGame"))["id"] for each in (first[0], second[0], second[1], first[1])]

    assert tables[0] == tables[3] != tables[1] == tables[2]


async def test_quick_game_seats_nobody_at_a_bots_table_where_a_person_chose_to_sit(anyone):
    ann, bob = await anyone.guests(2)
    table_id = await dealt_table([await outside_bot(anyone), ann], maxPlayers=6)

    for newcomer in (bob, await outside_bot(anyone)):
        assert (await newcomer.do("quickGame"))["id"] != table_id


async def test_a_game_with_it_is_not_rated_and_is_in_its_history(anyone, hal):
    ann, bob = await site_user(anyone, "ann"), await site_user(anyone, "bob")
    waiting = await hal.do("tableCreate", name="Open", maxPlayers=3)
    assert await field_of(ann, waiting["id"], "unratedReason") == {"unratedReason": "BOTS"}

    with_bot = await won_by_forfeit(anyone, hal, ann)
    without = await won_by_forfeit(anyone, bob, ann)

    bots, anns = [(await each.query(RECORD))["viewer"] for each in (hal, ann)]
    assert [(game["id"], game["isRated"]) for game in anns["games"]["nodes"]] == [(without, True), (with_bot, False)]
    assert bots["games"]["nodes"] == [{"id": with_bot, "isRated": False, "players": [{"ratingChange": None}] * 2}]
    assert bots["user"]["stats"] == {"played": 1}


async def test_it_counts_as_a_person_for_hints(anyone, hal):
    ann, hint = await anyone.guest(), "query ($id: ID!) { hint(tableId: $id) { kind } }"
    together = await dealt_table([ann, hal], isPrivate=True)
    assert [await error_of(each.query(hint, id=together)) for each in (ann, hal)] == ["FORBIDDEN"] * 2

    alone = (await hal.do("tableCreate", name="Alone", maxPlayers=2))["id"]
    await hal.do("botAdd", tableId=alone)

    assert "errors" not in await hal.execute(hint, {"id": alone})


async def test_it_hosts_keeps_a_table_open_and_is_blocked_and_reported_as_a_person_is(anyone, hal):
    ann = await anyone.guest()
    table_id = await dealt_table([ann, hal], isPrivate=True, maxPlayers=3)

    await ann.do("reportCreate", userId=hal.id, reason="Slow")
    await ann.do("tableLeave", tableId=table_id)
    await ann.do("userBlock", userId=hal.id)

    table = await hal.table(table_id)
    assert (table["status"], table["host"]["id"]) == ("WAITING", hal.id)
    assert (await hal.refused("tableCreate", name="Again", invitees=[ann.id]))["code"] == "BLOCKED"


async def test_the_server_never_plays_for_it_and_its_clock_runs_out(serve):
    anyone = await serve(BOT_DELAY_SECONDS=0, MOVE_SECONDS=0.3)
    bots = [await outside_bot(anyone) for _ in range(2)]
    table_id = await dealt_table(bots)

    async with anyone.watching(table_id, after_version=0) as updates:
        update = await updates.until(lambda update: any("move" in event for event in update["events"]))

    assert {event["timedOut"] for event in update["events"] if "move" in event} == {True}


async def test_it_has_a_persons_limits(serve):
    anyone = await serve(RATE_LIMITS="on")
    hal = await outside_bot(anyone)
    for number in range(10):
        await hal.do("viewerRename", name=f"Hal {number}")

    async def rename_on():
        for number in range(5):
            await hal.do("viewerRename", name=f"More {number}")

    assert await error_of(rename_on()) == "RATE_LIMITED"


async def test_it_plays_a_whole_game_whose_deal_checks_out_with_its_entropy(anyone):
    hal, ann = await outside_bot(anyone), await anyone.guest()
    table_id = (await hal.do("tableCreate", name="Fair", maxPlayers=2, deckSize=24))["id"]
    await hal.do("dealContribute", tableId=table_id, entropy="its-dice")
    game_id = (await ann.do("tableJoin", tableId=table_id))["game"]["id"]

    await play_out([hal, ann], table_id)

    assert "checks out" in (await durak("verify", game_id, "--server", anyone.url, "--entropy", "its-dice")).success()
