"""Real touches in Chromium. Each carries its own time, so a busy machine does not stretch the gaps between them."""

import time

# Far longer than a double tap lasts.
REST_MS = 1000


class Finger:
    """For a visitor who came with `BY_FINGER`."""

    def __init__(self, session):
        self._session = session
        self._now = time.time()

    @classmethod
    async def on(cls, page):
        finger = cls(await page.context.new_cdp_session(page))
        page.on("load", finger._catch_up)
        return finger

    def _catch_up(self):
        """A page reads any time before its loading as zero."""
        self._now = max(self._now, time.time())

    async def _touch(self, kind, after_ms, *points):
        self._now += after_ms / 1000
        event = {"type": f"touch{kind}", "touchPoints": list(points), "timestamp": self._now}
        await self._session.send("Input.dispatchTouchEvent", event)

    async def tap(self, point, after_ms=REST_MS):
        """Lifts `after_ms` later than it last did."""
        await self._touch("Start", after_ms - 40, point)
        await self._touch("End", 40)

    async def carry(self, start, end, after_ms=REST_MS):
        """Moves in a tenth of a second, which is brisk enough for a fling, and stays down."""
        await self._touch("Start", after_ms, start)
        for step in range(1, 7):
            await self._touch("Move", 16, {axis: start[axis] + (end[axis] - start[axis]) * step / 6 for axis in "xy"})

    async def lift(self):
        await self._touch("End", 8)

    async def cancel(self):
        """As when the system takes the touch for itself."""
        await self._touch("Cancel", 8)

    async def drag(self, start, end, after_ms=REST_MS):
        await self.carry(start, end, after_ms)
        await self.lift()


async def point_on(locator, across=0.5, down=0.5):
    box = await locator.bounding_box()
    return {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] * down}


async def grip_on(card):
    """On the part of a card that its neighbour leaves in sight."""
    return await point_on(card, 0.2, 0.25)
