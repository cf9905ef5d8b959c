import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible, assert_table_fits, cut_off, hidden_things
from tests.browser.shared_loop import CHROMIUM
from tests.browser.staging import fullest_table, staged
from tests.browser.visitor import DESKTOP, SIDEWAYS, UPRIGHT
from tests.support.playing import dealt_table

pytestmark = CHROMIUM

SIZES = {"upright": UPRIGHT, "sideways": SIDEWAYS, "tablet": (768, 1024), "desktop": DESKTOP}


@pytest.mark.parametrize("locale", [pytest.param("en-GB", marks=pytest.mark.slow), "ru-RU"])
async def test_the_fullest_table_fits_every_screen(tmp_path, visit, locale):
    async with staged(tmp_path, fullest_table(), gift_id="pizza") as stage:
        player = await visit(stage.table_url, token=stage.tokens[0], locale=locale)
        spectator = await visit(stage.table_url, locale=locale)
        await expect(player.hand).to_have_count(30)
        for visitor in (player, spectator):
            await expect(visitor.on_table).to_have_count(11)
            for width, height in SIZES.values():
                await visitor.page.set_viewport_size({"width": width, "height": height})
                await assert_table_fits(visitor.page)
            await visitor.page.close()


@pytest.mark.slow
async def test_names_rules_and_gift_sections_are_whole_in_a_team_game_of_six(api, visit):
    names = ["Анна", "Дмитрий", "Наталья", "Максим", "Светлана", "Александра"]
    players = [await api.guest(name) for name in names]
    table_id = await dealt_table(players, teams=True, adders="NEIGHBOURS")
    anna = await visit(f"{api.url}/#/table/{table_id}", token=players[0].token, size=UPRIGHT, locale="ru-RU")
    await expect(anna.page.locator(".seat-name")).to_have_text(names)
    await expect(anna.page.locator(".rules-line")).to_have_text("Подкидывают соседи · Команды")

    for width, height in (SIDEWAYS, UPRIGHT, (320, 568)):
        await anna.page.set_viewport_size({"width": width, "height": height})
        assert await hidden_things(anna.page) == []
        assert await cut_off(anna.page.locator(".seat-name")) == []

    await anna.press("Подарки")
    sections = anna.page.locator(".sections input")
    await expect(sections).to_have_count(10)
    for width in (320, 360):
        await anna.page.set_viewport_size({"width": width, "height": 568})
        for section in await sections.all():
            await section.dispatch_event("click")
            await expect(section).to_be_checked()
            assert await cut_off(anna.page.locator(".sections > .option, .gifts > li, .modal-body")) == []


async def test_the_inspection_notices_a_covered_index(tmp_path, visit):
    async with staged(tmp_path, fullest_table()) as stage:
        player = await visit(stage.table_url, token=stage.tokens[0], size=UPRIGHT)
        await player.card("7C").evaluate("card => { card.style.marginLeft = '-14px' }")

        [hidden] = await hidden_things(player.page)
        assert 'data-card="6C"' in hidden
        await player.page.close()


@pytest.mark.parametrize(
    "size", ["upright", *(pytest.param(name, marks=pytest.mark.slow) for name in ("sideways", "desktop"))]
)
async def test_every_screen_and_dialog_is_accessible(server, visit, size):
    anna = await visit(server.url, size=SIZES[size])

    async def inspect(opener, sign):
        await anna.press(opener)
        await expect(anna.page.get_by_text(sign, exact=True).last).to_be_visible()
        await assert_accessible(anna.page)
        await anna.page.keyboard.press("Escape")
        await expect(anna.page.get_by_role("dialog")).to_have_count(0)

    await inspect("Sign in", "Your name")
    await inspect("Create room", "52 cards")
    await inspect("Play with bots", "52 cards")
    await anna.create_room("Friday night", "6", as_newcomer="Anna")
    for seated in range(2, 6):
        await anna.press("Add a bot", "Add")
        await expect(anna.page.get_by_text(f"{seated} of 6 seats taken")).to_be_visible()
    await expect(anna.page.get_by_role("dialog")).to_have_count(0)
    await assert_table_fits(anna.page)
    await inspect("Gifts", "Coffee")
    await inspect("Music at the table", "Local FM")
    await inspect("Table style", "Graphite")
    await inspect("Table chat", "No messages yet.")

    await anna.press("To the lobby")
    await expect(anna.page.locator(".table-card")).to_be_visible()
    await assert_accessible(anna.page)
    await anna.follow("Settings")
    await expect(anna.page.get_by_role("heading", name="Cards in games")).to_be_visible()
    await assert_accessible(anna.page)
