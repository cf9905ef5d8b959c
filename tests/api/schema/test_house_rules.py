"""House rules through the API: choosing them, finding them, taking sides, and replaying the result."""

import pytest

from durak_online.domain.game.rules import Variant
from tests.support.notation import position
from tests.support.playing import dealt_table, play_out
from tests.support.positions import set_position
from tests.support.waiting import eventually

RULES = "{ variant deckSize maxPlayers pace fiveBeforeDiscard showTrump draws opener teams }"
DEFAULTS = {
    "variant": "CLASSIC",
    "deckSize": 36,
    "maxPlayers": 4,
    "pace": "NORMAL",
    "fiveBeforeDiscard": False,
    "showTrump": False,
    "draws": True,
    "opener": "LOWEST_TRUMP",
    "teams": False,
}


async def read(client, table_id, selection):
    return (await client.query(f"query ($id: ID!) {{ table(id: $id) {{ {selection} }} }}", id=table_id))["table"]


async def create(client, **options):
    return (await client.do("tableCreate", **{"name": "Test", **options}))["id"]


def seating(table):
    return {seat["number"]: seat["user"]["id"] for seat in table["seats"]}


def cause(error):
    return error["code"], error["field"]


async def test_a_table_keeps_its_rules_and_rules_that_do_not_fit_change_nothing(anyone):
    ann = await anyone.guest()
    chosen = {"variant": "TRANSFER", "pace": "SLOW", "fiveBeforeDiscard": True, "showTrump": True, "draws": False}
    table_id = await create(ann, **chosen, opener="AFTER_DURAK")

    for options, field in [
        ({"showTrump": True}, "showTrump"),
        ({"teams": True, "maxPlayers": 5}, "teams"),
        ({"teams": True, "opener": "BEFORE_DURAK"}, "opener"),
    ]:
        assert cause(await ann.refused("tableCreate", name="Test", **options)) == ("INVALID_INPUT", field)

    assert await read(ann, table_id, f"viewerSeat rules {RULES}") == {
        "viewerSeat": 0,
        "rules": {**DEFAULTS, **chosen, "opener": "AFTER_DURAK"},
    }


async def test_the_pace_halves_or_doubles_the_clock(anyone):
    for pace, seconds in (("FAST", 15), ("NORMAL", 30), ("SLOW", 60)):
        table_id = await dealt_table(await anyone.guests(2), pace=pace)

        assert await read(anyone, table_id, "game { clockSeconds }") == {"game": {"clockSeconds": seconds}}


@pytest.mark.parametrize(("opener", "attacker"), [("AFTER_DURAK", 0), ("BEFORE_DURAK", 1)])
async def test_the_opener_follows_the_last_durak_to_their_new_seat_and_the_replay_agrees(anyone, opener, attacker):
    players = ann, boris, cat = await anyone.guests(3)
    table_id = await create(ann, opener=opener, deckSize=24)
    await boris.do("tableJoin", tableId=table_id)
    await ann.do("gameStart", tableId=table_id)
    await set_position(anyone, table_id, position(trump="H", hands=["7S", "6C 6D"]))
    await ann.do("movePlay", tableId=table_id, kind="ATTACK", card="7S")
    await boris.do("movePlay", tableId=table_id, kind="TAKE")
    await boris.do("seatChange", tableId=table_id, seat=3)
    await cat.do("tableJoin", tableId=table_id)

    game = (await ann.do("gameStart", tableId=table_id))["game"]
    await play_out(players, table_id)

    assert game["attackerSeat"] == attacker
    query = "query ($id: ID!) { replay(gameId: $id) { frames { attackerSeat phase } } }"
    frames = (await anyone.query(query, id=game["id"]))["replay"]["frames"]
    assert (frames[0]["attackerSeat"], frames[-1]["phase"]) == (attacker, "OVER")


