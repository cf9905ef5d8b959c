"""`<durak-table>` and the messages behind it, on a page of another origin."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_table_fits
from tests.browser.mounting import mounted_game
from tests.browser.shared_loop import CHROMIUM
from tests.browser.site import silence
from tests.browser.staging import staged
from tests.browser.test_host_site import SECRET, token_for
from tests.browser.test_puzzles import failed_try, own_table
from tests.browser.visitor import REFUSED_REQUEST, Visitor
from tests.docs.pages import block
from tests.support.client import visitor as api_client
from tests.support.notation import position
from tests.support.practice import solve
from tests.support.server import embedded_server

pytestmark = CHROMIUM

LAST_CARDS = position(trump="H", hands=["7S", "6C 8D"], defender=1)
NO_TABLE = dict.fromkeys(["tableId", "status", "deadline", "gameId", "outcome"])
NO_TABLE |= {"isPractice": False, "isMyTurn": False, "unreadCount": 0}


async def player_in(page):
    """A visitor of the page's only frame."""
    await expect(page.frame_locator("iframe").locator("main")).to_be_attached()
    return Visitor(page.main_frame.child_frames[0], page.url)


async def set_attributes(element, **attributes):
    await element.evaluate(
        """(element, attributes) => Object.entries(attributes).forEach(([name, value]) =>
            value === null ? element.removeAttribute(name) : element.setAttribute(name, value))""",
        {name.replace("_", "-"): value for name, value in attributes.items()},
    )


async def state_when(page, condition):
    return await (await page.wait_for_function(f"states.slice(-1).find((state) => {condition})")).json_value()


async def test_the_manuals_light_russian_page_shows_whose_turn_it_is_outside_the_frame(tmp_path, keep, site, host):
    stage = await keep(staged(tmp_path, LAST_CARDS, ALLOWED_ORIGINS=site.url))
    boris = await keep(stage.client(1))
    body = block("sites.md", "html", "<durak-table").replace("TABLE_ID", stage.table_id)
    page = (await host(stage.server.url, body, stage.tokens[:1])).page
    anna = await player_in(page)

    await expect(page.locator("#turn")).to_have_text("Ваш ход")
    await expect(anna.page.locator("html")).to_have_attribute("lang", "ru")
    await expect(anna.page.locator("html")).to_have_css("color-scheme", "light")
    await assert_table_fits(anna.page)

    await boris.do("messageSend", tableId=stage.table_id, text="Ходи")
    game = (await boris.query(f'{{ table(id: "{stage.table_id}") {{ game {{ id deadline }} }} }}'))["table"]["game"]
    playing = NO_TABLE | {"tableId": stage.table_id, "status": "PLAYING", "gameId": game["id"], "unreadCount": 1}
    assert await state_when(page, "state.unreadCount") == playing | {"isMyTurn": True, "deadline": game["deadline"]}

    await anna.move()
    await expect(page.locator("#turn")).to_have_text("Ход соперника")
    await boris.do("movePlay", tableId=stage.table_id, kind="TAKE")
    assert await state_when(page, "state.status == 'FINISHED'") == playing | {"status": "FINISHED", "outcome": "OUT"}

    await anna.page.locator(".toolbar button").first.click()
    assert await state_when(page, "!state.tableId") == NO_TABLE


