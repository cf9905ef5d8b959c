"""Reviews and hints."""

import asyncio
from collections import Counter
from itertools import pairwise

import pytest

from durak_online.api.access.rates import Rate
from durak_online.api.access.turns import Requester
from durak_online.domain.features.reviews import operations
from durak_online.domain.features.reviews.decisions import MOST_STEPS, Decision
from durak_online.web.bot_workers.pool import ProcessThinker
from tests.support.client import MOVE, GraphQLErrors
from tests.support.limits import at
from tests.support.long_games import store_long_game
from tests.support.marks import sqlite_only
from tests.support.playing import dealt_table, own_move, play_out
from tests.support.practice import start_from
from tests.support.reviews import EMPTY_REVIEW, finished_review, lost_by_a_blunder, review_now
from tests.support.waiting import eventually

pytestmark = pytest.mark.usefixtures("eager_workers")

HINT = f"query ($id: ID!) {{ hint(tableId: $id) {MOVE} }}"
ADVICE = f"query ($id: ID!, $frame: Int!) {{ replayAdvice(gameId: $id, frame: $frame) {MOVE} }}"


async def code_of(request):
    with pytest.raises(GraphQLErrors) as refusal:
        await request
    return refusal.value.code


@pytest.fixture
def judged(monkeypatch):
    """Counts the judging of each position, and keeps the `tasks` that asked. Clearing its `gate` holds reviews up."""
    counts, judge = Counter(), ProcessThinker.judge
    counts.gate, counts.tasks = asyncio.Event(), set()
    counts.gate.set()

    async def counted(thinker, sight):
        counts[sight.seat, len(sight.history)] += 1
        counts.tasks.add(asyncio.current_task())
        await counts.gate.wait()
        return await judge(thinker, sight)

    monkeypatch.setattr(ProcessThinker, "judge", counted)
    return counts


async def test_a_planted_blunder_is_the_turning_point_and_the_review_is_made_once(anyone, judged):
    plot = await lost_by_a_blunder(anyone)

    assert (await review_now(plot.loser, plot.game_id))["progress"] == 0
    review, *others = await asyncio.gather(*(finished_review(plot.loser, plot.game_id) for _ in range(3)))

    point, blunder = review["turningPoint"], plot.steps[plot.frame][1]
    assert (point["frame"], point["played"]["card"]["code"]) == (plot.frame, blunder.card.code)
    assert (point["chanceBest"], point["chancePlayed"], point["verdict"], point["isCertain"]) == (1, 0, "MISTAKE", True)
    assert review["keyMoment"] == {"frame": plot.frame, "cause": "MOVE", "chanceBefore": 1, "chanceAfter": 0}
    assert point["best"] != point["played"] and point in review["decisions"]
    assert [decision["frame"] for decision in review["decisions"]] == [
        frame for frame, (sight, _) in enumerate(plot.steps) if sight.seat == plot.seat and len(sight.legal_moves) > 1
    ]
    assert others == [review] * 2 and set(judged.values()) == {1}


async def advice_at(plot, frame):
    return (await plot.loser.query(ADVICE, id=plot.game_id, frame=frame))["replayAdvice"]