async def test_people_choose_a_free_seat_or_swap_with_a_bot(anyone):
    ann, boris, cat = await anyone.guests(3)
    table_id = await create(ann, teams=True)
    await boris.do("tableJoin", tableId=table_id, seat=2)
    bot = seating(await ann.do("botAdd", tableId=table_id))[1]
    own_table = await create(cat)

    for seat, expected in ((2, "TABLE_FULL"), (1, "TABLE_FULL"), (4, "INVALID_INPUT"), (-1, "INVALID_INPUT")):
        assert cause(await cat.refused("tableJoin", tableId=table_id, seat=seat)) == (expected, "seat")
    assert (await cat.table(own_table))["viewerSeat"] == 0
    assert cause(await ann.refused("seatChange", tableId=table_id, seat=2)) == ("TABLE_FULL", "seat")
    assert cause(await ann.refused("seatChange", tableId=table_id, seat=4)) == ("INVALID_INPUT", "seat")
    assert (await cat.refused("seatChange", tableId=table_id, seat=3))["code"] == "NOT_SEATED"

    before = await boris.do("seatReady", tableId=table_id)
    moved = await ann.do("seatChange", tableId=table_id, seat=1)
    assert seating(moved) == {0: bot, 1: ann.id, 2: boris.id}
    assert (moved["host"]["id"], moved["version"]) == (ann.id, before["version"] + 1)
    assert not any(seat["isReady"] for seat in (await read(ann, table_id, "seats { isReady }"))["seats"])
    assert seating(await ann.do("seatChange", tableId=table_id, seat=1)) == seating(moved)
    assert seating(await ann.do("seatChange", tableId=table_id, seat=3)) == {0: bot, 2: boris.id, 3: ann.id}

    assert (await cat.do("tableJoin", tableId=table_id))["status"] == "PLAYING"
    assert (await ann.refused("seatChange", tableId=table_id, seat=0))["code"] == "GAME_IN_PROGRESS"


async def test_a_change_of_seat_is_an_event_that_erasure_takes_the_name_from(anyone):
    ann, boris = await anyone.guest("Ann"), await anyone.guest("Boris")
    table_id = await create(ann)
    await boris.do("tableJoin", tableId=table_id)
    await boris.do("seatChange", tableId=table_id, seat=3)

    async def changes():
        document = """subscription ($id: ID!) { tableUpdated(tableId: $id, afterVersion: 1) {
          events { ... on SeatChanged { fromSeat seat user { name } } }
        } }"""
        async with anyone.socket() as socket:
            return [event for event in (await anext(await socket.subscribe(document, id=table_id)))["events"] if event]

    assert await changes() == [{"fromSeat": 1, "seat": 3, "user": {"name": "Boris"}}]
    await boris.do("viewerErase")

    async def is_forgotten():
        return [change["user"]["name"] != "Boris" for change in await changes()] == [True]

    await eventually(is_forgotten)


async def test_teams_need_a_full_table_and_share_an_unrated_result(anyone):
    players = *three, last = await anyone.guests(4)
    table_id = await create(three[0], teams=True, deckSize=24, draws=False)
    for player in three[1:]:
        await player.do("tableJoin", tableId=table_id)
    for player in three:
        assert (await player.do("seatReady", tableId=table_id))["status"] == "WAITING"
    assert await read(three[0], table_id, "viewerCanStart") == {"viewerCanStart": False}
    assert (await three[0].refused("gameStart", tableId=table_id))["code"] == "NOT_ENOUGH_PLAYERS"

    game_id = (await last.do("tableJoin", tableId=table_id))["game"]["id"]
    await play_out(players, table_id)

    query = """query ($id: ID!) { replay(gameId: $id) {
      isRated players { team place outcome user { rating stats { played lost } } }
    } }"""
    replay = (await anyone.query(query, id=game_id))["replay"]
    assert not replay["isRated"]
    assert replay["players"][:2] == replay["players"][2:]
    assert [player.pop("team") for player in replay["players"]] == [0, 1, 0, 1]
    assert sorted(replay["players"][:2], key=lambda player: player["place"]) == [
        {"place": 1, "outcome": "OUT", "user": {"rating": None, "stats": {"played": 1, "lost": 0}}},
        {"place": 3, "outcome": "DURAK", "user": {"rating": None, "stats": {"played": 1, "lost": 1}}},
    ]


