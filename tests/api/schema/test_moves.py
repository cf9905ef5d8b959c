"""Moves, retries, the server's clock and idle seats."""

import hashlib
import hmac
from datetime import datetime

from tests.support.playing import dealt_table, own_move, play_out
from tests.support.waiting import eventually


async def first_turn(anyone, count=2, **room):
    """A dealt table's id, its attacker, the other players, and the attacker's first legal move."""
    players = list(await anyone.guests(count))
    table_id = await dealt_table(players, **room)
    attacker = players.pop((await anyone.table(table_id))["game"]["attackerSeat"])
    return table_id, attacker, players, own_move(await attacker.table(table_id))


async def test_a_card_may_be_typed_in_either_case_with_spaces(anyone):
    _, attacker, _, move = await first_turn(anyone)

    table = await attacker.do("movePlay", **{**move, "card": f" {move['card'].lower()} "})

    assert table["game"]["pairs"] == [{"attack": {"code": move["card"]}, "defence": None}]


async def test_a_bad_move_names_its_cause_and_changes_nothing(anyone):
    table_id, attacker, [defender], move = await first_turn(anyone)
    before = await attacker.table(table_id)
    theirs = (await defender.table(table_id))["game"]["viewer"]["hand"][0]["code"]

    for player, change, expected in [
        (attacker, {"card": theirs}, ("ILLEGAL_MOVE", "card")),
        (attacker, {"card": "1X"}, ("INVALID_INPUT", "card")),
        (attacker, {"card": None}, ("INVALID_INPUT", "card")),
        (attacker, {"target": theirs}, ("INVALID_INPUT", "target")),
        (attacker, {"kind": "PASS"}, ("INVALID_INPUT", "card")),
        (attacker, {"seenVersion": 99}, ("INVALID_INPUT", "seenVersion")),
        (attacker, {"seenVersion": 1}, ("STALE", None)),
        (defender, {"card": theirs}, ("ILLEGAL_MOVE", None)),
        (await anyone.guest(), {}, ("NOT_SEATED", None)),
    ]:
        error = await player.refused("movePlay", **{**move, **change})
        assert (error["code"], error["field"]) == expected

    assert await attacker.table(table_id) == before


async def test_there_are_no_moves_outside_a_game(anyone):
    ann = await anyone.guest()
    table = await ann.do("tableCreate", name="Room")

    assert (await ann.refused("movePlay", tableId=table["id"], kind="PASS"))["code"] == "NO_GAME"


async def test_refusals_follow_the_language_of_the_header_or_the_socket(anyone):
    _, attacker, _, move = await first_turn(anyone)
    bad = {**move, "card": "2C"}
    russian = attacker.but(headers={"accept-LANGUAGE": "de;q=0.9, ru-RU;q=0.8, en;q=0.5"})

    assert (await attacker.refused("movePlay", **bad))["message"] == "You do not hold 2C."
    assert (await russian.refused("movePlay", **bad))["message"] == "У вас нет карты 2C."
    async with russian.socket() as socket:
        assert (await socket.refused("movePlay", **bad))["message"] == "У вас нет карты 2C."


async def test_a_known_key_succeeds_and_changes_nothing_even_when_the_move_is_now_illegal(anyone):
    table_id, attacker, [defender], move = await first_turn(anyone)
    played = await attacker.do("movePlay", idempotencyKey="one", **move)

    assert await attacker.do("movePlay", idempotencyKey="one", **move) == played
    taken = await defender.do("movePlay", idempotencyKey="one", tableId=table_id, kind="TAKE")
    assert taken["version"] == played["version"] + 1
    error = await attacker.refused("messageSend", tableId=table_id, text="hi", idempotencyKey="one")
    assert (error["code"], error["field"]) == ("INVALID_INPUT", "idempotencyKey")


