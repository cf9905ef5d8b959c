"""Someone who practises through the faults, with no clock to move things on: a puppet, a bot and a puzzle in turn."""

import asyncio

from durak_online.domain.bots.perfect import perfect_move
from durak_online.domain.features.puzzles.catalogue import PUZZLES
from durak_online.domain.game.play import play
from tests.faults.line import answered
from tests.faults.party import insist
from tests.support.practice import position, try_move, try_practice, try_start

_ANSWER_SECONDS = 3
_PAUSE_SECONDS = 0.2
_HAND = "6S", "7S", "8S"
_REPLAY = "query ($id: ID!) { replay(gameId: $id) { frameCount } }"
_RECORD = "{ viewer { puzzles { solved next { id } } } }"


class Learner:
    def __init__(self, cluster):
        self._cluster, self._client = cluster, cluster.anyone
        # By table, how many frames its replay has.
        self.frames = {}
        # The ids of the puzzles that they solved.
        self.solved = []

    async def practise_until(self, has_finished):
        self._client = await self._ask(lambda client: client.guest())
        while not has_finished():
            for bot in (None, "STRONG"):
                await self._play(f"game {len(self.frames)}", bot)
            await self._solve((await self._record())["next"]["id"])

    async def is_record_wrong(self):
        return (await self._record())["solved"] != len(self.solved)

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
            await self._own_turn(table)
        found = await self._ask(lambda client: client.query(_REPLAY, id=table["game"]["id"]))
        self.frames[table["id"]] = found["replay"]["frameCount"]

    async def _solve(self, puzzle_id):
        table = (await self._ask(try_start, {"puzzleId": puzzle_id}, idempotencyKey=puzzle_id))["table"]
        # The rival's replies can be foreseen, so the game is followed on a copy.
        game, steps = PUZZLES[puzzle_id].position(), 0
        while not game.is_over:
            [seat], move = game.awaited, perfect_move(game)
            game, _ = play(game, seat, move)
            steps += 1
            if seat == 0:
                await self._own_turn(table)
                payload = await self._ask(try_move, table, f"0 {move}", idempotencyKey=f"{puzzle_id} {steps}")
                assert payload["userErrors"] == []
        await self._own_turn(table)
        self.solved.append(puzzle_id)

    async def _own_turn(self, table):
        while (await self._ask(lambda client: client.table(table["id"])))["game"]["players"][1]["isAwaited"]:
            pass

    async def _record(self):
        return (await self._ask(lambda client: client.query(_RECORD)))["viewer"]["puzzles"]

    async def _ask(self, call, *arguments, **more):
        async def attempt():
            await asyncio.sleep(_PAUSE_SECONDS)
            async with answered(_ANSWER_SECONDS):
                node = self._cluster.rng.choice(self._cluster.nodes)
                return await call(self._client.but(url=node.url), *arguments, **more)

        return await insist(attempt)
