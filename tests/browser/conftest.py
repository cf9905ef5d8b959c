import shutil
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.browser.practising import Practice
from tests.browser.shared_loop import async_fixture
from tests.browser.site import other_site
from tests.browser.visitor import DESKTOP, PATIENCE_MS, UPRIGHT, Visitor
from tests.support.client import visitor as api_client
from tests.support.practice import start_practice
from tests.support.programs import chromium_program
from tests.support.server import embedded_server
from tests.support.site import KEY

CHROMIUM_FLAGS = [
    "--disable-quic",
    # Where there is no GPU, imitating one takes most of the CPU.
    "--disable-gpu",
    "--mute-audio",
    # Names under .test reach this machine over plain http, where pages get no crypto.subtle.
    # No other name resolves, so nothing leaves it.
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
HOST_HEAD = """<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<script>
  const states = [];
  addEventListener("durak-state", ({ detail }) => states.push(detail));
</script>"""

expect.set_options(timeout=PATIENCE_MS)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def browser():
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(executable_path=chromium_program(), args=CHROMIUM_FLAGS)
        yield chromium
        await chromium.close()


@pytest.fixture(autouse=True)
def quick_servers(shared_documents):
    """Spares each test's server the compiling of the client's documents."""


@pytest.fixture
def migrated_url(tmp_path, sqlite_template):
    return f"sqlite:///{shutil.copy(sqlite_template, tmp_path / 'durak.db')}"


@async_fixture
async def keep():
    """`await keep(staged(…))` runs a server until the pages have closed, so that none of them reports losing it."""
    async with AsyncExitStack() as stack:
        yield stack.enter_async_context


@async_fixture
async def visit(browser, keep):
    """Opens a page in a browser profile of its own. The test fails if any page had a mishap."""
    visitors = []

    async def open_page(url, *, size=DESKTOP, **options):
        visitors.append(visitor := await Visitor.arriving(browser, url, size, **options))
        return visitor

    yield open_page
    for profile in browser.contexts:
        await profile.close()
    assert [mishap for visitor in visitors for mishap in visitor.mishaps] == []


@pytest.fixture
def site():
    with other_site() as running:
        yield running


@pytest.fixture
def host(site, visit):
    """Opens a page of the site. Its `/durak-token` gives the tokens in turn, and fails with any that is a status."""

    async def open_page(game_url, body, tokens=(), expected_errors=None):
        async def give_token(route):
            token = tokens.pop(0) if len(tokens) > 1 else tokens[0]
            await (route.fulfill(status=token) if isinstance(token, int) else route.fulfill(body=token))

        async def prepare(visitor):
            visitor.allow(game_url)
            visitor.expected_errors = expected_errors
            await visitor.page.route("**/durak-token", give_token)

        site.page = HOST_HEAD + body.replace("https://durak.example", game_url)
        return await visit(site.url, size=UPRIGHT, prepare=prepare)

    return open_page


@async_fixture
async def server(tmp_path, migrated_url, site):
    playlist = tmp_path / "stations.m3u"
    playlist.write_text(f"#EXTM3U\n#EXTINF:-1,Local FM\n{site.url}/stream\n#EXTINF:-1,Dead air\n{site.url}/not-audio\n")
    settings = {"BOT_DELAY_SECONDS": "0.05", "MOVE_SECONDS": "200", "ADD_SECONDS": "200", "SERVICE_KEYS": KEY}
    async with embedded_server(DATABASE_URL=migrated_url, RADIO_FILE=playlist, **settings) as running:
        yield running


@async_fixture
async def api(request, migrated_url):
    """An anonymous client of a server in this process, for setting a scene. Its parameter is the server's settings."""
    settings = {"DATABASE_URL": migrated_url, "MOVE_SECONDS": 200, **getattr(request, "param", {})}
    async with embedded_server(**settings) as server, api_client(server.url) as client:
        client.server = server
        yield client


@pytest.fixture
def practice(api, visit):
    """`await practice("7S 7D", "8S", then=["0 ATTACK 7S"])` starts from those hands. Hearts are trumps."""

    async def start(*hands, then=(), trump="AH", **options):
        anna = await api.guest("Anna")
        scene = Practice(anna, await start_practice(anna, *hands, trump=trump, **options), visit)
        await scene.play(*then)
        return scene

    return start
