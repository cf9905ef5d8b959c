"""Finds the controls of a screen, and of the dialogs and panels that they open, and double-taps each."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

from tests.browser.finger import Finger
from tests.browser.visitor import BY_FINGER

SCRIPT = Path(__file__).with_suffix(".js")
_PLACE = "[location.hash, document.documentElement.lang]"


@dataclass
class Screen:
    # Takes an API client. Gives a route, the user who opens it or None, and the browser's earlier accounts, if any.
    # It runs again after each mutation.
    scene: Callable[..., Awaitable]
    # Controls that must be found, as "Dialog's title > Name" or "Name". The screen is ready when it has the first.
    has: list[str]
    # These two leave out what another screen covers: a selector for the page, and the titles of dialogs.
    within: str = "main"
    not_in: tuple[str, ...] = ()
    # Takes the visitor, after each loading.
    prepare: Callable[..., Awaitable] | None = None


class Crawler:
    def __init__(self, screen, api, page, visitor, finger):
        self._screen, self._api, self._page, self.visitor, self._finger = screen, api, page, visitor, finger
        self._scene, self._place, self._on_load = None, None, []

    @classmethod
    async def starting(cls, screen, api, visit, size):
        async def listen(visitor):
            await visitor.page.add_init_script(path=SCRIPT)

        visitor = await visit(api.url, size=size, prepare=listen, **BY_FINGER)
        return cls(screen, api, visitor.page, visitor, await Finger.on(visitor.page))

    async def double_tap_everything(self):
        """Gives what each control's second tap pressed. That tap waits for all that the first one brings."""
        await self._load()
        # Each control, with those that lead to it.
        paths = {name: [name] for name in self._on_load}
        waiting, pressed = list(paths), {}
        while waiting:
            name = waiting.pop()
            point = await self._reach(paths[name])
            await self._tap(name, point)
            await self._finger.tap(point, after_ms=200)
            pressed[name] = await self._settle()
            if pressed[name] not in ([], [name]):
                await self._load()  # It has led somewhere else.
                continue
            has_dialog = await self.visitor.dialog.count()
            if await self._page.evaluate(_PLACE) == self._place and (has_dialog or not await self._has_acted()):
                found = {new: [*paths[name], new] for new in await self._names() if new not in {*paths, *self._on_load}}
                paths |= found
                waiting += found
        return pressed

    async def _names(self):
        names = await self._page.evaluate("within => crawler.names(within)", self._screen.within)
        return [name for name in names if not name.startswith(tuple(f"{title} > " for title in self._screen.not_in))]

    def _settle(self):
        return self._page.evaluate("crawler.settle()")

    def _has_acted(self):
        return self._page.evaluate("crawler.hasActed")

    def _find(self, name):
        return self._page.evaluate("name => crawler.find(name)", name)

    async def _wait_for(self, name):
        """Gives a point on a control, once the page has stopped moving it. Scrolling can show or hide a bar."""
        while True:
            point = await (await self._page.wait_for_function("name => crawler.find(name)", arg=name)).json_value()
            await self._settle()
            if await self._find(name) == point:
                return point

    async def _tap(self, name, point):
        await self._finger.tap(point)
        await self._page.wait_for_function("() => crawler.hasHeard()")
        heard = await self._settle()
        assert heard[0] == name, f"A tap on {name} pressed {heard}."

    async def _load(self):
        if not self._scene or await self._has_acted():
            self._scene = await self._screen.scene(self._api)
        route, user, *others = self._scene
        earlier = [{"token": other.token, "owner": None} for other in others]
        guest = json.dumps({"state": {"token": user and user.token, "earlier": earlier}, "version": 0})
        go = "([route, guest]) => { sessionStorage.guest = guest; history.replaceState(null, '', `#${route}`) }"
        await self._page.evaluate(go, [route, guest])
        await self._page.reload()
        if self._screen.prepare:
            await self._screen.prepare(self.visitor)
        await self._wait_for(self._screen.has[0])
        await self._settle()
        # What a screen sends by itself spoils nothing.
        await self._page.evaluate("crawler.hasActed = false")
        self._place, self._on_load = await self._page.evaluate(_PLACE), await self._names()

    async def _steps_left(self, path):
        """The end of `path` that can be walked without loading the page again, if any."""
        while not await self._has_acted() and await self._page.evaluate(_PLACE) == self._place:
            for start in reversed(range(len(path))):
                if await self._find(path[start]):
                    return path[start:]
            if not await self.visitor.dialog.count():
                break
            await self._page.keyboard.press("Escape")
            await self._settle()
        return None

    async def _reach(self, path):
        steps = await self._steps_left(path)
        if not steps:
            await self._load()
        *before, last = steps or path
        for name in before:
            await self._tap(name, await self._wait_for(name))
        return await self._wait_for(last)
