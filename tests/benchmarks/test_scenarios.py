"""Each scenario and peer works, at a tiny size. No timing is asserted."""

import asyncio
import json
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree import ElementTree

import pytest
from rich.console import Console

from benchmarks import documents
from benchmarks.chart import draw
from benchmarks.hostile_callers import BLOCKS, ENOUGH_HELD, HELD, WAYS, Order, carry_out
from benchmarks.recording import record
from benchmarks.report import print_outcome, print_verdicts
from benchmarks.results import Outcome
from benchmarks.runner import Runner
from benchmarks.scenarios import SCENARIOS
from benchmarks.seeding import seed_blockers, seed_deals, seed_endless_game
from benchmarks.servers import BOARDGAME, FLOOR, GRAPHQL_JIT, GRAPHQL_WS, RELEASE, US, running_durak, running_peer
from benchmarks.sockets import BrokenRun
from benchmarks.tables import Tally
from benchmarks.targets import GOALS
from benchmarks.trials import CPU, Size, Trial, meanwhile
from tests.support.waiting import PATIENCE_SECONDS, eventually

TINY = Size(
    seconds=0.5,
    warm_up_seconds=0.1,
    recorded_games=1,
    busy_tables=2,
    moves_a_second=50,
    spectators=3,
    sockets=12,
    table_steps=(3,),
    seconds_between_moves=0.5,
    open_tables=20,
    stored_games=20,
    lobby_subscribers=8,
    lobby_changes=4,
    bots=1,
    history_games=1,
    dozing_tables=1,
    endless_steps=1000,
    turns=2,
    blockers=2,
    lobby_filters=2,
    entrants=8,
)


@pytest.fixture(scope="module")
def recording(tmp_path_factory):
    folder = tmp_path_factory.mktemp("recording")
    (folder / "recording.json").write_bytes(asyncio.run(record(folder, games=2)))
    return folder / "recording.json"


@pytest.fixture
def open_folder():
    """PostgreSQL may run as another user, who cannot enter pytest's folders."""
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        yield Path(folder)


def shown(peer, socket):
    payload = json.loads(socket.payload)
    if peer == BOARDGAME:
        return payload[2].get("state", payload[2])["G"]
    return payload["data"]["tableUpdated"]


@pytest.mark.parametrize(
    "peer", [*(pytest.param(name, marks=pytest.mark.node) for name in (GRAPHQL_WS, GRAPHQL_JIT, BOARDGAME)), FLOOR]
)
@pytest.mark.slow
async def test_a_peer_shows_every_viewer_exactly_what_our_server_did(peer, recording, tmp_path):
    steps = json.loads(recording.read_text())
    async with running_peer(peer, tmp_path, recording) as server:
        table = await server.table()
        await table.show_to([await server.spectator()])
        for step in [*steps, *steps[:2]]:
            assert [shown(peer, socket) for socket in table.sockets] == step
            await (table.deal() if table.is_over else table.move(Tally()))


async def run(name, subject, tmp_path):
    (tmp_path / "run").mkdir()
    outcome = await Runner(TINY, tmp_path / "run", lambda _progress: None).run(SCENARIOS[name], [subject], 1)
    [figures] = outcome.trials[subject]
    return figures


@pytest.mark.parametrize("name", [name for name in SCENARIOS if name != "cluster"])
@pytest.mark.slow
async def test_a_scenario_gives_every_figure_that_its_goals_need(name, tmp_path):
    figures = await run(name, SCENARIOS[name].subjects[0], tmp_path)

    assert figures.keys() >= {goal.measure for goal in GOALS if goal.scenario == name} != set()


@pytest.mark.slow
async def test_the_release_is_the_code_of_its_commit_and_not_ours(tmp_path):
    trial = Trial(RELEASE, TINY, tmp_path, tmp_path, tmp_path)
    async with trial.durak() as release, trial.durak(US) as ours:
        document = "{ tournaments { nodes { id } } }"
        assert await ours.reception.ask(document) == {"nodes": []}
        with pytest.raises(BrokenRun, match="Cannot query field 'tournaments'"):
            await release.reception.ask(document)