@pytest.mark.slow
async def test_attributes_hide_and_restyle_a_running_frame_and_save_nothing(tmp_path, keep, site, host):
    stage = await keep(staged(tmp_path, LAST_CARDS, gift_id="pizza", ALLOWED_ORIGINS=site.url))
    boris = await keep(stage.client(1))
    body = f"""<script src="https://durak.example/embed.js"></script>
        <durak-table table-id="{stage.table_id}" token-url="/durak-token"></durak-table>"""
    page = (await host(stage.server.url, body, stage.tokens[:1], "durak:configure")).page
    anna, element = await player_in(page), page.locator("durak-table")
    root, log = anna.page.locator("html"), anna.page.get_by_role("log")
    extras = anna.button(re.compile("gift|chat|music|style", re.IGNORECASE)).or_(anna.page.locator(".seat-gift"))
    await expect(extras).to_have_count(7)
    await anna.press("Table chat", "Music at the table")
    await anna.choose("My music")
    song = {"name": "song.wav", "mimeType": "audio/wav", "buffer": silence(200)}
    await anna.page.get_by_label("Add files from this device").set_input_files([song])
    await anna.press("song")
    await anna.page.wait_for_function("!document.querySelector('audio').paused")
    saved = await anna.page.evaluate("({ ...localStorage })")

    await set_attributes(element, hide="gifts chat, music style")
    await expect(extras.or_(anna.dialog).or_(anna.page.get_by_label("Message"))).to_have_count(0)
    assert await anna.page.evaluate("document.querySelector('audio').paused")
    anna_id = (await boris.table(stage.table_id))["seats"][0]["user"]["id"]
    await boris.do("giftSend", tableId=stage.table_id, toUserId=anna_id, giftId="pizza")
    await boris.do("messageSend", tableId=stage.table_id, text="Hello")
    await state_when(page, "state.unreadCount")
    await expect(log).to_have_text("The cards are dealt.")
    await expect(anna.page.locator(".gift-pop, .giver")).to_have_count(0)

    felt = anna.page.locator(".felt")
    own_felt = await felt.evaluate("felt => getComputedStyle(felt).background")
    await set_attributes(element, language="ru", scheme="light", accent="navy", felt="rgb(1 2 3)")
    await expect(felt).not_to_have_css("background", own_felt)
    await expect(root).to_have_attribute("lang", "ru")
    themed = await root.get_attribute("style")
    for bad in ("nearly red", "red; top: 0", "url(/stream)", "var(--page)", "inherit", "currentColor"):
        async with page.expect_console_message(lambda message, bad=bad: bad in message.text) as logged:
            await set_attributes(element, felt=bad)
        assert "theme.felt must be a CSS colour" in (await logged.value).text
        assert await root.get_attribute("style") == themed
    assert await anna.page.evaluate("({ ...localStorage })") == saved

    await set_attributes(element, language=None, scheme=None, accent=None, felt=None, hide=None)
    await expect(log).to_contain_text("Boris: Hello")
    await expect(anna.button("Music at the table")).to_be_visible()
    await expect(root).to_have_css("color-scheme", "dark")
    await expect(felt).to_have_css("background", own_felt)


@pytest.mark.slow
async def test_two_elements_keep_apart_and_survive_being_moved_and_a_second_script(tmp_path, keep, site, host):
    stage = await keep(staged(tmp_path, LAST_CARDS, ALLOWED_ORIGINS=site.url))
    body = f"""<durak-table id="anna" table-id="{stage.table_id}" compact scheme="light"></durak-table>
        <durak-table id="boris" table-id="{stage.table_id}" token-url="/durak-token" lobby></durak-table>
        <script>anna.getToken = async () => "{stage.tokens[0]}"</script>
        <script src="https://durak.example/embed.js"></script><script src="https://durak.example/embed.js"></script>"""
    page = (await host(stage.server.url, body, stage.tokens[1:])).page
    anna, boris = [page.frame_locator(f"#{name} iframe") for name in ("anna", "boris")]
    await expect(anna.locator(".hand > button")).to_have_count(1)
    await page.wait_for_function("anna.state.isMyTurn && boris.state.status && !boris.state.isMyTurn")
    # A frame that is out of sight tells its state, but the browser does not lay it out.
    await page.locator("#boris").scroll_into_view_if_needed()
    await expect(boris.locator(".hand > button")).to_have_count(2)
    await expect(boris.locator("html")).to_have_css("color-scheme", "dark")
    await expect(anna.get_by_role("button", name="To the lobby")).to_have_count(0)

    steps = await page.evaluate("history.length")
    await boris.locator("body").evaluate("body => { body.dataset.kept = true }")
    await set_attributes(page.locator("#boris"), scheme="light", table_id=None)
    await expect(boris.locator("body[data-kept] .whoami")).to_contain_text("Boris")
    assert await page.evaluate("history.length") == steps

    assert await page.evaluate("document.body.append(anna), anna.state") == NO_TABLE
    await page.wait_for_function("anna.state.isMyTurn")

    # The slow answer for the user before must not undo the sign-out.
    await boris.locator("body").evaluate("""() => {
        window.tokens = [];
        addEventListener("message", ({ data }) => data.type === "durak:token" && tokens.push(data.token));
    }""")
    await page.evaluate(
        """async (token) => {
        let answer;
        boris.getToken = () => new Promise((done) => (answer = done));
        boris.getToken = () => null;
        boris.refreshToken();
        await new Promise((done) => setTimeout(done));
        answer(token);
    }""",
        stage.tokens[1],
    )
    await expect(boris.get_by_role("banner").get_by_role("button", name="Sign in")).to_be_visible()
    await set_attributes(page.locator("#boris"), language="ru")
    await expect(boris.locator("html")).to_have_attribute("lang", "ru")
    assert await boris.locator("body").evaluate("() => tokens") == [None]

    await page.evaluate("anna.removeAttribute('table-id'), boris.remove()")
    await expect(page.locator("iframe")).to_have_count(0)


