"""`/healthz`, `/readyz` and `/metrics`."""

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.support.client import visitor
from tests.support.playing import dealt_table, play_out
from tests.support.programs import Postgres, Redis, running
from tests.support.server import embedded_server
from tests.support.waiting import eventually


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
