import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible
from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import UPRIGHT
from tests.support.client import move_input

pytestmark = CHROMIUM

# Presses the button in the very task in which the page first shows it.
PRESS_ON_SIGHT = """() => new MutationObserver((_, observer) => {
    const button = document.querySelector(".table-card .primary");
    if (!button) return;
    observer.disconnect();
    button.click();
}).observe(document.body, { childList: true, subtree: true })"""
IS_IN_SIGHT = """element => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return [top + 2, bottom - 2].every((y) => element.contains(document.elementFromPoint((left + right) / 2, y)));
}"""


async def open_tables(api, names, **rules):
    hosts = await api.guests(len(names))
    tables = [await host.do("tableCreate", name=name, **rules) for host, name in zip(hosts, names, strict=True)]
    return hosts, [table["id"] for table in tables]


async def test_cards_keep_their_places_under_the_pointer_and_are_sorted_once_it_has_gone(api, visit):
    hosts, ids = await open_tables(api, ["First", "Second", "Third", "Fourth"], maxPlayers=2)
    anna = await visit(api.url, token=(await api.guest("Anna")).token, prepare=lambda it: it.page.clock.install())
    names = anna.page.locator(".table-card h3")
    await anna.button("Take a seat").nth(2).hover()

    await hosts[0].do("tableLeave", tableId=ids[0])
    await hosts[1].do("botAdd", tableId=ids[1])
    await open_tables(api, ["Fifth"])
    await expect(names).to_have_count(5)
    await anna.page.clock.fast_forward(10_000)
    await expect(names).to_have_text(["First", "Second", "Third", "Fourth", "Fifth"])
    await expect(anna.page.locator(".table-card:hover h3")).to_have_text("Third")
    await expect(anna.page.locator(".table-card").first).to_contain_text("No longer listed")
    await assert_accessible(anna.page)

    await anna.page.mouse.move(0, 0)
    await anna.page.clock.fast_forward(10_000)
    await expect(names).to_have_text(["Third", "Fourth", "Fifth", "Second"])


async def test_a_press_on_a_card_that_has_only_just_come_takes_no_seat(api, visit):
    anna = await visit(api.url)
    await expect(anna.page.get_by_text("No open tables yet")).to_be_visible()
    await anna.page.evaluate(PRESS_ON_SIGHT)
    await open_tables(api, ["Sudden"])

    await expect(anna.button("Take a seat")).to_be_enabled()
    await expect(anna.dialog).to_have_count(0)
    await anna.press("Take a seat")
    await expect(anna.dialog).to_contain_text("What shall we call you?")


async def test_no_new_seat_closes_a_waiting_hosts_table_without_asking(api, visit):
    await open_tables(api, ["Elsewhere"])
    host = await api.guest("Anna")
    table_id = (await host.do("tableCreate", name="Mine"))["id"]
    anna = await visit(api.url, token=host.token)

    for steps in (["Take a seat"], ["Create room", "Create"], ["Play with bots", "Deal the cards"]):
        await anna.press(*steps)
        await expect(anna.dialog).to_contain_text("Nobody else is at “Mine”, so it will close")
        await anna.press("Cancel")
        await anna.page.keyboard.press("Escape")
        assert (await api.table(table_id))["status"] == "WAITING"

    await anna.press("Play with bots", "Deal the cards", "Leave it")
    await expect(anna.hand).to_have_count(6)
    assert (await api.table(table_id))["status"] == "CLOSED"

    await anna.press("To the lobby")
    await anna.follow("Settings")
    await anna.choose("Русский")
    await anna.follow("Вернуться")
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("Игра с ботами")
    [bot_name] = set(await anna.page.locator(".seat-name").all_text_contents()) - {"Anna"}
    assert not bot_name.isascii()


