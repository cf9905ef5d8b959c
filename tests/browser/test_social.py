import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible
from tests.browser.shared_loop import CHROMIUM
from tests.browser.site import silence
from tests.browser.staging import waiting_room

pytestmark = CHROMIUM

MARKUP = "<img src=x onerror=alert(1)>"
IS_PLAYING = "() => document.querySelector('audio').currentTime > 0"


async def stop_timers(page):
    await page.clock.install()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 60"))


async def add_track(visitor, title, url):
    await visitor.fill("Title", title)
    await visitor.fill("Address", url)
    await visitor.press("Add the link")


async def test_markup_in_names_messages_and_titles_is_shown_as_text(server, site, visit):
    anna, watcher = await visit(server.url), await visit(server.url)
    await anna.create_room(f"<b>{MARKUP}</b>", as_newcomer=MARKUP)
    await expect(anna.page.locator(".seat-name").first).to_have_text(MARKUP)
    await expect(watcher.page.locator(".table-card h3")).to_have_text(f"<b>{MARKUP}</b>")
    await anna.press("Table chat")
    await anna.say(MARKUP)
    await expect(anna.page.locator(".bubble > p")).to_have_text(MARKUP)
    await anna.press("Music at the table")
    await anna.choose("My music")
    await add_track(anna, MARKUP, f"{site.url}/stream")
    await expect(anna.page.locator(".tune")).to_have_text(MARKUP)

    for visitor in (anna, watcher):
        await expect(visitor.page.locator("img[src=x], b")).to_have_count(0)


async def test_a_javascript_track_is_refused(server, visit):
    anna = await visit(server.url)
    await anna.press("Music at the table")
    await anna.choose("My music")
    await add_track(anna, "Trap", "javascript:alert(1)")
    await anna.give_name("Anna")

    await expect(anna.toast).to_contain_text("http")
    await expect(anna.page.locator(".tune")).to_have_count(0)


async def test_a_dead_stream_gives_a_message(server, site, visit):
    anna = await visit(server.url)
    anna.allow(site.url)
    await anna.press("Music at the table", "Dead air")

    await expect(anna.toast).to_contain_text("“Dead air” cannot be played")
    await expect(anna.button("Dead air")).to_have_attribute("aria-pressed", "false")


async def test_a_file_from_the_device_is_kept_in_the_browser_until_removed(server, visit):
    anna = await visit(server.url)
    await anna.press("Music at the table")
    await anna.choose("My music")
    file = {"name": "Lullaby.wav", "mimeType": "audio/wav", "buffer": silence(20)}
    await anna.page.get_by_label("Add files from this device").set_input_files(file)
    await expect(anna.button("Lullaby")).to_be_visible()

    await anna.page.reload()
    await anna.press("Music at the table")
    await anna.choose("My music")
    await anna.press("Lullaby")
    await anna.page.wait_for_function(IS_PLAYING)
    await assert_accessible(anna.page)

    await anna.press("Remove Lullaby")
    await expect(anna.page.locator(".tune")).to_have_count(0)
    assert not await anna.page.evaluate(IS_PLAYING)


async def test_gifts_that_come_together_pop_up_in_turn_even_with_reduced_motion(tmp_path, keep, visit):
    room = await keep(waiting_room(tmp_path))
    boris = await visit(room.table_url, token=room.boris.token)
    await expect(boris.seat("Anna")).to_be_visible()
    await stop_timers(boris.page)

    for gift_id in ("pizza", "hot-beverage"):
        table = await room.anna.do("giftSend", tableId=room.table_id, toUserId=room.boris.id, giftId=gift_id)
    await expect(boris.page.locator(".board")).to_have_attribute("data-version", str(table["version"]))

    for name in ("Pizza", "Coffee"):
        await expect(boris.page.locator(".gift-pop").get_by_alt_text(name)).to_be_visible()
        await boris.page.clock.run_for(4000)
    await expect(boris.page.locator(".gift-pop")).to_have_count(0)


async def test_times_up_goes_with_the_next_move(practice):
    scene = await practice("7C 7D 7S", "8C 9C 10C")
    anna = await scene.visit()
    defender = anna.seat(scene.name(1))
    await expect(defender).to_be_visible()
    await stop_timers(anna.page)

    await scene.play("0 ATTACK 7C", "TIMEOUT")
    await expect(defender.locator(".seat-remark")).to_have_text("Time’s up")
    await scene.play("0 ATTACK 7D")
    await expect(defender.locator(".seat-remark")).to_have_text("I'll take")


async def test_every_picture_of_every_style_and_gift_loads(server, visit):
    anna = await visit(server.url)
    query = """{
        styles { decks { faces { imageUrl } } backs { imageUrl } }
        giftSections { gifts { imageUrl } }
    }"""
    reply = await anna.page.request.post(f"{server.url}/graphql", data={"query": query})
    urls = re.findall(r'"imageUrl": ?"(.+?)"', await reply.text())

    load = "src => Object.assign(new Image(), { src }).decode().then(() => [], () => [src])"
    broken = await anna.page.evaluate(f"async urls => (await Promise.all(urls.map({load}))).flat()", urls)
    assert (len(urls), broken) == (3 * 52 + 11 + 100, [])


@pytest.mark.slow
async def test_a_long_chat_is_read_page_by_page(server, visit):
    anna = await visit(server.url)
    await anna.create_room("Chatty", as_newcomer="Anna")
    await anna.press("Table chat")
    lines = [f"Line {number}" for number in range(1, 54)]
    for line in lines:
        await anna.fill("Message", line)
        await anna.page.keyboard.press("Enter")
        await expect(anna.page.locator(".bubble > p").last).to_have_text(line)

    reader = await visit(anna.page.url)
    await reader.press("Table chat")
    await expect(reader.page.locator(".bubble > p")).to_have_text(lines[3:])
    await reader.press("Earlier messages")
    await expect(reader.page.locator(".bubble > p")).to_have_text(lines)
    await expect(reader.button("Earlier messages")).to_have_count(0)
