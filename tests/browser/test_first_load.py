"""What is fetched to open the lobby, and what happens when a later file is slow or gone."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser.shared_loop import CHROMIUM
from tests.browser.visitor import UPRIGHT
from tests.support.server import embedded_server

pytestmark = CHROMIUM

LOBBY_BYTES = 147_000
RUSSIAN = "**/assets/ru-*.js"
# Keeps in `headings` each heading that a page or frame shows, however briefly.
NOTE_HEADINGS = """window.headings = new Set();
new MutationObserver(() => document.querySelectorAll("h1").forEach((it) => headings.add(it.textContent)))
    .observe(document, { childList: true, characterData: true, subtree: true });"""


def gone(route):
    return route.fulfill(status=404)


@pytest.mark.parametrize(
    ("locale", "is_signed_in", "quick_game"),
    [
        pytest.param("en-GB", False, "Quick game", marks=pytest.mark.slow),
        pytest.param("en-GB", True, "Quick game", marks=pytest.mark.slow),
        pytest.param("ru-RU", False, "Быстрая игра", marks=pytest.mark.slow),
        ("ru-RU", True, "Быстрая игра"),
    ],
)
async def test_the_lobby_opens_within_its_budget_of_javascript(api, visit, locale, is_signed_in, quick_game):
    anna, boris = await api.guest("Anna"), await api.guest("Boris")
    await boris.do("tableCreate", name="Open to all")
    needed = []

    async def withhold_what_is_asked_for_after_the_first_paint(visitor):
        async def sort(route):
            if not await visitor.page.locator("#root > *").count():
                needed.append(route.request)
                await route.continue_()

        await visitor.page.route("**/*.js", sort)

    token = anna.token if is_signed_in else None
    visitor = await visit(api.url, token=token, locale=locale, prepare=withhold_what_is_asked_for_after_the_first_paint)
    await expect(visitor.button(quick_game)).to_be_visible()
    await expect(visitor.page.get_by_text("Open to all")).to_be_visible()
    if is_signed_in:
        await expect(visitor.whoami).to_contain_text("Anna")

    sizes = {request.url: (await request.sizes())["responseBodySize"] for request in needed}
    assert LOBBY_BYTES / 2 < sum(sizes.values()) <= LOBBY_BYTES, sizes


@pytest.mark.slow
async def test_the_table_is_fetched_ahead_and_opens_after_a_release_has_replaced_the_files(api, visit):
    anna = await visit(api.url, token=(await api.guest("Anna")).token)
    await expect(anna.button("Quick game")).to_be_visible()
    await anna.page.wait_for_load_state("networkidle")
    await anna.page.route("**/assets/*.js", gone)

    await anna.press("Quick game")

    await expect(anna.page.locator(".board")).to_be_visible()


@pytest.mark.slow
async def test_a_language_that_is_gone_says_so_and_a_reload_brings_it(api, visit):
    anna = await visit(f"{api.url}/#/settings", size=UPRIGHT)
    anna.expected_errors = "status of 404"
    heading = anna.page.get_by_role("heading", level=1)
    await anna.page.route(RUSSIAN, gone)

    await anna.choose("Русский")
    await expect(anna.toast).to_contain_text("Русский текст не загрузился")
    await expect(heading).to_have_text("Settings")

    await anna.page.reload()
    await expect(anna.page.get_by_role("main")).to_contain_text("Русский текст не загрузился")

    await anna.page.unroute(RUSSIAN)
    await anna.press("Обновить страницу")
    await expect(heading).to_have_text("Настройки")


@pytest.mark.slow
async def test_a_language_that_comes_late_does_not_replace_one_chosen_since(api, visit):
    anna = await visit(f"{api.url}/#/settings", prepare=lambda visitor: visitor.page.add_init_script(NOTE_HEADINGS))
    held = asyncio.Queue()
    await anna.page.route(RUSSIAN, lambda route: held.put_nowait(route))

    await anna.choose("Русский", "English")
    route = await held.get()
    await route.continue_()
    await anna.page.evaluate("url => import(url).then(() => new Promise(requestAnimationFrame))", route.request.url)

    assert await anna.page.evaluate("[...headings]") == ["Settings"]


@pytest.mark.slow
async def test_a_frame_fetches_only_the_language_of_its_element(keep, migrated_url, site, host):
    server = await keep(embedded_server(DATABASE_URL=migrated_url, ALLOWED_ORIGINS=site.url))
    body = """<script src="https://durak.example/embed.js"></script>
        <durak-table lobby language="ru-RU"></durak-table>"""
    page = (await host(server.url, body)).page
    await expect(page.frame_locator("iframe").get_by_role("button", name="Быстрая игра")).to_be_visible()

    fetched = await page.frames[1].evaluate("performance.getEntriesByType('resource').map(({ name }) => name).join()")
    assert "/assets/ru-" in fetched
    assert "/assets/en-" not in fetched
