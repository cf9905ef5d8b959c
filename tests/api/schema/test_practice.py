"""Practice tables: any position on demand, which can harm nobody."""

import pytest

from tests.support.client import GraphQLErrors
from tests.support.playing import dealt_table, own_move, play_seat
from tests.support.practice import play_lines, position, start_practice, try_move, try_practice
from tests.support.site import KEY, SITE_SETTINGS, events_of
from tests.support.waiting import eventually
from tests.web.commands.records import all_rows

SIX, OTHER_SIX = "6S 7S 8S 9S 10S JS", "6D 7D 8D 9D 10D JD"
DUEL = position("6S 7S", "8S 9D", trump="AH")
PRACTICE = "query ($id: ID!) { table(id: $id) { practice { openHands { seat cards { code } } } } }"
REPLAY = """query ($id: ID!) {
  replay(gameId: $id) { isPractice isRated deal { commitment entropy seed } frames { hands { cards { code } } } }
}"""
WIN = "0 ATTACK 6S", "1 TAKE", "0 ATTACK 7S", "1 TAKE"


@pytest.fixture
async def anyone(serve):
    return await serve(**SITE_SETTINGS, BOT_DELAY_SECONDS=0)


@pytest.fixture
async def ann(anyone):
    return await anyone.guest("Ann")


def outcomes(table):
    return [player["outcome"] for player in table["game"]["players"]]


async def test_a_game_begins_from_the_position_and_its_person_plays_every_seat(ann):
    hands = " 6s 7S", "8s 9D", "QH"
    table = await start_practice(ann, *hands, trump="ah", viewerSeat=1, bots={2: "EASY"}, rules={"deckSize": 52})
    game = table["game"]

    assert (table["status"], table["viewerSeat"], game["bout"], game["discardCount"]) == ("PLAYING", 1, 1, 47)
    assert (game["deadline"], game["clockSeconds"]) == (None, None)
    assert game["deal"] == {"commitment": "", "entropy": [], "seed": None}
    assert [seat["user"]["isBot"] for seat in table["seats"]] == [True, False, True]
    [hand] = (await ann.query(PRACTICE, id=table["id"]))["table"]["practice"]["openHands"]
    assert hand == {"seat": 0, "cards": [{"code": "6S"}, {"code": "7S"}]}

    for seat in (2, 3, -1):
        [error] = (await try_move(ann, table, f"{seat} TAKE"))["userErrors"]
        assert (error["code"], error["field"]) == ("INVALID_INPUT", "seat")
    assert (await try_move(ann, table, "0 ATTACK 8S"))["userErrors"][0]["code"] == "ILLEGAL_MOVE"
    for _ in range(2):
        payload = await try_move(ann, table, "0 ATTACK 6S", idempotencyKey="once")
        assert (payload["userErrors"], payload["version"]) == ([], 2)


async def test_bad_positions_name_the_field_and_the_cause_and_cost_no_seat(ann):
    seat = await ann.do("tableCreate", name="Mine")
    cases = [
        (position("6S", "6s", trump="AH"), "hand", "6S is named twice"),
        (position("6S", "2S", trump="AH"), "hand", "2S is not in the deck of 36"),
        (position("6S", "1O" * 900, trump="AH"), "hand", '"1O1O1O1O1O1O1O1O1O1O" is not a card'),
        (position("6S", "", trump="AH"), "hand", "Seat 1 has no cards"),
        (position(SIX, "6D", trump="AH", stock="AH"), "hand", "Seat 1 has 1"),
        (position(SIX, OTHER_SIX, trump="AH", stock="AH KH"), "stock", "AH, not with KH"),
        (position(SIX, OTHER_SIX, trump="AH", stock="6D AH"), "stock", "6D is named twice"),
        (position("6S", "7S", trump="H"), "trump", '"H" is not a card'),
        (position("6S", trump="AH"), "seats", "not 1"),
        (position(trump="AH"), "seats", "not 0"),
        (position("9S", "10S", "JS", "QS", "KS", trump="AH", rules={"deckSize": 24}), "seats", "2 to 4 players"),
        ({**DUEL, "attackerSeat": 2}, "attackerSeat", "from 0 to 1"),
        ({**DUEL, "viewerSeat": -1}, "viewerSeat", "from 0 to 1"),
        (position("6S", "7S", trump="AH", bots={0: "EASY"}), "bot", "Seat 0"),
        ({**DUEL, "rules": {"teams": True}}, "teams", "4 or 6"),
    ]
    for given, field, cause in cases:
        [error] = (await try_practice(ann, given))["userErrors"]
        assert (error["code"], error["field"]) == ("INVALID_INPUT", field)
        assert cause in error["message"]
    assert (await ann.table(seat["id"]))["viewerSeat"] == 0


async def test_it_is_in_no_record_and_has_one_game(anyone, ann):
    site = anyone.but(token=KEY)
    table = await play_lines(ann, await start_practice(ann, "6S 7S", "8S 9D", trump="AH"), *WIN)

    assert (outcomes(table), table["viewerCanStart"]) == (["OUT", "DURAK"], False)
    for mutation, more in (("gameStart", {}), ("seatReady", {}), ("botAdd", {}), ("dealContribute", {"entropy": "x"})):
        assert (await ann.refused(mutation, tableId=table["id"], **more))["code"] == "NOT_ALLOWED"
    assert (await ann.refused("practiceTimeOut", tableId=table["id"]))["code"] == "NO_GAME"
    replay = (await ann.query(REPLAY, id=table["game"]["id"]))["replay"]
    assert (replay["isPractice"], replay["isRated"], replay["deal"]["seed"]) == (True, False, None)
    assert [len(frame["hands"][0]["cards"]) for frame in replay["frames"]] == [2, 1, 1, 0, 0]

    rows = await all_rows(anyone.server)
    assert (rows["game_players"], rows["lobby"], [user.played for user in rows["users"]]) == ([], [], [0])
    assert await events_of(site) == []
    assert await anyone.server.app.node.overview.game_count() == 0


