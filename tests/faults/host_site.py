"""A host site's backend through the faults: it pages through the events on any node, and takes the webhook."""

import asyncio
from collections import Counter
from contextlib import suppress

from tests.faults.line import answered
from tests.faults.party import Lost
from tests.support.site import EVENTS, KEY

_PAUSE_SECONDS = 0.3
_REFUSED_SHARE = 0.1


class HostSite:
    def __init__(self, cluster, receiver):
        self._cluster, self.receiver, self.read = cluster, receiver, []
        receiver.is_busy = lambda: cluster.rng.random() < _REFUSED_SHARE

    async def follow(self):
        while True:
            with suppress(Lost):
                self.read += await self._page(self.read)
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _page(self, earlier):
        site = self._cluster.anyone.but(url=self._cluster.rng.choice(self._cluster.nodes).url, token=KEY)
        async with answered(3):
            data = await site.query(EVENTS, after=earlier[-1]["cursor"] if earlier else None)
        return data["site"]["events"]["nodes"]

    async def broken_promises(self):
        """Once every game has ended."""
        stored = []
        while page := await self._page(stored):
            stored += page
        ended = Counter(event["tableId"] for event in stored if event["kind"] == "GAME_ENDED")
        tables = Counter(account.table_id for account in self._cluster.accounts)
        delivered = {post["id"] for post in self.receiver.posts}
        found = {
            "every ended game has exactly one event": list((ended - tables) + (tables - ended)),
            "a reader gets every event once, in order": self.read != stored and f"{len(self.read)} of {len(stored)}",
            "every event is delivered": [event for event in stored if event["id"] not in delivered],
            "only stored events are delivered": delivered - {event["id"] for event in stored},
            "every delivery is signed": self.receiver.forged,
        }
        return {promise: instances for promise, instances in found.items() if instances}

    async def settle(self, seconds):
        """Gives the promises that are still broken after so long. The faults have lengthened the pauses of retries."""
        deadline = asyncio.get_running_loop().time() + seconds
        while True:
            with suppress(Lost):
                broken = await self.broken_promises()
                if not broken or asyncio.get_running_loop().time() > deadline:
                    return broken
            await asyncio.sleep(_PAUSE_SECONDS)