@pytest.mark.slow
async def test_the_element_renews_tokens_through_failures_for_a_game_under_a_prefix(tmp_path, keep, site, host):
    url = await keep(mounted_game(tmp_path, allowed_origins=[site.url], jwt_secret=SECRET))
    body = """<script src="https://durak.example/embed.js"></script>
        <durak-table lobby token-url="/durak-token"></durak-table>"""
    tokens = [503, token_for("Stale", seconds_left=-600), token_for("Anna")]
    page = (await host(url, body, tokens, f"{REFUSED_REQUEST}|status of 503|answered with status 503")).page

    await expect((await player_in(page)).whoami).to_contain_text("Anna")


@pytest.mark.slow
async def test_a_compact_puzzle_is_tried_again_in_place_and_reports_no_outcome(tmp_path, keep, site, host):
    settings = {"DATABASE_URL": f"sqlite:///{tmp_path / 'durak.db'}", "BOT_DELAY_SECONDS": 0}
    server = await keep(embedded_server(ALLOWED_ORIGINS=site.url, **settings))
    user = await failed_try(await keep(api_client(server.url)))
    first = (await own_table(user))["id"]
    body = f"""<script src="https://durak.example/embed.js"></script>
        <durak-table table-id="{first}" token-url="/durak-token" compact></durak-table>"""
    page = (await host(server.url, body, [user.token])).page
    anna = await player_in(page)

    await anna.press("Try again")
    second = (await state_when(page, f"state.isMyTurn && state.tableId != '{first}'"))["tableId"]
    assert anna.page.url.endswith(f"#/embed/{second}")
    await solve(user, await user.table(second), server)

    state = await state_when(page, "state.status == 'FINISHED'")
    assert (state["isPractice"], state["outcome"]) == (True, None)
    await expect(anna.page.get_by_role("heading", level=2)).to_have_text("Solved!")
    await expect(anna.page.locator(".puzzle-end :is(a, button)")).to_have_count(0)


async def test_a_frame_tells_its_state_only_once_the_parent_has_configured_it(tmp_path, keep, site, host):
    stage = await keep(staged(tmp_path, LAST_CARDS, ALLOWED_ORIGINS=site.url))
    body = f"""<iframe src="{stage.table_url}" width="340" height="460"></iframe><iframe></iframe><script>
        const heard = [];
        addEventListener("message", ({{ data }}) => heard.push(data.type ?? data));
        </script>"""
    page = (await host(stage.server.url, body)).page
    await expect(page.locator("iframe").first.content_frame.locator(".board")).to_be_visible()
    game, other = page.main_frame.child_frames
    # Messages keep their order, so a state that was posted would come before the echo.
    await game.evaluate("addEventListener('message', () => setTimeout(() => parent.postMessage('echo', '*')))")

    await other.evaluate("parent.frames[0].postMessage({ type: 'durak:configure', language: 'ru' }, '*')")
    await page.evaluate("frames[0].postMessage({ type: 'durak:token', token: null }, '*')")
    await page.wait_for_function("heard.length >= 3")
    assert await page.evaluate("heard") == ["durak:token-request", "echo", "echo"]

    await page.evaluate("frames[0].postMessage({ type: 'durak:configure' }, '*')")
    await page.wait_for_function("heard.includes('durak:state')")
    await expect(game.locator("html")).to_have_attribute("lang", "en")
