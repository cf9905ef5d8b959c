"""The light and dark schemes, and a host page's colours."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_readable
from tests.browser.shared_loop import CHROMIUM
from tests.browser.staging import fullest_table, staged
from tests.browser.visitor import UPRIGHT
from tests.support.playing import dealt_table, won_by_forfeit
from tests.support.reviews import lost_by_a_blunder

pytestmark = CHROMIUM

PAGE_COLORS = {"dark": "#0b1220", "light": "#f5f1e8"}


async def assert_scheme(page, scheme):
    await expect(page.locator("html")).to_have_css("color-scheme", scheme)
    await expect(page.locator("body")).to_have_css("--page", PAGE_COLORS[scheme])
    await expect(page.locator("meta[name=theme-color]")).to_have_attribute("content", PAGE_COLORS[scheme])


async def test_the_chosen_scheme_is_there_before_the_app_loads_and_a_hosts_is_not_saved(api, visit):
    anna = await visit(f"{api.url}/#/settings", color_scheme="light")
    await assert_scheme(anna.page, "dark")
    await anna.choose("Light")
    await assert_scheme(anna.page, "light")

    await anna.page.goto(f"{api.url}/?scheme=dark#/settings")
    await expect(anna.page.get_by_role("heading", name="Appearance")).to_be_visible()
    await assert_scheme(anna.page, "dark")
    await expect(anna.page.get_by_role("radio", name="Light")).to_have_count(0)

    await anna.page.route("**/assets/*.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    await anna.page.goto(api.url)
    await expect(anna.page.locator("#root")).to_be_empty()
    await assert_scheme(anna.page, "light")


async def tour(api, visit, scheme, look):
    """Awaits `look(page)` on every screen, and on dialogs that have every kind of control between them."""
    plot = await lost_by_a_blunder(api)
    person, other = plot.loser, await api.guest("Boris")
    await person.do("tableLeave", tableId=plot.table_id)
    await won_by_forfeit(api, person, other)
    await (await api.guest("Clara")).do("tableCreate", name="Open", maxPlayers=6)
    anna = await visit(f"{api.url}/?scheme={scheme}", token=person.token, size=UPRIGHT)

    async def see(sign, route=None):
        if route:
            await anna.page.evaluate("route => { location.hash = route }", route)
        await expect(anna.page.locator(sign).first).to_be_visible()
        await look(anna.page)

    async def open_and_see(opener, sign):
        await anna.press(opener)
        await see(sign)
        await anna.page.keyboard.press("Escape")
        await expect(anna.page.get_by_role("dialog")).to_have_count(0)

    await see(".table-card")
    await open_and_see("Create room", ".room-form")
    await see(".lesson", "/rules")
    await see(".past-games a", "/history")
    await see(".leaderboard", "/leaderboard")
    await see(".decks", "/settings")
    await see(".chances", f"/review/{plot.game_id}")
    await open_and_see("Check this deal", ".verdict")

    await person.do("tableLeave", tableId=(await person.query("{ viewer { table { id } } }"))["viewer"]["table"]["id"])
    table_id = await dealt_table([person, other], maxPlayers=3)
    await see(".waiting", f"/table/{table_id}")
    await open_and_see("Gifts", ".gifts button")
    await open_and_see("Music at the table", ".now-playing")
    for player in (other, person):
        await player.do("messageSend", tableId=table_id, text="Good luck")
    await open_and_see(re.compile("Table chat"), "[data-own=true] > .bubble")
    dana = await api.guest("Dana")
    await dana.do("tableJoin", tableId=table_id)
    await see(".hand > button")
    await see(".game-call", "/history")
    await see(".hand > button", f"/table/{table_id}")
    for player in (other, dana):
        await player.do("tableLeave", tableId=table_id)
    await see(".results")


@pytest.mark.slow
@pytest.mark.usefixtures("eager_workers")
@pytest.mark.parametrize("scheme", PAGE_COLORS)
async def test_every_screen_is_readable(api, visit, scheme):
    await tour(api, visit, scheme, assert_readable)


HOST_THEMES = [
    {"scheme": "light", "accent": "white", "felt": "#fdfdf5"},
    {"scheme": "light", "accent": "rgb(0 90 255 / 0.3)", "felt": "black"},
    {"scheme": "light", "accent": "#6c3ce9", "felt": "rgb(0 120 80 / 0.25)"},
    {"scheme": "dark", "accent": "black", "felt": "white"},
    {"scheme": "dark", "accent": "oklch(0.6 0.3 20)", "felt": "#777"},
    {"scheme": "dark", "accent": "transparent", "felt": "transparent"},
]


@pytest.mark.slow
async def test_text_is_readable_in_any_colors_of_a_host_and_they_can_be_taken_back(tmp_path, keep, site, visit):
    stage = await keep(staged(tmp_path, fullest_table(), ALLOWED_ORIGINS=site.url))
    site.page = f"""<!doctype html><link rel="icon" href="data:,"><body style="margin: 0">
        <iframe src="{stage.table_url}" style="display: block; width: 100vw; height: 100vh; border: 0"></iframe>"""

    async def allow_the_game(visitor):
        visitor.allow(stage.server.url)

    host = await visit(site.url, prepare=allow_the_game)
    frame = host.page.frames[1]
    html = frame.locator("html")
    await expect(frame.locator(".bout")).to_be_attached()

    async def configure(theme):
        before = await html.get_attribute("style")
        await host.page.evaluate("theme => frames[0].postMessage({ type: 'durak:configure', theme }, '*')", theme)
        await expect(html).not_to_have_attribute("style", before)

    for theme in HOST_THEMES:
        await configure(theme)
        await assert_scheme(frame, theme["scheme"])
        for route, sign in (("/", ".table-card"), (f"/table/{stage.table_id}", ".bout [data-card]")):
            await frame.evaluate("route => { location.hash = route }", route)
            await expect(frame.locator(sign).first).to_be_visible()
            await assert_readable(frame)

    await configure(None)
    await expect(html).to_have_css("--accent", "#f3c969")
    await expect(html).to_have_css("--felt", "#1d4e89")