async def test_advice_a_later_review_and_the_hint_at_a_second_try_name_one_move(serve):
    anyone = await serve(BOT_DELAY_SECONDS=60)
    plot = await lost_by_a_blunder(anyone)
    frames = [frame for frame, (sight, _) in enumerate(plot.steps) if sight.seat == plot.seat and sight.legal_moves[1:]]
    advice = {frame: await advice_at(plot, frame) for frame in frames}

    review = await finished_review(plot.loser, plot.game_id)

    assert advice == {decision["frame"]: decision["best"] for decision in review["decisions"]}
    for frame in {frames[0], frames[len(frames) // 2], review["keyMoment"]["frame"]}:
        table = await start_from(plot.loser, frame={"gameId": plot.game_id, "frame": frame})
        assert (await plot.loser.query(HINT, id=table["id"]))["hint"] == advice[frame]


async def test_an_earlier_bots_review_stays_as_it_is_gets_a_key_moment_and_leads_the_advice(anyone, judged):
    plot, store = await lost_by_a_blunder(anyone), anyone.server.app.store
    blunder = plot.steps[plot.frame][1]
    await store.claim_review(plot.loser.id, plot.game_id, 0, None)
    await store.finish_review(plot.loser.id, plot.game_id, [Decision(plot.frame, blunder, blunder, 0.68, 0.68, False)])

    review = await review_now(plot.loser, plot.game_id)

    [decision] = review["decisions"]
    assert review["keyMoment"] == {"frame": plot.frame, "cause": "CARDS", "chanceBefore": 0.68, "chanceAfter": 0}
    assert await advice_at(plot, plot.frame) == decision["best"] == decision["played"]
    assert not judged


async def test_advice_that_takes_too_long_is_unavailable_and_never_a_hastier_move(anyone, judged, monkeypatch):
    plot = await lost_by_a_blunder(anyone)
    monkeypatch.setattr("durak_online.domain.features.reviews.advice._SECONDS", 0.01)
    judged.gate.clear()

    assert await code_of(advice_at(plot, plot.frame)) == "UNAVAILABLE"


async def test_only_a_player_gets_a_review_and_only_once_the_game_is_over(anyone):
    *players, stranger = await anyone.guests(3)
    table_id = await dealt_table(players, deckSize=24)
    game_id = (await anyone.table(table_id))["game"]["id"]
    assert [await review_now(players[0], each) for each in (game_id, "nothing")] == [None, None]

    await play_out(players, table_id)

    assert await code_of(review_now(stranger, game_id)) == "FORBIDDEN"
    assert await code_of(review_now(anyone, game_id)) == "UNAUTHENTICATED"


@sqlite_only
async def test_the_clocks_moves_are_not_the_players(serve):
    anyone = await serve(MOVE_SECONDS=0.02, ADD_SECONDS=0.02, GRACE_SECONDS=0)
    players = await anyone.guests(2)
    table_id = await dealt_table(players)

    async def ended_game():
        table = await anyone.table(table_id)
        return table["status"] != "PLAYING" and table["game"]["id"]

    game_id = await eventually(ended_game)
    for player in players:
        assert await finished_review(player, game_id) == EMPTY_REVIEW


@sqlite_only
async def test_progress_shows_and_only_the_start_of_a_review_counts_towards_the_rate(serve, judged, monkeypatch):
    monkeypatch.setattr(operations, "RENEWAL_SECONDS", 0)
    anyone = await serve()
    plot = await lost_by_a_blunder(anyone)
    rates, winner = anyone.server.app.services.rates, plot.players[1 - plot.seat]
    rates.enabled = True
    for player, used in ((plot.loser, Rate.REVIEWS.most - 1), (winner, Rate.REVIEWS.most)):
        for _ in range(used):
            rates.spend(Rate.REVIEWS, player.id)
    monkeypatch.setattr(rates, "afford", lambda *_: None)
    assert await code_of(review_now(winner, plot.game_id)) == "RATE_LIMITED"

    counted = ProcessThinker.judge

    async def slow_to_end(thinker, sight):
        if len(judged) == 2 and not has_shown:
            judged.gate.clear()
        return await counted(thinker, sight)

    async def is_half_way():
        return 0 < (await review_now(plot.loser, plot.game_id))["progress"] < 1 and len(judged) == 3

    has_shown = False
    monkeypatch.setattr(ProcessThinker, "judge", slow_to_end)
    has_shown = await eventually(is_half_way)
    judged.gate.set()

    assert await finished_review(plot.loser, plot.game_id) == await review_now(plot.loser, plot.game_id)


@sqlite_only
async def test_one_address_can_neither_fill_the_places_nor_hold_up_anothers_review(serve, monkeypatch):
    monkeypatch.setattr(operations, "MOST_UNDER_WAY", 4)
    monkeypatch.setattr(operations, "MOST_FROM_AN_ADDRESS", 3)
    # A review that is saving its progress is not in the queue, and rightly misses turns.
    monkeypatch.setattr(operations, "RENEWAL_SECONDS", 3600)
    anyone = await serve(TRUSTED_PROXIES="127.0.0.1")
    *crowded, own = [await lost_by_a_blunder(anyone) for _ in range(3)]
    app, served = anyone.server.app, []
    queue, take = app.services.reviews, app.services.reviews.take

    async def noted(requester):
        deadline = await take(requester)
        served.append(requester.address)
        return deadline

    await take(Requester("elsewhere", "others"))
    monkeypatch.setattr(queue, "take", noted)
    crowd = [(at(player, "203.0.113.1"), plot.game_id) for plot in crowded for player in plot.players]
    for asker in [*crowd, (own.loser, own.game_id)]:
        await review_now(*asker)
    await eventually(lambda: queue.waiting == 4)
    queue.give_back()
    review = await finished_review(own.loser, own.game_id)

    places = [place for place, address in enumerate(served) if address == "127.0.0.1"]
    assert len(places) == len(review["decisions"])
    assert all(later - earlier <= 3 for earlier, later in pairwise([-1, *places]))
    assert await finished_review(*crowd[-1])


async def test_erasing_deletes_reviews_even_one_that_is_under_way(anyone, judged):
    plot = await lost_by_a_blunder(anyone)
    await finished_review(plot.players[0], plot.game_id)
    judged.gate.clear()
    await review_now(plot.players[1], plot.game_id)
    await eventually(lambda: any(seat == 1 for seat, _ in judged))
    store = anyone.server.app.store
    assert all([await store.review(player.id, plot.game_id) for player in plot.players])

    for player in plot.players:
        await player.do("viewerErase")
    judged.gate.set()
    await eventually(lambda: all(task.done() for task in judged.tasks))

    assert [await store.review(player.id, plot.game_id) for player in plot.players] == [None, None]


@sqlite_only
async def test_a_game_past_the_limit_is_refused_at_once(anyone, judged):
    players = await anyone.guests(3)
    game_id = await store_long_game(anyone.server, players, MOST_STEPS + 1)

    with pytest.raises(GraphQLErrors, match="over 2000 steps"):
        await review_now(players[0], game_id)
    assert not judged


async def test_a_hint_is_a_legal_move_for_someone_alone_with_bots_and_for_nobody_else(serve):
    anyone = await serve(BOT_DELAY_SECONDS=0.01)
    ann, bob, cat, dan = await anyone.guests(4)
    alone = (await ann.do("tableCreate", name="Alone", maxPlayers=2))["id"]
    assert await code_of(ann.query(HINT, id=alone)) == "FORBIDDEN"
    await ann.do("botAdd", tableId=alone, level="SKILLED")
    shared = (await bob.do("tableCreate", name="Shared", maxPlayers=3))["id"]
    await bob.do("botAdd", tableId=shared, level="EASY")
    await cat.do("tableJoin", tableId=shared)

    async def own_turn():
        table = await ann.table(alone)
        return own_move(table) and table

    table = await eventually(own_turn)
    assert (await ann.query(HINT, id=alone))["hint"] in table["game"]["viewer"]["legalMoves"]
    assert (await ann.table(alone))["game"] == table["game"]
    for caller, table_id, code in [
        (bob, shared, "FORBIDDEN"),
        (dan, alone, "FORBIDDEN"),
        (anyone, alone, "UNAUTHENTICATED"),
        (ann, "nothing", "NOT_FOUND"),
    ]:
        assert await code_of(caller.query(HINT, id=table_id)) == code
    await play_out([ann], alone)
    assert await ann.query(HINT, id=alone) == {"hint": None}