@pytest.mark.slow
async def test_the_lobby_goes_past_a_hundred_tables_and_back_returns_to_the_same_place(api, visit):
    names = [f"Table {number}" for number in range(103)]
    await open_tables(api, names, variant="TRANSFER")
    await open_tables(api, ["Classic"])
    anna = await visit(api.url)
    cards = anna.page.locator(".table-card")
    await anna.choose("Transfer")
    for count in (24, 48, 72, 96):
        await expect(cards).to_have_count(count)
        await anna.page.get_by_text("Show more").click()
    await expect(cards.locator("h3")).to_have_text(names)
    await expect(anna.page.get_by_text("Show more")).to_have_count(0)

    await cards.last.get_by_text("Watch").click()
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text(names[-1])
    await anna.page.go_back()
    await expect(cards).to_have_count(103)
    await expect(cards.last.get_by_text("Watch")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("locale", "opener"), [pytest.param("en-GB", "Create room", marks=pytest.mark.slow), ("ru-RU", "Создать стол")]
)
async def test_the_create_dialog_fits_a_short_phone_and_shows_the_names_limit(api, visit, locale, opener):
    anna = await visit(api.url, size=(375, 553), locale=locale)
    await anna.press(opener)
    await expect(anna.dialog.locator(".option:visible")).to_have_count(12)
    for control in await anna.dialog.locator(".toggle:visible, .primary").all():
        assert await control.evaluate(IS_IN_SIGHT)

    name = anna.dialog.get_by_role("textbox")
    for length, is_invalid in [(60, "false"), (61, "true")]:
        await name.fill("🂡" * length)
        await expect(name).to_have_accessible_description(f"{length} {'of' if locale == 'en-GB' else 'из'} 60")
        await expect(name).to_have_attribute("aria-invalid", is_invalid)


async def test_quick_game_follows_the_filter_and_someone_removed_is_told_why_they_cannot_sit(api, visit):
    [host], [table_id] = await open_tables(api, ["Strict"])
    player = await api.guest("Anna")
    await player.do("tableJoin", tableId=table_id)
    await host.do("playerRemove", tableId=table_id, userId=player.id)
    await open_tables(api, ["Welcoming"])
    anna = await visit(api.url, token=player.token)
    await anna.button("Take a seat").first.click()
    await expect(anna.toast).to_contain_text("removed")


async def test_quick_game_says_why_it_leads_back_to_ones_own_table(api, visit):
    [host], [table_id] = await open_tables(api, ["Mine"], maxPlayers=2)
    anna = await visit(api.url, token=host.token)
    await anna.press("Quick game")
    await expect(anna.toast).to_contain_text("You are already waiting at “Mine”")
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("Mine")

    await (await api.guest("Boris")).do("tableJoin", tableId=table_id)
    await expect(anna.hand).to_have_count(6)
    await anna.press("To the lobby", "Quick game")
    await expect(anna.toast).to_contain_text("You are still in this game")


async def test_someone_whose_table_fills_is_called_on_every_screen(api, visit):
    [host], [table_id] = await open_tables(api, ["Mine"], maxPlayers=2)
    _, [other_id] = await open_tables(api, ["Other"])
    anna = await visit(api.url, token=host.token, size=UPRIGHT)
    call = anna.page.get_by_role("alert")
    await anna.press("Create room")
    boris = await api.guest("Boris")
    game = (await boris.do("tableJoin", tableId=table_id))["game"]
    await expect(anna.dialog.get_by_role("alert")).to_contain_text("Mine")
    for move in game["viewer"]["legalMoves"][:1]:
        await boris.do("movePlay", tableId=table_id, **move_input(move))

    for route in ("history", f"table/{other_id}", f"embed/{other_id}"):
        await anna.page.goto(f"{api.url}/#/{route}")
        await expect(anna.dialog).to_have_count(0)
        await expect(call).to_contain_text("Your turn")
        await expect(anna.page).to_have_title(re.compile("● Your turn"))
    await assert_accessible(anna.page)
    await anna.follow("Return")
    await expect(anna.hand).to_have_count(6)
    await expect(call).to_have_count(0)
    assert anna.page.url.endswith(f"#/embed/{table_id}")


@pytest.mark.parametrize("api", [{"IDLE_SEAT_SECONDS": 4}], indirect=True)
async def test_an_open_lobby_keeps_the_seat_and_never_shows_one_at_a_closed_table(api, visit):
    host = await api.guest("Anna")
    anna = await visit(api.url, token=host.token)
    await expect(anna.whoami).to_contain_text("Anna")
    table_id = (await host.do("tableCreate", name="Mine"))["id"]
    _, [deserted_id] = await open_tables(api, ["Deserted"])

    async with api.watching(deserted_id) as updates:
        await updates.until(lambda update: update["table"]["status"] == "CLOSED")
    assert (await api.table(table_id))["status"] == "WAITING"
    await expect(anna.page.locator(".own-table")).to_contain_text("Mine")

    await host.do("tableLeave", tableId=table_id)
    await expect(anna.page.locator(".own-table")).to_have_count(0)
