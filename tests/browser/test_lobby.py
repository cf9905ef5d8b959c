import json
import re

from playwright.async_api import expect

from tests.browser.inspection import assert_table_fits
from tests.browser.mounting import mounted_game
from tests.browser.shared_loop import CHROMIUM

pytestmark = CHROMIUM

SIZE_OF = """async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    return `${image.naturalWidth}x${image.naturalHeight}`;
}"""


async def test_a_newcomer_is_playing_a_bot_after_three_clicks_even_under_a_path_prefix(tmp_path, visit):
    async with mounted_game(tmp_path) as url:
        anna = await visit(url)
        await anna.press("Play with bots", "Deal the cards", "Continue")

        await expect(anna.hand).to_have_count(6)
        await assert_table_fits(anna.page)
        await anna.page.close()


async def test_chromium_reads_the_manifest_and_loads_its_icons_under_a_path_prefix(tmp_path, visit):
    async with mounted_game(tmp_path) as url:
        anna = await visit(f"{url}/#/rules")
        devtools = await anna.page.context.new_cdp_session(anna.page)
        report = await devtools.send("Page.getAppManifest")
        manifest, icons = report["manifest"], json.loads(report["data"])["icons"]
        touch_icon = await anna.page.locator("link[rel=apple-touch-icon]").get_attribute("href")
        sizes = [await anna.page.evaluate(SIZE_OF, src) for src in [*(icon["src"] for icon in icons), touch_icon]]
        await anna.page.close()

    assert report["errors"] == []
    assert manifest["startUrl"] == manifest["scope"] == manifest["id"] == f"{url}/"
    assert (manifest["name"], manifest["display"]) == ("Durak Online", "kStandalone")
    assert sizes == [*(icon["sizes"] for icon in icons), "180x180"]
    assert {(icon["sizes"], icon.get("purpose", "any")) for icon in icons} == {
        ("192x192", "any"),
        ("512x512", "any"),
        ("512x512", "maskable"),
    }


async def test_table_cards_are_live_and_the_filters_choose_among_them(server, visit):
    watcher, anna, boris = [await visit(server.url) for _ in range(3)]
    cards = watcher.page.locator(".table-card")
    await expect(watcher.page.get_by_text("No open tables yet")).to_be_visible()

    await anna.create_room("Night owls", "Transfer", "52 cards", "3", "Neighbours", as_newcomer="Anna")
    await expect(cards).to_have_text(re.compile("Night owls2 free seatsTransfer52 cardsNeighbours add.*Anna"))
    await boris.press("Quick game")
    await boris.give_name("Boris")
    await expect(cards).to_have_text(re.compile("1 free seat.*Anna, Boris"))

    for choice, count in [("Classic", 0), ("Transfer", 1), ("Classic", 0), ("All tables", 1)]:
        await watcher.choose(choice)
        await expect(cards).to_have_count(count)

    await anna.press("Remove Boris", "Remove")
    await expect(boris.page.get_by_role("alert")).to_have_text("You were removed from this table.")


async def test_the_smallest_deck_offers_no_more_than_four_seats(server, visit):
    anna = await visit(server.url)
    await anna.press("Create room")
    await anna.choose("52 cards", "6", "24 cards")

    await expect(anna.dialog.get_by_role("radio", name="4", exact=True)).to_be_checked()
    await expect(anna.dialog.get_by_role("radio", name="5", exact=True)).to_be_disabled()


async def test_a_friend_joins_by_the_invitation_link_and_the_host_starts_early(server, visit):
    anna = await visit(server.url, permissions=["clipboard-read", "clipboard-write"])
    await anna.create_room("Just us", as_newcomer="Anna")
    await expect(anna.button("Start game")).to_be_disabled()
    await anna.press("Invitation link")
    await expect(anna.toast).to_have_text("The link is copied.")

    link = await anna.page.evaluate("navigator.clipboard.readText()")
    boris = await visit(link.replace("127.0.0.1", "durak.test"))
    steps_back = await boris.page.evaluate("history.length")
    await boris.press("Take a seat")
    await boris.give_name("Boris")
    await boris.press("Invitation link")
    await expect(boris.page.get_by_label("Copy this link")).to_have_value(boris.page.url)
    await anna.press("Start game")
    await expect(boris.hand).to_have_count(6)
    assert await boris.page.evaluate("history.length") == steps_back


async def test_taking_another_seat_in_the_middle_of_a_game_asks_first(server, visit):
    anna, boris = await visit(server.url), await visit(server.url)
    await boris.create_room("Elsewhere", as_newcomer="Boris")
    await anna.press("Play with bots", "Deal the cards", "Continue")
    await expect(anna.hand).to_have_count(6)

    await anna.press("To the lobby", "Take a seat", "Cancel")
    await anna.follow("Return")
    await expect(anna.hand).to_have_count(6)

    await anna.press("To the lobby", "Take a seat", "Leave and lose")
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("Elsewhere")
    await expect(boris.page.get_by_text("2 of 4 seats taken")).to_be_visible()


async def test_a_link_to_nothing_says_so(server, visit):
    anna = await visit(f"{server.url}/#/table/nothing")
    await expect(anna.page.get_by_text("There is no such table")).to_be_visible()

    await anna.page.goto(f"{server.url}/#/replay/nothing")
    await expect(anna.page.get_by_text("There is no such finished game")).to_be_visible()


async def test_russian_covers_the_client_the_catalogues_and_refusals(server, visit):
    anna = await visit(f"{server.url}/#/settings")
    await anna.choose("Русский")
    await expect(anna.page.get_by_role("radio", name="Зелёный")).to_be_attached()
    await expect(anna.page.locator("html")).to_have_attribute("lang", "ru")

    await anna.press("Войти")
    await anna.fill("Ваше имя", "я" * 33)
    await anna.press("Продолжить")
    await expect(anna.page.get_by_role("alert")).to_have_text(re.compile("[а-я]{4}.* 32"))
