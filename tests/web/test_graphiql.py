import asyncio
import json
from contextlib import asynccontextmanager

import pytest
import uvicorn
from graphql import build_schema, parse, validate
from playwright.async_api import async_playwright, expect
from starlette.applications import Starlette
from starlette.routing import Mount

from durak_online.web.app import create_app
from durak_online.web.serving.server import listen
from durak_online.web.settings import Settings
from tests.browser.visitor import DESKTOP, PATIENCE_MS, Visitor
from tests.support.client import visitor
from tests.support.programs import chromium_program
from tests.support.server import ROOT
from tests.support.waiting import eventually

EXAMPLES = sorted((ROOT / "web/assets/graphiql/examples").glob("*.graphql"))
TABS = ["SignIn", "Practice", "Move", "Puppet", "Watch", "NewTable", "Deal", "Catalogues"]

# The editors draw only the lines in view, so their text is read and written through Monaco.
EDITOR = "globalThis.__MONACO?.editor.getModels().find(model => model.uri.path.includes(name))"


class Explorer:
    def __init__(self, page):
        self.page = page

    async def text_of(self, editor):
        return await self.page.evaluate(f"name => {EDITOR}?.getValue()", editor)

    async def write(self, editor, value):
        await self.page.evaluate(f"([name, text]) => {EDITOR}.setValue(text)", [editor, json.dumps(value)])

    async def open(self, tab):
        await eventually(lambda: self.text_of("operation"))
        await self.page.locator(".graphiql-tab-button", has_text=tab).click()

        async def is_shown():
            return parse(await self.text_of("operation")).definitions[0].name.value == tab

        await eventually(is_shown)

    async def run(self):
        await self.page.get_by_role("button", name="Run operation").click()
        return await self.response()

    async def response(self, condition=bool):
        async def latest():
            response = json.loads(await self.text_of("response") or "null")
            return response and condition(response) and response

        return await eventually(latest)

    async def run_tab(self, tab):
        await self.open(tab)
        response = await self.run()
        assert "errors" not in response
        return response["data"]


@asynccontextmanager
async def exploring(url):
    """Fails on a console error, or a request to another host."""
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_program())
        person = await Visitor.arriving(browser, f"{url}/graphql", DESKTOP)
        await expect(person.page.locator(".graphiql-tab-button")).to_have_text(TABS, timeout=PATIENCE_MS)
        yield Explorer(person.page)
        await browser.close()
    assert person.mishaps == []


@pytest.fixture
async def url(tmp_path):
    """The game under a path prefix, where a wrong address for a script, worker or socket would show."""
    game = create_app(Settings(database_url=f"sqlite:///{tmp_path}/durak.db", move_seconds=200, add_seconds=200))
    host = Starlette(routes=[Mount("/games/durak", game)], lifespan=lambda _: game.running())
    server = uvicorn.Server(uvicorn.Config(host, log_config=None))
    with listen("127.0.0.1", 0) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        await eventually(lambda: server.started)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/games/durak"
        server.should_exit = True
        await serving


def watched(response):
    return response["data"]["tableUpdated"]


def test_every_example_is_valid_in_the_schema():
    schema = build_schema((ROOT / "schema.graphql").read_text())
    documents = [parse(example.read_text()) for example in EXAMPLES]

    assert {document.definitions[0].name.value: validate(schema, document) for document in documents} == {
        tab: [] for tab in TABS
    }


@pytest.mark.chromium
async def test_the_tabs_lead_from_sign_in_to_a_live_game_with_nothing_typed(url):
    async with exploring(url) as graphiql, visitor(url) as anyone:
        token = (await graphiql.run_tab("SignIn"))["guestSignIn"]["token"]
        await graphiql.run_tab("Practice")
        move = (await graphiql.run_tab("Move"))["movePlay"]
        answer = (await graphiql.run_tab("Puppet"))["practiceMove"]
        practised = (await graphiql.run_tab("Watch"))["tableUpdated"]["table"]
        table_id = (await graphiql.run_tab("NewTable"))["tableCreate"]["table"]["id"]
        started = await graphiql.run_tab("Deal")
        await graphiql.run_tab("Watch")
        # The tab shows the practice table until the new answer comes.
        first = watched(await graphiql.response(lambda response: watched(response)["table"]["game"]["deadline"]))
        said = await anyone.but(token=token).do("messageSend", tableId=table_id, text="Hello")
        chatted = await anyone.table(table_id)
        later = await graphiql.response(lambda response: watched(response)["table"]["version"] >= chatted["version"])
        catalogues = await graphiql.run_tab("Catalogues")
        workers = [worker.url for worker in graphiql.page.workers]

    assert move == {"version": practised["version"] - 1, "userErrors": []}
    assert answer == {"version": practised["version"], "userErrors": []}
    assert practised["game"]["pairs"] == [{"attack": {"code": "6S"}, "defence": {"code": "9S"}}]
    assert started["gameStart"]["table"] == {"id": table_id, "status": "PLAYING"}
    assert len(first["table"]["game"]["viewer"]["hand"]) == 6
    assert said["number"] == 1
    assert watched(later)["table"]["version"] > first["table"]["version"]
    assert len(catalogues["giftSections"]) == 10
    assert any(worker.startswith(f"{url}/graphiql/assets/graphql.worker") for worker in workers)


@pytest.mark.chromium
async def test_a_token_under_headers_wins_on_http_and_on_the_socket(url):
    async with exploring(url) as graphiql, visitor(url) as anyone:
        await graphiql.open("Move")
        too_early = await graphiql.run()
        await graphiql.run_tab("SignIn")
        ann = await anyone.guest("Ann")
        answers = {}
        for tab in ("NewTable", "Deal", "Watch"):
            await graphiql.open(tab)
            await graphiql.write("headers", {"authorization": f"Bearer {ann.token}"})
            answers[tab] = await graphiql.run()
        table = await ann.table(answers["NewTable"]["data"]["tableCreate"]["table"]["id"])

    assert too_early["errors"][0]["message"] == "There is no latest table yet. Run SignIn and Practice first."
    assert table["host"]["name"] == "Ann"
    assert watched(answers["Watch"])["table"]["game"]["viewer"]["hand"] == table["game"]["viewer"]["hand"]
