import json

import pytest
from playwright.async_api import expect

from tests.browser.staging import staged
from tests.support.notation import position

pytestmark = pytest.mark.chromium


class Line:
    """Stands between a page and the real server, to cut the connection or spoil a reply."""

    def __init__(self):
        self.is_down = False
        self.sent = []
        self.spoils_next_move = False

    async def connect(self, visitor):
        await visitor.page.route_web_socket("**/graphql", self._relay)

    async def cut(self, code):
        self.is_down = True
        await self._page_side.close(code=code)

    def variables_of(self, operation):
        payloads = [message["payload"] for message in self.sent if message["type"] == "subscribe"]
        return [payload["variables"] for payload in payloads if payload["operationName"] == operation]

    async def _relay(self, page_side):
        if self.is_down:
            await page_side.close(code=1013)
            return
        self._page_side, server_side = page_side, page_side.connect_to_server()

        def to_server(text):
            self.sent.append(json.loads(text))
            server_side.send(text)

        def to_page(text):
            if self.spoils_next_move and '"movePlay"' in text:
                self.spoils_next_move = False
                error = {"message": "Try again.", "extensions": {"code": "UNAVAILABLE"}}
                text = json.dumps({**json.loads(text), "payload": {"data": None, "errors": [error]}})
            page_side.send(text)

        page_side.on_message(to_server)
        server_side.on_message(to_page)


@pytest.fixture
async def stage(tmp_path):
    game = position(trump="H", hands=["7S 7D 9C", "8S 10C JC QD"], stock="6S 6H")
    async with staged(tmp_path, game) as running:
        yield running


async def test_a_lost_connection_is_announced_and_resumes_from_the_last_version(stage, visit):
    line = Line()
    anna = await visit(stage.table_url, token=stage.tokens[0])
    boris = await visit(stage.table_url, token=stage.tokens[1], prepare=line.connect)
    await anna.tap(anna.card("7S"))
    await expect(boris.on_table).to_have_count(1)

    await line.cut(1013)
    await expect(boris.page.locator(".connection")).to_have_text("Connection lost. Reconnecting…")
    version = await boris.version()
    await anna.tap(anna.card("7D"))
    await expect(anna.on_table).to_have_count(2)
    line.is_down = False

    await expect(boris.page.get_by_role("log")).to_contain_text("Anna: attack with 7 of diamonds.")
    await expect(boris.page.locator(".connection")).to_be_empty()
    assert line.variables_of("TableUpdated")[-1]["afterVersion"] == version
    await boris.tap(boris.card("8S"))
    await expect(anna.on_table).to_have_count(3)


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


async def test_an_unavailable_reply_is_retried_with_the_same_key(stage, visit):
    line = Line()
    line.spoils_next_move = True
    anna = await visit(stage.table_url, token=stage.tokens[0], prepare=line.connect)
    await anna.tap(anna.card("7S"))
    await expect(anna.on_table).to_have_count(1)
    await anna.catch_up(await anna.version())

    first, second = line.variables_of("MovePlay")
    assert first == second
    assert first["input"]["idempotencyKey"]
    await expect(anna.toast).to_have_count(0)


async def test_a_guest_whose_token_is_refused_is_told_and_can_start_again(server, visit):
    anna = await visit(server.url, token="0" * 64)
    await expect(anna.toast).to_contain_text("Your sign-in is no longer valid")

    await anna.create_room("Fresh start", as_newcomer="Anna")
