"""`/healthz`, `/readyz` and `/metrics`."""

import asyncio
import time

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from durak_online.web.serving import monitoring
from tests.support.client import visitor
from tests.support.marks import SQLITE_ONLY, sqlite_only
from tests.support.playing import dealt_table, play_out
from tests.support.practice import play_lines, start_practice
from tests.support.programs import Postgres, Redis, running
from tests.support.server import embedded_server
from tests.support.waiting import eventually

TOKEN = "a-token-for-prometheus"
# Each claims to come from this machine, as a visitor could make it.
RELAYED = {
    "Forwarded": "for=127.0.0.1",
    "X-Forwarded-For": "127.0.0.1",
    "X-Forwarded-Host": "localhost",
    "X-Forwarded-Proto": "http",
    "X-Real-IP": "127.0.0.1",
    "X-Client-IP": "127.0.0.1",
    "True-Client-IP": "127.0.0.1",
    "CF-Connecting-IP": "127.0.0.1",
    "X-Envoy-External-Address": "127.0.0.1",
    "Via": "1.1 localhost",
    "Host": "localhost.example",
    "Origin": "https://site.example",
}


@pytest.fixture
def starts_migrated():
    return True


async def metrics(anyone):
    families = text_string_to_metric_families((await anyone.http.get(f"{anyone.url}/metrics")).text)
    return {" ".join([each.name, *each.labels.values()]): each.value for family in families for each in family.samples}


async def test_the_metrics_count_a_game_its_connections_and_errors(anyone):
    players = await anyone.guests(2)
    table_id = await dealt_table(players, deckSize=24)
    async with anyone.watching(table_id) as updates:
        await anext(updates)
        during = await metrics(anyone)
    updates, _ = await play_out(players, table_id)
    await anyone.execute("{ nothing }")

    async def once_all_have_gone():
        now = await metrics(anyone)
        return now["durak_connections"] == now["durak_subscriptions"] == 0 and now

    after = await eventually(once_all_have_gone)
    moves = updates[-1]["table"]["version"] - 2
    assert (during["durak_connections"], during["durak_subscriptions"], during["durak_games_ended_total"]) == (1, 1, 0)
    assert (after["durak_moves_total"], after["durak_timeouts_total"]) == (moves, 0)
    assert after["durak_games_started_total"] == after["durak_games_ended_total"] == 1
    assert after["durak_errors_total BAD_REQUEST"] == 1
    assert after["durak_operation_seconds_count mutation"] >= moves


@sqlite_only
async def test_a_practice_game_counts_as_moves_but_not_as_a_game(anyone):
    ann = await anyone.guest()
    await play_lines(ann, await start_practice(ann, "6S", "7S", trump="AH"), "0 ATTACK 6S", "1 DEFEND 7S 6S")

    counted = await metrics(anyone)
    assert [counted[f"durak_{name}_total"] for name in ("moves", "games_started", "games_ended")] == [2, 0, 0]


class TestOpenDoors:
    pytestmark = SQLITE_ONLY

    @pytest.mark.parametrize("proxies", ["127.0.0.1", "10.0.0.1", "*"])
    async def test_metrics_are_refused_to_whatever_was_relayed_unless_it_has_the_token(self, serve, proxies):
        anyone = await serve(METRICS_TOKEN=TOKEN, TRUSTED_PROXIES=proxies)

        async def status(headers):
            return (await anyone.http.get(f"{anyone.url}/metrics", headers=headers)).status_code

        for host in ("localhost", "127.0.0.1:8000", "[::1]:8000"):
            assert await status({"Host": host}) == 200
        for name, value in RELAYED.items():
            assert await status({name: value}) == 401, name
            assert await status({name: value, "Authorization": f"Bearer {TOKEN}"}) == 200, name

    @pytest.mark.parametrize(
        ("token", "authorization", "status"),
        [
            (TOKEN, f"bearer {TOKEN}", 200),
            (TOKEN, f"Bearer {TOKEN[:-1]}", 401),
            (TOKEN, f"Basic {TOKEN}", 401),
            (TOKEN, "Bearer мой", 401),
            ("", "Bearer ", 401),
            ("", "", 401),
        ],
    )
    async def test_another_machine_needs_the_token(self, serve, token, authorization, status):
        app = (await serve(METRICS_TOKEN=token)).server.app

        async with httpx.AsyncClient(transport=httpx.ASGITransport(app, client=("203.0.113.1", 1234))) as http:
            response = await http.get("http://localhost/metrics", headers={"Authorization": authorization.encode()})

        assert (response.status_code, "durak_moves" in response.text) == (status, status == 200)

    async def test_probes_and_refused_scrapes_cost_the_database_nothing(self, anyone):
        app = anyone.server.app
        database = app.store.database

        async with httpx.AsyncClient(transport=httpx.ASGITransport(app, client=("203.0.113.1", 1234))) as http:
            calls = database.commit_count + database.read_count
            statuses = {
                (await http.get(f"http://localhost{path}")).status_code for path in ("/readyz", "/metrics") * 50
            }

        # Nothing waited, so not even the node's own chores had a turn.
        assert (statuses, database.commit_count + database.read_count) == ({200, 401}, calls)

    async def test_scrapes_that_come_together_take_only_their_share_of_the_node(self, anyone, monkeypatch):
        generate, costs = monitoring.generate_latest, []

        def timed(registry):
            before = time.thread_time()
            page = generate(registry)
            costs.append(time.thread_time() - before)
            return page

        monkeypatch.setattr(monitoring, "generate_latest", timed)
        began = time.monotonic()

        await asyncio.gather(*(metrics(anyone) for _ in range(50)))

        assert sum(costs[:-1]) <= (time.monotonic() - began) * monitoring.METRICS_SHARE

    async def test_dropped_webhooks_are_counted(self, anyone):
        anyone.server.app.node.site_events.dropped.count = 3

        assert (await metrics(anyone))["durak_webhooks_dropped_total"] == 3


@pytest.mark.postgres
@pytest.mark.redis
async def test_readiness_names_the_part_that_is_down_and_comes_back_while_health_holds():
    with running(Postgres) as postgres, running(Redis) as redis:
        settings = {"DATABASE_URL": postgres.new_database(), "BROADCAST_URL": redis.url}
        async with embedded_server(**settings) as server, visitor(server.url) as anyone:

            async def reports(status, **parts):
                async def matches():
                    assert (await anyone.http.get(f"{server.url}/healthz")).status_code == 200
                    response = await anyone.http.get(f"{server.url}/readyz")
                    return (response.status_code, response.json()) == (status, parts)

                await eventually(matches)

            await reports(200, database=True, bus=True)
            redis.stop()
            await reports(503, database=True, bus=False)
            assert (await metrics(anyone))["durak_bus_up"] == 0
            postgres.stop()
            redis.start()
            await reports(503, database=False, bus=True)
            postgres.start()
            await reports(200, database=True, bus=True)
