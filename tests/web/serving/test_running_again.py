"""One app, run again and again, as a host site's tests do."""

import asyncio

import httpx
import pytest

from durak_online.web.app import create_app
from durak_online.web.settings import Settings
from tests.support.client import Client


async def run_once(app, token=None):
    async with app.running(), httpx.AsyncClient(transport=httpx.ASGITransport(app)) as http:
        anyone = Client(http, "http://site")
        ann = anyone.but(token=token) if token else await anyone.guest("Ann")
        # Enough at once to wait on every lock and queue, which binds them to this event loop.
        await asyncio.gather(*(ann.query("{ viewer { tracks { id } } }") for _ in range(12)))
        await ann.do("tableCreate", name="Again", maxPlayers=2)
        assert (await http.get("http://site/readyz")).is_success
        assert "durak_store_commits_total 0" not in (await http.get("http://site/metrics")).text
        assert app.services.node is app.node
        return ann.token, (await ann.query("{ viewer { id } }"))["viewer"]["id"]


def test_it_runs_again_on_the_same_event_loop_and_on_a_new_one_with_what_it_stored(database_url):
    app = create_app(Settings(database_url=database_url))

    with asyncio.Runner() as runner:
        token, user_id = runner.run(run_once(app))
        assert runner.run(run_once(app, token)) == (token, user_id)
    assert asyncio.run(run_once(app, token)) == (token, user_id)


async def test_entering_it_while_it_runs_is_refused_and_harms_nothing(tmp_path):
    app = create_app(Settings(database_url=f"sqlite:///{tmp_path}/durak.db"))

    async with app.running(), httpx.AsyncClient(transport=httpx.ASGITransport(app)) as http:
        with pytest.raises(RuntimeError, match="already running"):
            await app.running().__aenter__()
        assert (await Client(http, "http://site").guest()).token
