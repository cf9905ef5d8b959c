"""The app inside another, with the very code and command of docs/sites.md."""

import shlex
import subprocess
import sys
from contextlib import suppress

import httpx
import pytest
from playwright.async_api import async_playwright

from tests.docs.pages import block
from tests.support.client import visitor
from tests.support.playing import play_seat
from tests.support.programs import chromium_program, free_port
from tests.support.server import environment
from tests.support.waiting import eventually

PICTURES = "{ styles { backs { imageUrl } decks { faces { imageUrl } } } }"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("site"), free_port()
    (folder / "mysite.py").write_text(block("sites.md", "python", "create_app()"))
    command = shlex.split(block("sites.md", "sh", "uvicorn").replace("8000", str(port)))
    settings = environment(BOT_DELAY_SECONDS=0, RATE_LIMITS="off")
    with subprocess.Popen([sys.executable, "-m", *command], cwd=folder, env=settings) as process:
        try:
            yield f"http://127.0.0.1:{port}/games/durak"
        finally:
            process.terminate()


@pytest.fixture
async def anyone(site):
    async with visitor(site) as client:

        async def is_ready():
            with suppress(httpx.TransportError):
                return (await client.http.get(f"{site}/readyz")).is_success

        await eventually(is_ready)
        yield client


async def test_a_game_against_the_strong_bot_is_played_over_a_socket_under_the_prefix(anyone):
    ann = await anyone.guest("Ann")
    table = await ann.do("tableCreate", name="Mounted", maxPlayers=2, deckSize=24)
    await ann.do("botAdd", tableId=table["id"], level="STRONG")

    updates = await play_seat(ann, table["id"])

    assert updates[-1]["events"][-1]["__typename"] == "GameEnded"


async def test_pictures_have_the_prefix_on_both_transports_and_load(anyone):
    styles = (await anyone.query(PICTURES))["styles"]
    async with anyone.socket() as socket:
        assert (await socket.query(PICTURES))["styles"] == styles

    for picture in (styles["backs"][0], *(deck["faces"][0] for deck in styles["decks"])):
        assert picture["imageUrl"].startswith(f"{anyone.url}/art/")
        assert (await anyone.http.get(picture["imageUrl"])).headers["content-type"].startswith("image/svg")


@pytest.mark.node
async def test_the_embedding_script_is_under_the_prefix_and_is_sent_again_only_if_it_has_changed(anyone):
    script = await anyone.http.get(f"{anyone.url}/embed.js")
    again = await anyone.http.get(script.url, headers={"If-None-Match": script.headers["etag"]})

    assert script.headers["content-type"].startswith("text/javascript")
    assert (script.headers["cache-control"], again.status_code) == ("no-cache", 304)


@pytest.mark.chromium
async def test_the_client_and_graphiql_work_in_a_browser_and_stay_under_the_prefix(anyone):
    responses = []
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_program())
        page = await browser.new_page(locale="en-GB")
        page.set_default_timeout(60_000)
        page.on("response", responses.append)
        await (await anyone.guest("Ann")).do("tableCreate", name="Under a prefix")

        # As a person would type it, with no slash at the end.
        await page.goto(anyone.url)
        await page.get_by_text("Under a prefix").first.wait_for()
        await page.goto(f"{anyone.url}/graphql")
        async with page.expect_response(lambda response: "guestSignIn(" in (response.request.post_data or "")) as sent:
            await page.get_by_text("guestSignIn").first.wait_for()
            await page.get_by_role("button", name="Run operation").click()
        reply = await (await sent.value).json()
        await browser.close()

    assert reply["data"]["guestSignIn"]["token"]
    fetched = [response for response in responses if response.url.startswith("http")]
    assert [each.url for each in fetched if each.status >= 400 or not each.url.startswith(anyone.url)] == []
