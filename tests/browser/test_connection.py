import json
from urllib.parse import urlsplit

import pytest
from playwright.async_api import expect

from tests.browser.inspection import assert_accessible
from tests.browser.remote import chromium_tab
from tests.browser.shared_loop import CHROMIUM, async_fixture
from tests.browser.staging import staged
from tests.faults.proxy import running_proxy
from tests.support.notation import position
from tests.support.waiting import eventually

pytestmark = CHROMIUM

HANDS = ["7S 7D 9C", "8S 10C JC QD"]
STALE = "Updates are held up. Trying again…"


class Line:
    """Stands between a page and the real server, to cut the connection or spoil a reply."""

    def __init__(self):
        self.is_down = False
        self.sent = []
        self.spoils_next_move = False
        self.loses_moves = False
        # While it is a list, it gathers the moves that have yet to reach the server.
        self.held_moves = None
        # The `extensions` of an error, by the name of the operation that gets it in place of an answer.
        self.refusals = {}

    async def connect(self, visitor):
        await visitor.page.route_web_socket("**/graphql", self._relay)

    async def cut(self, code):
        self.is_down = True
        await self._page_side.close(code=code)

    def release_moves(self):
        held, self.held_moves = self.held_moves, None
        for text in held:
            self._server_side.send(text)

    def variables_of(self, operation):
        payloads = [message["payload"] for message in self.sent if message["type"] == "subscribe"]
        return [payload["variables"] for payload in payloads if payload["operationName"] == operation]

    def interrupt(self, operation, extensions):
        """Ends a running subscription as the server does, with a result that has only an error."""
        *_, last = [it for it in self.sent if it["type"] == "subscribe" and it["payload"]["operationName"] == operation]
        payload = {"data": None, "errors": [{"message": "Not now.", "extensions": extensions}]}
        self._page_side.send(json.dumps({"id": last["id"], "type": "next", "payload": payload}))
        self._page_side.send(json.dumps({"id": last["id"], "type": "complete"}))

    async def _relay(self, page_side):
        if self.is_down:
            await page_side.close(code=1013)
            return
        server_side = page_side.connect_to_server()
        self._page_side, self._server_side = page_side, server_side

        def to_server(text):
            self.sent.append(message := json.loads(text))
            if refusal := self.refusals.get(message.get("payload", {}).get("operationName")):
                errors = [{"message": "Not now.", "extensions": refusal}]
                page_side.send(json.dumps({"id": message["id"], "type": "error", "payload": errors}))
            elif self.held_moves is not None and "movePlay" in text:
                self.held_moves.append(text)
            elif not (self.loses_moves and "movePlay" in text):
                server_side.send(text)

        def to_page(text):
            if self.spoils_next_move and '"movePlay"' in text:
                self.spoils_next_move = False
                error = {"message": "Try again.", "extensions": {"code": "UNAVAILABLE"}}
                text = json.dumps({**json.loads(text), "payload": {"data": None, "errors": [error]}})
            page_side.send(text)

        page_side.on_message(to_server)
        server_side.on_message(to_page)


@async_fixture
async def scene(practice):
    return await practice(*HANDS)


@async_fixture
async def stage(tmp_path, request):
    game = position(trump="H", hands=HANDS, stock="6S 6H")
    async with staged(tmp_path, game, **getattr(request, "param", {})) as running:
        yield running


async def test_a_lost_connection_is_announced_and_resumes_from_the_last_version(practice):
    line, scene = Line(), await practice(*HANDS, viewerSeat=1, then=["0 ATTACK 7S"])
    anna = await scene.visit(prepare=line.connect)
    await expect(anna.on_table).to_have_count(1)

    await line.cut(1013)
    await expect(anna.page.locator(".connection")).to_have_text("Connection lost. Reconnecting…")
    version = await anna.version()
    await scene.play("0 ATTACK 7D")
    line.is_down = False

    await expect(anna.page.get_by_role("log")).to_contain_text(f"{scene.name(0)}: attack with 7 of diamonds.")
    await expect(anna.page.locator(".connection")).to_be_empty()
    assert line.variables_of("TableUpdated")[-1]["afterVersion"] == version
    await anna.tap(anna.card("8S"))
    await expect(anna.on_table).to_have_count(3)


@pytest.mark.parametrize("stage", [{"as_process": True}], ids=["process"], indirect=True)
async def test_a_restart_of_the_server_is_announced_and_the_game_goes_on(stage, visit):
    anna = await visit(stage.table_url, token=stage.tokens[0])
    anna.expected_errors = "WebSocket connection"
    await expect(anna.hand).to_have_count(3)

    await stage.server.stop()
    await expect(anna.page.locator(".connection")).to_have_text("The server is restarting. Reconnecting…")
    await stage.server.start()

    await expect(anna.page.locator(".connection")).to_be_empty()
    await anna.tap(anna.card("9C"))
    await expect(anna.on_table).to_have_count(1)


