"""Players who ask any node for the reviews of their games, through the faults."""

import asyncio

from tests.faults.party import insist

_PAUSE_SECONDS = 0.5
_REST_SECONDS = 10


class Reviewer:
    def __init__(self, cluster):
        self._cluster, self._reviews = cluster, {}

    async def review_until(self, has_finished):
        """One at a time, and at least one."""
        while not has_finished() or not self._reviews:
            await asyncio.sleep(_REST_SECONDS if self._reviews else _PAUSE_SECONDS)
            if self._cluster.have_played and (line := self._cluster.have_played[-1]) not in self._reviews:
                while line not in self._reviews:
                    if (review := await insist(line.review))["progress"] == 1:
                        self._reviews[line] = review
                    await asyncio.sleep(_PAUSE_SECONDS)

    async def changed(self):
        return [review for line, review in self._reviews.items() if await insist(line.review) != review]

    def __len__(self):
        return len(self._reviews)