async def test_retrying_a_room_or_a_bot_makes_one(anyone):
    ann = await anyone.guest()

    table = await ann.do("tableCreate", name="Room", idempotencyKey="room")
    assert await ann.do("tableCreate", name="Room", idempotencyKey="room") == table
    with_bot = await ann.do("botAdd", tableId=table["id"], idempotencyKey="bot")
    assert await ann.do("botAdd", tableId=table["id"], idempotencyKey="bot") == with_bot


async def test_the_deal_can_be_recomputed_from_what_the_api_shows(anyone):
    ann, bob = await anyone.guests(2)
    waiting = await ann.do("tableCreate", name="Fair", maxPlayers=2, deckSize=24)
    assert (await ann.refused("dealContribute", tableId=waiting["id"], entropy="a,b"))["field"] == "entropy"
    await ann.do("dealContribute", tableId=waiting["id"], entropy="from-ann")
    dealt = await bob.do("tableJoin", tableId=waiting["id"], entropy="from_bob")
    assert dealt["nextDealCommitment"] != waiting["nextDealCommitment"]
    assert dealt["game"]["deal"]["seed"] is None

    await play_out([ann, bob], waiting["id"])

    deal = (await anyone.table(waiting["id"]))["game"]["deal"]
    seed = bytes.fromhex(deal["seed"])
    codes = [rank + suit for rank in ("9", "10", "J", "Q", "K", "A") for suit in "CDHS"]
    deck = sorted(codes, key=lambda code: hmac.digest(seed, f"from-ann,from_bob:{code}".encode(), "sha256"))
    assert hashlib.sha256(seed).hexdigest() == waiting["nextDealCommitment"]
    assert {card["code"] for card in dealt["game"]["viewer"]["hand"]} == set(deck[1:12:2])
    assert (await ann.do("gameStart", tableId=waiting["id"]))["game"]["deal"]["entropy"] == ["", ""]


async def test_the_clock_shows_thirty_seconds_from_the_deal(anyone):
    table_id, *_ = await first_turn(anyone)

    async with anyone.watching(table_id, after_version=0) as updates:
        update = await anext(updates)

    game, dealt_at = update["table"]["game"], datetime.fromisoformat(update["events"][-1]["at"])
    assert game["clockSeconds"] == 30
    assert round((datetime.fromisoformat(game["deadline"]) - dealt_at).total_seconds(), 2) == 30


async def test_the_server_plays_a_game_out_with_nobody_connected(serve):
    anyone = await serve(MOVE_SECONDS=0.03, ADD_SECONDS=0.03, GRACE_SECONDS=0.01)
    table_id = await dealt_table(await anyone.guests(5))

    async def finished():
        return (await anyone.table(table_id))["status"] == "FINISHED"

    await eventually(finished)

    async with anyone.watching(table_id, after_version=0) as updates:
        events = (await anext(updates))["events"]
    moves = [event for event in events if event["__typename"] == "MovePlayed"]
    assert all(move["timedOut"] for move in moves)
    assert len({move["version"] for move in moves}) == 12
    assert {player["outcome"] for player in events[-1]["players"]} == {"ABANDONED"}


async def test_an_absent_person_loses_the_seat_and_one_who_watches_keeps_it(serve):
    anyone = await serve(IDLE_SEAT_SECONDS=1.5)
    ann, bob = await anyone.guests(2)
    table_id = (await ann.do("tableCreate", name="Room"))["id"]

    async with anyone.watching(table_id) as onlooker:
        async with ann.watching(table_id) as updates:
            await anext(updates)
            await bob.do("tableJoin", tableId=table_id)
            update = await updates.until(lambda update: update["events"][0]["__typename"] == "SeatLeft")
        closed = await onlooker.until(lambda update: update["table"]["status"] == "CLOSED")

    assert [(event["user"]["id"], event["reason"]) for event in update["events"]] == [(bob.id, "IDLE")]
    assert [(event["user"]["id"], event["reason"]) for event in closed["events"]] == [(ann.id, "IDLE")]