async def test_an_unavailable_reply_is_retried_with_the_same_key(scene):
    line = Line()
    line.spoils_next_move = True
    anna = await scene.visit(prepare=line.connect)
    await anna.tap(anna.card("7S"))
    await expect(anna.on_table).to_have_count(1)
    await anna.catch_up(await anna.version())

    first, second = line.variables_of("MovePlay")
    assert first == second
    assert first["input"]["idempotencyKey"]
    await expect(anna.toast).to_have_count(0)


async def test_refused_subscriptions_show_a_sign_and_are_sent_again_when_the_server_said(stage, visit):
    line = Line()
    line.refusals = {name: {"code": "RATE_LIMITED", "retryAfter": 600} for name in ("LobbyUpdated", "ViewerUpdated")}

    async def prepare(visitor):
        await visitor.page.clock.install()
        await line.connect(visitor)

    anna = await visit(stage.server.url, token=stage.tokens[0], prepare=prepare)
    sign = anna.page.locator(".connection")
    await expect(sign).to_have_text(STALE)
    await eventually(lambda: all(line.variables_of(name) for name in line.refusals))
    line.refusals = {}

    await anna.page.clock.fast_forward(300_000)
    # The dialog's query follows whatever the clock has set off.
    await anna.press("Create room")
    await expect(anna.dialog.get_by_text("36 cards")).to_be_visible()
    assert len(line.variables_of("LobbyUpdated")) == len(line.variables_of("ViewerUpdated")) == 1

    await anna.page.clock.fast_forward(300_000)
    await expect(anna.page.locator(".table-card")).to_contain_text("Friday night")
    await expect(anna.whoami).to_contain_text("Anna")
    await expect(sign).to_be_empty()


async def test_a_table_whose_updates_fail_stays_on_show_and_resumes_from_the_last_version(stage, visit):
    line = Line()
    boris = await visit(stage.table_url, token=stage.tokens[1], prepare=line.connect)
    await expect(boris.hand).to_have_count(4)
    sign = boris.page.locator(".connection")

    line.refusals = {"TableUpdated": {"code": "RATE_LIMITED", "retryAfter": 0.1}}
    line.interrupt("TableUpdated", {"code": "UNAVAILABLE"})
    await expect(sign).to_have_text(STALE)
    await expect(boris.hand).to_have_count(4)
    version = await boris.version()
    async with stage.client(0) as anna:
        await anna.do("movePlay", tableId=stage.table_id, kind="ATTACK", card="7S")
    line.refusals = {}

    await expect(boris.page.get_by_role("log")).to_contain_text("Anna: attack with 7 of spades.")
    await expect(sign).to_be_empty()
    assert line.variables_of("TableUpdated")[-1]["afterVersion"] == version

    line.interrupt("TableUpdated", {"code": "RATE_LIMITED", "retryAfter": 600})
    await expect(sign).to_have_text(STALE)
    await boris.press("To the lobby")
    await expect(sign).to_be_empty()


async def test_a_card_tapped_in_an_outage_is_refused_at_once_and_never_played(scene):
    line = Line()
    anna = await scene.visit(prepare=line.connect)
    await expect(anna.hand).to_have_count(3)
    await line.cut(1013)
    await expect(anna.page.locator(".connection")).not_to_be_empty()

    for code in ("7S", "7D"):
        await anna.tap(anna.card(code))
        await expect(anna.toast).to_have_text("There is no connection, so that was not sent.")
    line.is_down = False
    await expect(anna.page.locator(".connection")).to_be_empty()
    await anna.tap(anna.card("9C"))

    await expect(anna.on_table).to_have_attribute("data-card", "9C")
    assert [sent["input"]["card"] for sent in line.variables_of("MovePlay")] == ["9C"]


async def test_cards_tapped_before_an_answer_are_each_played_once_or_refused_aloud(scene):
    line = Line()
    line.held_moves = []
    anna = await scene.visit(prepare=line.connect)
    for code in ("7S", "7S", "7D", "9C"):
        await anna.tap(anna.card(code))
    await expect(anna.page.locator("[data-sent=true]")).to_have_count(3)
    await eventually(lambda: len(line.held_moves) >= 3)

    line.release_moves()

    await expect(anna.toast).to_be_visible()
    await anna.catch_up(scene.table["version"] + 2)
    assert await anna.cards() == ["9C"]
    assert [sent["input"]["card"] for sent in line.variables_of("MovePlay")] == ["7S", "7D", "9C"]


async def test_a_card_that_arrives_after_its_bout_does_not_open_the_next(practice):
    scene = await practice(*HANDS, then=["0 ATTACK 7S", "1 TAKE"])
    line = Line()
    line.held_moves = []
    anna = await scene.visit(prepare=line.connect)
    await anna.round_button.click()
    await anna.tap(anna.card("7D"))
    await eventually(lambda: len(line.held_moves) == 2)

    line.release_moves()

    await expect(anna.toast).to_be_visible()
    await anna.catch_up(scene.table["version"] + 1)
    await expect(anna.playable).to_have_count(2)
    await expect(anna.on_table).to_have_count(0)


