"""Going on from a frame of one's own finished game."""

from msgspec.structs import replace

from durak_online.api.schema.context import Context
from durak_online.api.schema.replays import STEP_PLAYED_COST, STEP_READ_COST
from durak_online.domain.bots.sight import card_events, sight_of
from durak_online.domain.features.reviews.decisions import Decision
from durak_online.domain.game.moves import MoveKind, read_move
from durak_online.domain.tables.replays import positions_of
from tests.support.client import PAIRS
from tests.support.marks import sqlite_only
from tests.support.playing import dealt_table, play_out, play_seat
from tests.support.practice import play_lines, start_from, start_practice, try_start
from tests.support.reviews import review_now

FRAMES = f"""query ($id: ID!) {{
  replay(gameId: $id) {{ frames {{ seatsToMove phase stockCount pairs {PAIRS} hands {{ cards {{ code }} }} }} }}
}}"""
HINT = """query ($id: ID!) {
  hint(tableId: $id) { card { code } } table(id: $id) { practice { source { gameId frame } } }
}"""
RECORD = "{ viewer { user { rating stats { played lost } } games { nodes { id } } } }"


async def frames_of(client, game_id):
    return (await client.query(FRAMES, id=game_id))["replay"]["frames"]


async def finished_game(players):
    return (await play_out(players, await dealt_table(players, deckSize=24)))[0][-1]["table"]["game"]["id"]


def defence_by(seat, frames):
    return next(n for n, frame in enumerate(frames) if n > 4 and seat in frame["seatsToMove"] and frame["pairs"])


async def test_the_game_goes_on_against_strong_bots_and_changes_no_record(serve, eager_workers):
    anyone = await serve(BOT_DELAY_SECONDS=0)
    _, bob = players = await anyone.guests(2)
    game_id = await finished_game(players)
    record = await bob.query(RECORD)

    # The second time, it is from the first try's own replay.
    for _ in range(2):
        frames = await frames_of(bob, game_id)
        number = defence_by(1, frames) if frames[0]["phase"] == "OPENING" else 0
        table = await start_from(bob, frame={"gameId": game_id, "frame": number})
        game, frame = table["game"], frames[number]
        assert (table["viewerSeat"], game["deadline"], table["seats"][0]["user"]["isBot"]) == (1, None, True)
        assert (game["pairs"], game["viewer"]["hand"]) == (frame["pairs"], frame["hands"][1]["cards"])
        hidden = await bob.query("{ viewer { table { practice { openHands { seat } } } } }")
        assert hidden["viewer"]["table"]["practice"]["openHands"] == []
        assert (await bob.mutate("practiceTimeOut", tableId=table["id"]))["userErrors"][0]["code"] == "NOT_ALLOWED"

        game_id = (await play_seat(bob, table["id"]))[-1]["table"]["game"]["id"]
        assert (await frames_of(bob, game_id))[0] == frame
    assert await bob.query(RECORD) == record


async def test_a_bot_knows_just_what_had_been_public(serve):
    anyone = await serve(BOT_DELAY_SECONDS=3600)
    players, node = await anyone.guests(3), anyone.server.app.node
    game_id = await finished_game(players)
    number = defence_by(0, await frames_of(players[0], game_id))
    table = await node.tables.existing((await start_from(players[0], frame={"gameId": game_id, "frame": number}))["id"])

    positions = list(positions_of(await node.history.replay(game_id, None)))[: number + 1]
    then = sight_of(positions[-1][0], 1, [event for _, events in positions for event in card_events(events)])
    now = await node.bots.memory.sight(table, table.match, 1)
    assert timeless(now) == timeless(then)


def timeless(sight):
    return replace(sight, history=[replace(event, version=0, at=0) for event in sight.history])


async def test_the_first_hint_is_that_of_a_review_that_an_earlier_bot_stored(serve, eager_workers):
    anyone = await serve(BOT_DELAY_SECONDS=3600)
    ann, store = await anyone.guest(), anyone.server.app.store
    lost = await start_practice(ann, "7S KD", "9S 6C", trump="AH")
    lost = await play_lines(ann, lost, "0 ATTACK 7S", "1 DEFEND 9S 7S", "1 ATTACK 6C", "0 TAKE")
    source, seven = {"gameId": lost["game"]["id"], "frame": 0}, read_move(MoveKind.ATTACK, "7S")

    async def first_hint():
        table = await start_from(ann, frame=source)
        found = await ann.query(HINT, id=table["id"])
        assert found["table"]["practice"]["source"] == source
        return found["hint"]["card"]["code"]

    assert await first_hint() == "KD"
    await store.claim_review(ann.id, source["gameId"], 0, None)
    await store.finish_review(ann.id, source["gameId"], [Decision(0, seven, seven, 1, 1, False)])
    assert await first_hint() == "7S"


@sqlite_only
async def test_every_use_of_a_second_trys_replay_is_charged_for_the_steps_before_it(serve, monkeypatch):
    ann, charges = await (await serve(BOT_DELAY_SECONDS=3600)).guest(), []
    table = await start_practice(ann, "7S KD", "9S 6C", trump="AH")
    table = await play_lines(ann, table, "0 ATTACK 7S", "1 DEFEND 9S 7S", "1 ATTACK 6C", "0 TAKE")
    table = await start_from(ann, frame={"gameId": table["game"]["id"], "frame": 3})
    # Its two frames are the start and this leave.
    game_id = (await ann.do("tableLeave", tableId=table["id"]))["game"]["id"]
    read, played = STEP_READ_COST * (3 + 2), STEP_PLAYED_COST * 3
    monkeypatch.setattr(Context, "charge", lambda _, cost: charges.append(cost))

    await frames_of(ann, game_id)
    assert {read, played + 2 * STEP_PLAYED_COST} <= set(charges)
    charges.clear()
    await ann.query("query ($id: ID!) { replayAdvice(gameId: $id, frame: 0) { kind } }", id=game_id)
    await review_now(ann, game_id)
    await start_from(ann, frame={"gameId": game_id, "frame": 0})
    assert charges.count(read + played) == 3


async def test_a_bad_frame_names_its_cause_and_costs_no_seat(anyone):
    ann, bob, cat = await anyone.guests(3)
    game_id = await finished_game([ann, bob])
    frames = await frames_of(ann, game_id)
    idle = next(number for number, frame in enumerate(frames) if frame["seatsToMove"] == [1])
    live = (await cat.table(await dealt_table([cat, bob])))["game"]["id"]

    for client, given, frame, code, field in (
        (ann, game_id, idle, "INVALID_INPUT", "frame"),
        (ann, game_id, len(frames) - 1, "INVALID_INPUT", "frame"),
        (ann, game_id, len(frames), "INVALID_INPUT", "frame"),
        (ann, game_id, -1, "INVALID_INPUT", "frame"),
        (cat, game_id, 0, "NOT_SEATED", None),
        (cat, live, 0, "NOT_FOUND", "gameId"),
    ):
        [error] = (await try_start(client, {"frame": {"gameId": given, "frame": frame}}, forfeit=True))["userErrors"]
        assert (error["code"], error["field"]) == (code, field)
        assert (await client.query("{ viewer { table { practice { __typename } } } }"))["viewer"]["table"] == {
            "practice": None
        }