async def test_only_its_person_and_a_service_key_see_it_and_nobody_else_can_act(anyone, ann):
    site, bob = anyone.but(token=KEY), await anyone.guest()
    table = await start_practice(ann, "6S 7S", "8S 9D", trump="AH")

    for mutation in ("tableJoin", "practiceTimeOut"):
        assert (await bob.refused(mutation, tableId=table["id"]))["code"] == "NOT_FOUND"
    assert (await try_move(bob, table, "1 TAKE"))["userErrors"][0]["code"] == "NOT_FOUND"
    assert (await site.query(PRACTICE, id=table["id"]))["table"] == {"practice": {"openHands": []}}
    game_id = (await play_lines(ann, table, *WIN))["game"]["id"]
    for stranger in (anyone, bob):
        assert await stranger.table(table["id"]) is None
        assert (await stranger.query(REPLAY, id=game_id))["replay"] is None
    assert (await site.query(REPLAY, id=game_id))["replay"]["isPractice"]


async def test_no_practice_call_touches_a_real_game(anyone, ann):
    bob = await anyone.guest()
    real = await ann.table(await dealt_table([ann, bob]))

    assert (await ann.refused("practiceTimeOut", tableId=real["id"]))["code"] == "NOT_ALLOWED"
    assert (await try_move(ann, real, "1 TAKE"))["userErrors"][0]["code"] == "NOT_ALLOWED"
    assert (await try_practice(ann, DUEL))["userErrors"][0]["code"] == "WOULD_FORFEIT"
    assert await ann.table(real["id"]) == real
    assert (await ann.query(PRACTICE, id=real["id"]))["table"] == {"practice": None}

    assert (await try_practice(ann, DUEL, forfeit=True))["userErrors"] == []
    assert outcomes(await bob.table(real["id"])) == ["LEFT", "OUT"]


async def test_leaving_is_never_a_forfeit_and_a_retry_makes_no_second_table(ann):
    first, again = [(await try_practice(ann, DUEL, idempotencyKey="once"))["table"]["id"] for _ in range(2)]
    assert first == again
    second = (await try_practice(ann, DUEL))["table"]["id"]
    assert (await ann.table(first))["status"] == "CLOSED"
    assert (await ann.do("tableLeave", tableId=second, forfeit=False))["status"] == "CLOSED"

    for mutation, arguments in (("quickGame", {}), ("tableCreate", {"name": "Mine", "forfeit": False})):
        await try_practice(ann, DUEL)
        assert (await ann.do(mutation, **arguments))["status"] == "WAITING"


async def test_a_timeout_on_demand_counts_as_any_other(ann):
    table = await start_practice(ann, "6S 7S 8S", "6D 7D", trump="AH", hasClock=True)
    assert table["game"]["clockSeconds"] == 30

    async with ann.watching(table["id"]) as updates:
        await anext(updates)
        table = await play_lines(ann, table, "TIMEOUT", "TIMEOUT", "TIMEOUT")
        assert (await anext(updates))["events"][0]["timedOut"]
    seats = (await ann.query("query ($id: ID!) { table(id: $id) { seats { isAway } } }", id=table["id"]))["table"]
    assert seats == {"seats": [{"isAway": True}, {"isAway": False}]}


@pytest.mark.usefixtures("eager_workers")
async def test_bots_play_and_give_hints(ann):
    table = await start_practice(ann, SIX, OTHER_SIX, trump="AH", stock="QC KC AH", bots={1: "STRONG"})
    assert (await ann.query("query ($id: ID!) { hint(tableId: $id) { kind } }", id=table["id"]))["hint"]

    assert (await play_seat(ann, table["id"]))[-1]["table"]["status"] == "FINISHED"


async def test_with_no_clock_nothing_times_out_but_an_idle_seat_is_freed(serve):
    anyone = await serve(MOVE_SECONDS=0.05, GRACE_SECONDS=0, IDLE_SEAT_SECONDS=1, **SITE_SETTINGS)
    ann, bob = await anyone.guests(2)
    gone, stays = [await start_practice(each, "6S 7S", "8S", trump="AH") for each in (ann, bob)]
    site = anyone.but(token=KEY)

    async def is_closed():
        return (await site.table(gone["id"]))["status"] == "CLOSED"

    async with bob.watching(stays["id"]):
        await eventually(is_closed)
        assert own_move(await bob.table(stays["id"])) == own_move(stays)
    assert (await site.table(gone["id"]))["game"]["pairs"] == []
    assert (await ann.query("{ viewer { lostSeat { reason } } }"))["viewer"]["lostSeat"] == {"reason": "IDLE"}


async def test_a_service_key_is_told_that_it_is_no_player(anyone):
    with pytest.raises(GraphQLErrors, match="not a player") as refused:
        await try_practice(anyone.but(token=KEY), DUEL)
    assert refused.value.code == "FORBIDDEN"


async def test_too_many_people_for_the_deck_blames_the_list_that_was_sent(anyone, ann):
    ids = [guest.id for guest in await anyone.guests(5)]
    table = {"name": "Us", "deckSize": 24}

    assert (await ann.refused("tableCreate", **table, invitees=ids[:4]))["field"] == "invitees"
    users = [{"id": each} for each in ids]
    assert (await anyone.but(token=KEY).refused("siteTableCreate", input=table, users=users))["field"] == "users"
