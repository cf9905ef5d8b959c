"""`examples/site` as its README starts it, from the invitation to the report."""

import asyncio
import sys
from contextlib import asynccontextmanager, suppress

import httpx
import pytest
from playwright.async_api import expect

from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import Visitor, play_on
from tests.support.programs import free_port
from tests.support.server import ROOT, environment, running_server
from tests.support.site import SITE_SETTINGS, WEBHOOK_SECRET
from tests.support.waiting import eventually

pytestmark = CHROMIUM


@asynccontextmanager
async def site_and_game(folder):
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    settings = {**SITE_SETTINGS, "WEBHOOK_SECRET": WEBHOOK_SECRET, "WEBHOOK_URL": f"{url}/webhook"}
    settings["ALLOWED_ORIGINS"] = url
    async with running_server(folder, MOVE_SECONDS=200, ADD_SECONDS=200, OFFLINE_SECONDS=1, **settings) as game:
        command = ["-m", "uvicorn", "--app-dir", "examples/site", "backend:site", "--port", str(port)]
        site = await asyncio.create_subprocess_exec(
            sys.executable, *command, "--log-level", "warning", cwd=ROOT, env=environment(URL=game.url, **settings)
        )
        try:
            async with httpx.AsyncClient(trust_env=False) as http:

                async def answer_to_a_forgery():
                    with suppress(httpx.TransportError):
                        return (await http.post(f"{url}/webhook", json={"type": "invited"})).status_code

                assert await eventually(answer_to_a_forgery) == 401
            yield url, game.url
        finally:
            site.kill()
            await site.wait()


def chat_line(visitor, text):
    return visitor.page.get_by_role("listitem").filter(has_text=text)


async def open_table(visitor, text):
    """Gives a visitor of the frame."""
    await chat_line(visitor, text).get_by_role("button").click()
    await expect(visitor.page.frame_locator("iframe").locator(".board")).to_be_visible()
    return Visitor(visitor.page.main_frame.child_frames[0], visitor.page.url)


async def deal_from_the_chat(visit, site, game):
    """Gives the visitors of the site's two pages, and of the frames in them."""

    async def allow_the_game(visitor):
        visitor.allow(game)

    pages = [await visit(f"{site}/{user}/", size=(460, 1000), prepare=allow_the_game) for user in ("anna", "boris")]
    await pages[0].press("Play Durak")
    players = [await open_table(page, "A game of Durak is waiting") for page in pages]
    for player in players:
        await player.press("Accept")
    for player in players:
        await expect(player.hand).to_have_count(6)
        await player.catch_up(await players[0].version())
    return pages, players


async def test_two_users_start_a_game_from_a_chat_and_the_site_shows_its_end_and_the_league(tmp_path, keep, visit):
    pages, (anna, _) = await deal_from_the_chat(visit, *await keep(site_and_game(tmp_path)))
    await expect(pages[int(not await anna.has_turn())].page.get_by_role("status")).to_have_text("Your turn")

    await anna.press("Leave the table", "Leave and lose")

    await expect(chat_line(pages[1], "The game is over")).to_be_visible()
    await pages[1].follow("League table")
    table = "1. Boris. Points: 50. Games: 1. 2. Anna. Points: 0. Games: 1."
    await expect(pages[1].page.locator("body")).to_have_text(table)


@pytest.mark.slow
async def test_two_users_play_from_a_chat_and_the_site_follows_and_moderates(tmp_path, keep, visit):
    pages, players = await deal_from_the_chat(visit, *await keep(site_and_game(tmp_path)))

    away = int(await players[1].has_turn())
    await pages[away].page.reload()
    await expect(chat_line(pages[away], "It is your turn")).to_be_visible()
    await expect(chat_line(pages[1 - away], "It is your turn")).to_have_count(0)
    players[away] = await open_table(pages[away], "It is your turn")
    await play_on(*players)

    anna, boris = players
    await expect(chat_line(pages[1], "The game is over")).to_be_visible()
    has_lost = "Anna" in await chat_line(pages[1], "The game is over").inner_text()
    assert has_lost == ("You are the durak" in await anna.results.inner_text())

    for player in players:
        await player.page.locator("#chat-button").click()
    await boris.say("Only a fool plays like that")
    await anna.press("Report this message from Boris")
    await anna.fill("What is wrong?", "Rude")
    await anna.press("Send the report")
    for player in players:
        await expect(player.page.get_by_text("Only a fool")).to_have_count(0)

    await pages[0].follow("My profile")
    await expect(pages[0].page.locator("body")).to_have_text(f"Anna. Games: 1. The durak in: {has_lost:d}.")
