"""One person at a browser, who does everything by clicking."""

import json
import re
from urllib.parse import urlsplit

from playwright.async_api import expect

DESKTOP, UPRIGHT, SIDEWAYS = (1280, 800), (360, 640), (640, 360)
PATIENCE_MS = 30_000
# Chromium logs the HTTP status of the request that asks why a token was refused.
REFUSED_REQUEST = "the server responded with a status of 40"

# True once the board shows at least this version, with no move or pause under way.
_SETTLED = """version => Number(document.querySelector(".board")?.dataset.version) >= version
    && !document.querySelector(".game[data-busy=true]")"""


# Gathers in `notices` the title of every notice that a page or frame shows, however briefly.
NOTE_NOTICES = """window.notices = [];
new MutationObserver(() => notices.push(...[...document.querySelectorAll(".notice-title")].map((it) => it.innerText)))
    .observe(document, { childList: true, subtree: true });"""

# A test clicks faster than anyone can aim. This puts a second between presses, so that no two make a double tap.
UNHURRIED = """{
    let presses = 0;
    const delay = (event) => Object.defineProperty(event, "timeStamp", { value: event.timeStamp + 1000 * ++presses });
    addEventListener("mousedown", delay, true);
}"""
# For a visitor whose taps come from a `Finger`, which keeps its own time.
BY_FINGER = {"has_touch": True, "unhurried": False}


class Visitor:
    def __init__(self, page, url):
        self.page = page
        self.hosts = {urlsplit(url).netloc}
        # Console errors, which include breaches of the content security policy, uncaught exceptions, alert boxes
        # and requests to any host but `hosts`.
        self.mishaps = []
        # A pattern for the console errors that are no mishap.
        self.expected_errors = None
        page.on("console", self._note_message)
        page.on("pageerror", lambda error: self.mishaps.append(error))
        page.on("dialog", lambda dialog: self.mishaps.append(dialog.message))
        page.on("request", self._note_request)
        page.on("websocket", self._note_request)
        self.hand = page.locator(".hand > button")
        self.playable = page.locator(".hand > [aria-disabled=false]")
        self.on_table = page.locator(".bout [data-card]")
        self.round_button = page.locator(".round-button")
        self.results = page.locator(".results")
        self.whoami = page.locator(".whoami")
        self.toast = page.locator(".toast:visible")
        self.dialog = page.get_by_role("dialog").last

    @classmethod
    async def arriving(cls, browser, url, size, *, token=None, prepare=None, unhurried=True, **options):
        origin = "{0.scheme}://{0.netloc}".format(urlsplit(url))
        saved = [{"name": "durak.guest", "value": json.dumps({"state": {"token": token}, "version": 0})}]
        context = await browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            storage_state={"origins": [{"origin": origin, "localStorage": saved if token else []}]},
            **{"reduced_motion": "reduce", "locale": "en-GB", **options},
        )
        context.set_default_timeout(PATIENCE_MS)
        if unhurried:
            await context.add_init_script(UNHURRIED)
        visitor = cls(await context.new_page(), url)
        if prepare:
            await prepare(visitor)
        await visitor.page.goto(url)
        return visitor

    async def second_tab(self):
        tab = Visitor(await self.page.context.new_page(), self.page.url)
        tab.mishaps = self.mishaps
        await tab.page.goto(self.page.url)
        return tab

    def _note_message(self, message):
        if message.type == "error" and not (self.expected_errors and re.search(self.expected_errors, message.text)):
            self.mishaps.append(message.text)

    def _note_request(self, request):
        address = urlsplit(request.url)
        if address.scheme not in ("blob", "data") and address.netloc not in self.hosts:
            self.mishaps.append(request.url)

    def allow(self, url):
        self.hosts.add(urlsplit(url).netloc)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=isinstance(name, str))

    def card(self, code):
        return self.page.locator(f".hand > [data-card='{code}']")

    def seat(self, name):
        return self.page.locator(".seat", has_text=name)

    async def press(self, *names):
        for name in names:
            await self.button(name).click()

    async def follow(self, name):
        await self.page.get_by_role("link", name=name, exact=True).click()

    async def choose(self, *names):
        """A dialog comes last in the page, so its choice wins over a filter of the same name."""
        for name in names:
            await self.page.get_by_role("radio", name=name, exact=isinstance(name, str)).last.check()

    async def fill(self, label, text):
        await self.page.get_by_label(label, exact=True).fill(text)

    async def give_name(self, name):
        await self.fill("Your name", name)
        await self.press("Continue")

    async def create_room(self, table_name, *choices, as_newcomer=None):
        await self.press("Create room")
        await self.fill("Table name", table_name)
        await expect(self.dialog.get_by_text("36 cards")).to_be_visible()
        await self.choose(*choices)
        await self.press("Create")
        if as_newcomer:
            await self.give_name(as_newcomer)
        await expect(self.page.get_by_role("heading", level=1)).to_have_text(table_name)

    async def say(self, text):
        await self.fill("Message", text)
        await self.press("Send")

    async def cards(self):
        return await self.hand.evaluate_all("cards => cards.map(card => card.dataset.card)")

    async def grip(self, card):
        """A point on the part of a card that its neighbour leaves in sight."""
        box = await card.bounding_box()
        return {"x": box["width"] * 0.2, "y": box["height"] * 0.25}

    async def tap(self, card):
        await card.click(position=await self.grip(card))

    async def version(self):
        return int(await self.page.locator(".board").get_attribute("data-version"))

    async def catch_up(self, version):
        await self.page.wait_for_function(_SETTLED, arg=version)

    async def has_turn(self):
        return await self.page.locator(".status[data-turn=true]").count() > 0

    async def move(self):
        """Transfers if it can, or else plays the first raised card, or else presses the round button."""
        version = await self.version()
        targets = self.page.locator(".game[data-busy=false] .target")
        if not await targets.count():
            await (self.tap(self.playable.first) if await self.playable.count() else self.round_button.click())
        if await targets.count():
            await targets.first.click()
        await self.catch_up(version + 1)


async def play_on(*players, moves=None):
    """Takes turns at one table until the places are on show, or for a number of moves."""
    made = 0
    while made != moves:
        version = max([await player.version() for player in players])
        for player in players:
            await player.catch_up(version)
        if await players[0].results.count():
            return
        for player in players:
            if await player.has_turn():
                await player.move()
                made += 1
                break
        else:
            await players[0].catch_up(version + 1)