async def test_everyone_sees_a_shown_trump_until_it_is_played(anyone):
    players = ann, boris = await anyone.guests(2)
    table_id = await dealt_table(players, variant="TRANSFER", showTrump=True)
    game = position(trump="H", hands=["7D 9S KD", "7H AS 6C"], table="7S", variant=Variant.TRANSFER, show_trump=True)
    await set_position(anyone, table_id, game)

    async def shown():
        players = (await read(anyone, table_id, "game { players { shownCards { code } } }"))["game"]["players"]
        return [[card["code"] for card in player["shownCards"]] for player in players]

    assert await shown() == [[], []]
    assert (await boris.do("movePlay", tableId=table_id, kind="SHOW", card="7h"))["game"]["defenderSeat"] == 0
    assert await shown() == [[], ["7H"]]
    await ann.do("movePlay", tableId=table_id, kind="TRANSFER", card="7D")
    await boris.do("movePlay", tableId=table_id, kind="DEFEND", card="7H", target="7D")
    assert await shown() == [[], []]


async def test_the_lobby_filters_pages_and_counts_by_the_new_options(anyone):
    tables = {
        "plain": {},
        "fast": {"pace": "FAST", "maxPlayers": 2},
        "teams": {"teams": True},
        "five": {"fiveBeforeDiscard": True, "pace": "FAST", "deckSize": 24},
        "manual": {"autoPass": False},
    }
    ids = {name: await create(await anyone.guest(), name=name, **options) for name, options in tables.items()}
    await (await anyone.guest()).do("tableJoin", tableId=ids["fast"])
    query = """query ($filter: TableFilter, $after: String) {
      tables(filter: $filter, first: 2, after: $after) { totalCount nodes { name } pageInfo { hasNextPage endCursor } }
    }"""

    async def listed(**wanted):
        names, info = [], {"hasNextPage": True, "endCursor": None}
        while info["hasNextPage"]:
            page = (await anyone.query(query, filter=wanted, after=info["endCursor"]))["tables"]
            names, info = names + [card["name"] for card in page["nodes"]], page["pageInfo"]
        assert page["totalCount"] == len(names)
        return " ".join(names)

    assert await listed(pace="FAST") == "five fast"
    assert await listed(pace="FAST", joinable=False) == "fast"
    assert await listed(pace="SLOW") == ""
    assert await listed(teams=False) == "plain five manual fast"
    assert await listed(hasHouseRules=True) == "teams five"
    assert await listed(hasHouseRules=False, maxPlayers=4, deckSize=36) == "plain manual"


async def test_quick_game_gives_house_rules_and_other_paces_only_to_those_who_ask(anyone):
    options = {"five": {"fiveBeforeDiscard": True}, "fast": {"pace": "FAST"}, "teams": {"teams": True}}
    for name, chosen in options.items():
        await create(await anyone.guest(), name=name, **chosen)

    async def quick(**wanted):
        table = await (await anyone.guest()).do("quickGame", filter=wanted)
        return table["name"], (await read(anyone, table["id"], f"rules {RULES}"))["rules"]

    assert (await quick(hasHouseRules=True))[0] == "five"
    assert (await quick(pace="FAST"))[0] == "fast"
    assert (await quick(teams=True))[0] == "teams"
    assert await quick() == ("Quick game", DEFAULTS)
    wanted = {"teams": True, "maxPlayers": 6, "pace": "SLOW"}
    assert await quick(**wanted) == ("Quick game", {**DEFAULTS, **wanted})
    first, second = [
        await person.do("quickGame", filter={"hasHouseRules": True, "deckSize": 24})
        for person in await anyone.guests(2)
    ]
    assert first["id"] == second["id"]
    for impossible, field in [
        ({"teams": True, "maxPlayers": 3}, "teams"),
        ({"teams": True, "hasHouseRules": False}, "hasHouseRules"),
        ({"maxPlayers": 2**31 - 1}, "maxPlayers"),
    ]:
        assert cause(await (await anyone.guest()).refused("quickGame", filter=impossible)) == ("INVALID_INPUT", field)
