"""Someone who practises through the faults, against a puppet and a bot in turn, with no clock to move things on."""

import asyncio

from tests.faults.line import answered
from tests.faults.party import insist
from tests.support.practice import position, try_move, try_practice

_ANSWER_SECONDS = 3
_PAUSE_SECONDS = 0.3
_HAND = "6S", "7S", "8S"
_REPLAY = "query ($id: ID!) { replay(gameId: $id) { frameCount } }"


class Learner:
    def __init__(self, cluster):
        self._cluster, self._client = cluster, cluster.anyone
        # By table, how many frames its replay has.
        self.frames = {}

    async def practise_until(self, has_finished):
        self._client = await self._ask(lambda client: client.guest())
        while not has_finished():
            await self._play(f"game {len(self.frames)}", bot="STRONG" if len(self.frames) % 2 else None)

    def miscounted(self):
        """The games in which a move was lost, or made twice."""
        return [table_id for table_id, count in self.frames.items() if count != 1 + 2 * len(_HAND)]

    async def _play(self, key, bot):
        start = position(" ".join(_HAND), "9D 10D", trump="AH", bots={1: bot})
        table = (await self._ask(try_practice, start, idempotencyKey=key))["table"]
        for card in _HAND:
            for line in [f"0 ATTACK {card}"] + ([] if bot else ["1 TAKE"]):
                payload = await self._ask(try_move, table, line, idempotencyKey=f"{key} {card} {line}")
                assert payload["userErrors"] == []
            while (await self._ask(lambda client: client.table(table["id"])))["game"]["phase"] == "DEFENDING":
                pass
        found = await self._ask(lambda client: client.query(_REPLAY, id=table["game"]["id"]))
        self.frames[table["id"]] = found["replay"]["frameCount"]

    async def _ask(self, call, *arguments, **more):
        async def attempt():
            await asyncio.sleep(_PAUSE_SECONDS)
            async with answered(_ANSWER_SECONDS):
                node = self._cluster.rng.choice(self._cluster.nodes)
                return await call(self._client.but(url=node.url), *arguments, **more)

        return await insist(attempt)
