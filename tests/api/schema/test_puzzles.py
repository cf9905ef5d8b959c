"""Puzzles: trying, failing, hints, and the viewer's record."""

from itertools import pairwise

import pytest

from durak_online.domain.bots.perfect import perfect_move
from durak_online.domain.features.puzzles.catalogue import PUZZLES
from durak_online.domain.game.legality import legal_moves
from tests.support.client import GraphQLErrors
from tests.support.practice import own_turn, solve, start_from, try_move, try_start
from tests.support.site import KEY, SITE_SETTINGS
from tests.web.commands.records import all_rows

RECORD = (
    "{ viewer { puzzles { solved streakDays isDailySolved next { id variant difficulty } } games { nodes { id } } } }"
)
TRY = """query ($id: ID!) {
  table(id: $id) { practice { puzzle { id } puzzleState wasHinted openHands { seat cards { code } } } }
}"""
HINT = "query ($id: ID!) { hint(tableId: $id) { kind card { code } target { code } } }"


@pytest.fixture
async def anyone(serve):
    return await serve(**SITE_SETTINGS, BOT_DELAY_SECONDS=0)


@pytest.fixture
async def ann(anyone):
    return await anyone.guest("Ann")


@pytest.fixture
async def daily(anyone):
    return PUZZLES[(await anyone.query("{ dailyPuzzle { id } }"))["dailyPuzzle"]["id"]]


async def practice_at(client, table):
    return (await client.query(TRY, id=table["id"]))["table"]["practice"]


async def record_of(client):
    viewer = (await client.query(RECORD))["viewer"]
    assert viewer["games"]["nodes"] == []
    return viewer["puzzles"]


async def test_a_wrong_move_fails_at_once_and_a_second_try_solves_it(anyone, ann, daily):
    start = daily.position()
    table = await start_from(ann, puzzleId=f" {daily.id.upper()} ")
    hands = [{"seat": 1, "cards": [{"code": card.code} for card in start.hands[1]]}]
    begun = {"puzzle": {"id": daily.id}, "puzzleState": "UNDER_WAY", "wasHinted": False, "openHands": hands}
    assert await practice_at(ann, table) == begun

    wrong = next(move for move in legal_moves(start, 0) if move != perfect_move(start))
    await try_move(ann, table, f"0 {wrong}")
    assert (await practice_at(ann, table))["puzzleState"] == "FAILED"
    assert (await solve(ann, table, anyone.server))["game"]["players"][1]["outcome"] != "DURAK"
    assert (await record_of(ann))["solved"] == 0

    for _ in range(2):
        table = await solve(ann, await start_from(ann, puzzleId=daily.id), anyone.server)
        assert (await practice_at(ann, table))["puzzleState"] == "SOLVED"
        record = await record_of(ann)
        assert (record["solved"], record["streakDays"], record["isDailySolved"]) == (1, 1, True)
    assert record["next"]["id"] != daily.id and record["next"]["variant"] == "CLASSIC"

    await anyone.but(token=KEY).do("siteUserErase", user={"id": ann.id})
    rows = await all_rows(anyone.server)
    assert (rows["puzzle_progress"], rows["solved_puzzles"]) == ([], [])


async def test_hints_win_it_and_then_it_does_not_count(anyone, ann, daily):
    table = await start_from(ann, puzzleId=daily.id)
    with pytest.raises(GraphQLErrors, match="no such table"):
        await (await anyone.guest()).query(HINT, id=table["id"])
    assert not (await practice_at(ann, table))["wasHinted"]

    while (table := await own_turn(ann, table))["status"] == "PLAYING":
        hint = (await ann.query(HINT, id=table["id"]))["hint"]
        cards = {part: hint[part]["code"] for part in ("card", "target") if hint[part]}
        await ann.do("movePlay", tableId=table["id"], kind=hint["kind"], **cards)

    shown = await practice_at(ann, table)
    assert (shown["puzzleState"], shown["wasHinted"]) == ("SOLVED", True)
    assert (await ann.query(HINT, id=table["id"]))["hint"] is None
    record = await record_of(ann)
    assert (record["solved"], record["streakDays"], record["isDailySolved"]) == (0, 0, False)


async def test_turns_are_strict_and_neither_the_rival_nor_the_clock_can_be_played(serve):
    ann = await (await serve(BOT_DELAY_SECONDS=3600)).guest()
    puzzle, first, second = next(
        (puzzle, first, second)
        for puzzle in PUZZLES.values()
        for first, second in pairwise(puzzle.position().hands[0])
        if first.rank is second.rank
    )
    table = await start_from(ann, puzzleId=puzzle.id)

    assert (await try_move(ann, table, f"0 ATTACK {first}"))["table"]["game"]["viewer"]["legalMoves"] == []
    [error] = (await try_move(ann, table, f"0 ATTACK {second}"))["userErrors"]
    assert error["message"] == "Wait for the defender to answer."
    assert (await try_move(ann, table, "1 TAKE"))["userErrors"][0]["code"] == "NOT_ALLOWED"
    assert (await ann.refused("practiceTimeOut", tableId=table["id"]))["code"] == "NOT_ALLOWED"


async def test_leaving_fails_the_try_and_counts_as_nothing(ann, daily):
    before, table = await record_of(ann), await start_from(ann, puzzleId=daily.id)
    await ann.do("tableLeave", tableId=table["id"], forfeit=False)

    assert (await practice_at(ann, table))["puzzleState"] == "FAILED"
    assert await record_of(ann) == before


async def test_an_unknown_puzzle_is_null_and_cannot_be_started(ann):
    assert await ann.query('{ puzzle(id: "none") { id } }') == {"puzzle": None}
    [error] = (await try_start(ann, {"puzzleId": "none"}))["userErrors"]
    assert (error["code"], error["field"]) == ("NOT_FOUND", "puzzleId")