@pytest.mark.slow
async def test_each_hostile_way_gets_past_validation_to_what_it_attacks(tmp_path):
    [(table_id, _)] = await seed_deals(tmp_path / "durak.db", 1)
    game_id = await seed_endless_game(tmp_path / "durak.db", 0)
    signs = {"unread": ("unread", 100), "idle": ("connections opened", 300), "games": ("answered", 5)}
    async with running_durak(tmp_path) as server:
        for way in [way for way in WAYS if way not in ENOUGH_HELD]:
            outcomes, (sign, count) = Counter(), signs.get(way, ("answered", 2))
            order = Order(way, 1, server.nodes[0].port, PATIENCE_SECONDS, table_id, game_id)
            async with meanwhile([carry_out(order, outcomes)]):
                await eventually(lambda outcomes=outcomes, sign=sign, count=count: outcomes[sign] >= count)


@pytest.mark.parametrize("way", ENOUGH_HELD)
@pytest.mark.slow
async def test_hostile_callers_hold_the_subscriptions_that_they_count_with_rate_limits_on(way, tmp_path):
    blockers = await seed_blockers(tmp_path / "durak.db", 2) if way == BLOCKS else []
    async with running_durak(tmp_path, RATE_LIMITS="on") as server:
        outcomes, order = Counter(), Order(way, 1, server.nodes[0].port, PATIENCE_SECONDS, "", "", blockers)
        async with meanwhile([carry_out(order, outcomes)]):
            held = await eventually(lambda: outcomes[HELD] > 50 and outcomes[HELD])
            assert await server.counter("durak_subscriptions") >= held


@pytest.mark.slow
async def test_a_seeded_blocker_blocks_as_many_users_as_they_may(tmp_path):
    [token] = await seed_blockers(tmp_path / "durak.db", 1)
    async with running_durak(tmp_path) as server:
        viewer = await (await server.connect(0, token)).ask("{ viewer { blocked { id } } }")

    assert len(viewer["blocked"]) == 500


def test_no_two_lobby_filters_are_the_same():
    assert len({json.dumps(each) for each in documents.lobby_filters()}) == 7776


@pytest.mark.slow
async def test_idle_subscribers_stay_subscribed_and_hear_nothing(tmp_path):
    figures = await run("idle", US, tmp_path)

    assert (figures["subscriptions held"], figures["updates meanwhile"]) == (TINY.sockets, 0)


@pytest.mark.parametrize(
    ("name", "servers", "cases", "chosen"),
    [
        ("busy", [RELEASE, GRAPHQL_WS], None, [RELEASE, GRAPHQL_WS]),
        ("reads", [US, RELEASE, GRAPHQL_WS], None, [US, RELEASE]),
        ("hostile", [US], ["idle x10", "steady"], ["idle x10"]),
        ("turns", [US], ["idle x10"], ["busy", "steady"]),
    ],
)
def test_a_choice_of_servers_or_cases_narrows_only_the_scenarios_that_it_speaks_of(name, servers, cases, chosen):
    assert list(SCENARIOS[name].among(servers, cases)) == chosen


@pytest.mark.postgres
@pytest.mark.redis
@pytest.mark.parametrize(("case", "copies"), [("2 nodes", 2), ("2 nodes, one unused", 1)])
@pytest.mark.slow
async def test_redis_sends_a_move_only_to_the_nodes_that_watch_its_table(case, copies, open_folder):
    figures = await run("cluster", case, open_folder)

    assert round(figures["bytes out of Redis a move"] / figures["bytes into Redis a move"]) == copies


def results(ours):
    trials = {US: [{CPU: value} for value in ours], GRAPHQL_WS: [{CPU: 2.0}]}
    return {"steady": Outcome("A steady rate", trials, ["the driver saturated"])}


@pytest.mark.parametrize(("ours", "words"), [([1, 1.2, 9], ["0.6× graphql-ws", "met"]), ([0.1, 2.2, 3], ["MISSED"])])
def test_a_target_is_judged_on_the_ratio_of_medians(ours, words):
    console = Console(record=True, width=200)
    print_verdicts(console, results(ours))

    [row] = [line for line in console.export_text().splitlines() if "steady" in line]
    assert all(word in row for word in words)


def test_the_report_gives_the_median_the_spread_and_the_warnings():
    console = Console(record=True, width=200)
    print_outcome(console, "steady", results([9, 1, 1.2])["steady"])

    text = console.export_text()
    assert "1.2 (1 to 9)" in text and "the driver saturated" in text


def test_the_chart_names_each_server_with_its_median(tmp_path):
    draw(results([9, 1, 1.2]), tmp_path / "chart.svg")

    assert {US, "1.2", GRAPHQL_WS, "2"} <= set(ElementTree.parse(tmp_path / "chart.svg").getroot().itertext())
