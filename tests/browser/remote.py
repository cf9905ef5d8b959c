"""One tab, driven without Playwright.

Playwright cannot drive Firefox ESR, and it holds every Chromium page in the foreground, where none can be frozen.
"""

import asyncio
import itertools
import json
import os
import signal
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import connect

from tests.browser.visitor import UNHURRIED
from tests.support.programs import chromium_program, firefox_program
from tests.support.waiting import eventually

# With no names resolved, nothing leaves this machine. The rest keeps Firefox from trying.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "browser.region.network.url": "",
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "media.volume_scale": "0.0",
    "ui.prefersReducedMotion": 1,
}
_CHROMIUM_FLAGS = [
    "--no-sandbox",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]

# Takes an expression or a function, as Playwright does.
_AS_JSON = """(async (source) => {
    const value = (0, eval)(source);
    return JSON.stringify((await (typeof value === "function" ? value() : value)) ?? null);
})"""
# A point on the first match that a click would reach, if there is one.
_AIM = """((selector, text) => {
    const element = [...document.querySelectorAll(selector)].find((match) => match.textContent.includes(text));
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    const point = box && { x: Math.round(box.x + box.width * 0.25), y: Math.round(box.y + box.height * 0.3) };
    return point && element.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
})"""


class _Tab:
    """WebDriver BiDi and the DevTools protocol frame their messages alike."""

    def __init__(self, connection):
        self._connection, self._ids, self.events = connection, itertools.count(), []

    async def send(self, method, **params):
        number = next(self._ids)
        await self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (message := json.loads(await self._connection.recv())).get("id") != number:
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    async def evaluate(self, source):
        answer = await self._run(f"{_AS_JSON}({json.dumps(source)})")
        assert "exceptionDetails" not in answer, answer
        return json.loads(answer["result"]["value"])

    async def count(self, selector):
        return await self.evaluate(f"document.querySelectorAll({json.dumps(selector)}).length")

    async def wait_for(self, source):
        return await eventually(lambda: self.evaluate(source))

    async def sign_in(self, server_url, token):
        await self.goto(f"{server_url}/icon.svg")
        saved = json.dumps({"state": {"token": token}, "version": 0})
        await self.evaluate(f"localStorage.setItem('durak.guest', {json.dumps(saved)})")


class ChromiumTab(_Tab):
    def _run(self, expression):
        return self.send("Runtime.evaluate", expression=expression, awaitPromise=True)

    async def goto(self, url):
        await self.send("Page.navigate", url=url)


class FirefoxTab(_Tab):
    async def start(self):
        await self.send("session.new", capabilities={})
        await self.send("session.subscribe", events=["log.entryAdded"])
        await self.send("script.addPreloadScript", functionDeclaration=f"() => {UNHURRIED}")
        self._context = (await self.send("browsingContext.create", type="tab"))["context"]

    def _run(self, expression):
        return self.send("script.evaluate", expression=expression, target={"context": self._context}, awaitPromise=True)

    async def goto(self, url):
        await self.send("browsingContext.navigate", context=self._context, url=url, wait="complete")

    async def resize(self, width, height):
        viewport = {"width": width, "height": height}
        await self.send("browsingContext.setViewport", context=self._context, viewport=viewport)

    async def click(self, selector, text=""):
        point = await self.wait_for(f"{_AIM}({json.dumps(selector)}, {json.dumps(text)})")
        steps = [{"type": "pointerMove", **point}, *({"type": f"pointer{way}", "button": 0} for way in ("Down", "Up"))]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        await self.send("input.performActions", context=self._context, actions=[mouse])

    def errors(self):
        """Uncaught exceptions, and errors on the console."""
        return [event["params"]["text"] for event in self.events if event["params"]["level"] == "error"]


@asynccontextmanager
async def _headless(program, *flags, announced_in):
    """Gives what the browser wrote down about its address."""
    quiet = {"stdout": asyncio.subprocess.DEVNULL, "stderr": asyncio.subprocess.DEVNULL}
    command = [program, "--headless", "--remote-debugging-port=0", *flags]
    process = await asyncio.create_subprocess_exec(*command, start_new_session=True, **quiet)
    try:
        yield await eventually(lambda: announced_in.exists() and announced_in.read_text())
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        await process.wait()


@asynccontextmanager
async def chromium_tab(profile):
    flags = [*_CHROMIUM_FLAGS, f"--user-data-dir={profile}"]
    async with _headless(chromium_program(), *flags, announced_in=profile / "DevToolsActivePort") as address:
        port, path = address.split()
        async with connect(f"ws://127.0.0.1:{port}{path}", proxy=None) as browser:
            target = await _Tab(browser).send("Target.createTarget", url="about:blank")
        async with connect(f"ws://127.0.0.1:{port}/devtools/page/{target['targetId']}", proxy=None) as connection:
            yield ChromiumTab(connection)


@asynccontextmanager
async def firefox_tab(profile):
    profile.mkdir()
    lines = [f"user_pref({json.dumps(name)}, {json.dumps(value)});" for name, value in _FIREFOX_PREFERENCES.items()]
    (profile / "user.js").write_text("\n".join(lines))
    flags = ["--no-remote", "--profile", str(profile)]
    async with _headless(firefox_program(), *flags, announced_in=profile / "WebDriverBiDiServer.json") as address:
        url = f"ws://127.0.0.1:{json.loads(address)['ws_port']}/session"
        async with connect(url, proxy=None, ping_interval=None, open_timeout=None) as connection:
            tab = FirefoxTab(connection)
            await tab.start()
            yield tab