@pytest.mark.slow
async def test_a_screen_whose_code_is_gone_says_so_and_a_reload_brings_it(api, visit):
    anna = await visit(api.url)
    anna.expected_errors = "status of 404"
    await expect(anna.button("Quick game")).to_be_visible()
    await anna.page.route("**/assets/*.js", lambda route: route.fulfill(status=404))
    await anna.follow("Settings")
    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("This screen did not load")
    await assert_accessible(anna.page)

    await anna.page.unroute("**/assets/*.js")
    await anna.press("Reload the page")

    await expect(anna.page.get_by_role("heading", level=1)).to_have_text("Settings")


async def test_a_move_that_a_broken_connection_swallowed_is_not_sent_again(scene):
    line = Line()
    line.loses_moves = True
    anna = await scene.visit(prepare=line.connect)
    await anna.tap(anna.card("7S"))
    await eventually(lambda: line.variables_of("MovePlay"))

    await line.cut(1013)
    await expect(anna.toast).to_contain_text("may not have gone through")
    line.is_down = line.loses_moves = False
    await expect(anna.page.locator(".connection")).to_be_empty()
    await anna.tap(anna.card("9C"))

    await expect(anna.on_table).to_have_attribute("data-card", "9C")
    assert [sent["input"]["card"] for sent in line.variables_of("MovePlay")] == ["7S", "9C"]


async def test_a_room_asked_for_in_an_outage_is_not_made_later(stage, visit):
    line = Line()
    anna = await visit(stage.server.url, token=stage.tokens[0], prepare=line.connect)
    await anna.page.goto(f"{stage.server.url}/#/")
    await anna.press("Create room")
    await expect(anna.dialog.get_by_text("36 cards")).to_be_visible()
    await line.cut(1013)
    await expect(anna.page.locator(".connection")).not_to_be_empty()

    await anna.press("Create")
    await expect(anna.toast).to_contain_text("not sent")
    await anna.page.keyboard.press("Escape")
    line.is_down = False
    await anna.page.goto(stage.table_url)

    await expect(anna.hand).to_have_count(3)
    assert line.variables_of("TableCreate") == []


async def test_every_close_code_is_followed_by_a_new_connection(scene):
    line = Line()
    anna = await scene.visit(prepare=line.connect)
    await expect(anna.hand).to_have_count(3)

    for code in (1011, 1000, 1009, 4400, 4500):
        line.sent.clear()
        await line.cut(code)
        line.is_down = False
        await eventually(lambda: line.variables_of("TableUpdated"))

    await anna.tap(anna.card("9C"))
    await expect(anna.on_table).to_have_count(1)


async def test_an_attempt_that_hangs_while_opening_is_given_up_for_another(stage, visit):
    async with running_proxy(urlsplit(stage.server.url).port) as proxy:
        url = proxy.before(stage.table_url)
        boris = await visit(url, token=stage.tokens[1], prepare=lambda it: it.page.clock.install())
        boris.expected_errors = "WebSocket connection"
        await expect(boris.hand).to_have_count(4)
        await boris.page.wait_for_load_state("networkidle")

        async with proxy.partitioned():
            proxy.cut()
            await eventually(lambda: proxy.links)
            proxy.silence()

        await expect(boris.page.locator(".connection")).not_to_be_empty()
        await boris.page.clock.fast_forward(10_000)
        await expect(boris.page.locator(".connection")).to_be_empty()
        await boris.page.close()


async def test_a_frozen_tab_whose_socket_died_catches_up_when_it_is_resumed(stage, tmp_path):
    async with (
        running_proxy(urlsplit(stage.server.url).port) as proxy,
        chromium_tab(tmp_path / "profile") as boris,
        stage.client(0) as anna,
    ):
        await boris.sign_in(proxy.before(stage.server.url), stage.tokens[1])
        await boris.goto(proxy.before(stage.table_url))
        await boris.wait_for("document.querySelectorAll('.hand > button').length === 4")
        # With no timers there are no pings, so only the resumption itself can replace the socket.
        await boris.evaluate("for (let id = setTimeout(() => {}); id; id--) clearTimeout(id)")
        await boris.send("Page.setWebLifecycleState", state="frozen")
        proxy.silence()
        await anna.do("movePlay", tableId=stage.table_id, kind="ATTACK", card="7S")

        await boris.send("Page.setWebLifecycleState", state="active")

        await boris.wait_for("document.querySelector('.bout [data-card]')?.dataset.card === '7S'")
        assert await boris.count(".hand > [aria-disabled=false]") == 1
