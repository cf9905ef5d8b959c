"""A tournament that runs through the faults, with entrants who ask any node where they sit and play there."""

import asyncio

from tests.faults.line import answered
from tests.faults.party import insist
from tests.faults.records import Account
from tests.faults.recount import recount
from tests.support import tournaments
from tests.support.site import KEY

# They sit as three and two.
_ENTRANTS, _TABLE_SIZE = 5, 3
_ANSWER_SECONDS = 3
_PAUSE_SECONDS = 0.3
_WHERE = """query ($id: ID!) {
  tournament(id: $id) { viewerStanding { state } }
  viewer { table { id status game { viewer { legalMoves { kind card { code } target { code } } } } } }
}"""


class Contest:
    def __init__(self, cluster):
        self._cluster, self._site = cluster, cluster.anyone.but(token=KEY)
        self._id, self._entrants, self.games = None, [], []
        # The ids of those who have moved since the last fault.
        self._still_playing = set()

    async def run_until(self, has_finished):
        """Goes on until each entrant has moved after that. The site then cancels it, and they leave their games."""
        # No step of the clock reaches its end.
        terms = {"minutes": 720, "tableSize": _TABLE_SIZE, "rules": {"deckSize": 24}, "idempotencyKey": "cup"}
        self._id = await self._ask(self._site, tournaments.create, **terms)
        self._entrants = [await self._ask(self._cluster.anyone, lambda one: one.guest()) for _ in range(_ENTRANTS)]
        await asyncio.gather(*(self._play(entrant, has_finished) for entrant in self._entrants))
        tournaments.accepted(await self._ask(self._site, tournaments.try_to, "Cancel", self._id))
        for entrant in self._entrants:
            if table := (await self._look(entrant))["viewer"]["table"]:
                await self._ask(entrant, lambda one, table=table: one.mutate("tableLeave", tableId=table["id"]))

    async def broken_promises(self):
        """Also hands its tables to the cluster's checker."""
        last = [writes[-1].table for writes in (await self._cluster.writes()).values()]
        self.games = [table for table in last if table.tournament_id]
        self._cluster.accounts += [Account(table.id, left_at=0) for table in self.games]
        tournament, ids = await self._ask(self._site, tournaments.read, self._id), {each.id for each in self._entrants}
        rows = tournament["standings"]["nodes"]
        shown = {row["user"]["id"]: (row["rank"], row["points"], row["games"]) for row in rows}
        counted = recount([table.match for table in self.games if not table.live_match], ids)
        return {
            "each tournament game's points count once": shown.items() ^ counted.items(),
            "no entrant is stranded": ids - self._still_playing or tournament["playingCount"],
        }

    async def _play(self, entrant, has_finished):
        while len(self._still_playing) < _ENTRANTS:
            await asyncio.sleep(_PAUSE_SECONDS)
            found = await self._look(entrant)
            standing, table = found["tournament"]["viewerStanding"], found["viewer"]["table"]
            # The clocks are short, so a frozen node makes its clients away, which pauses them.
            if standing is None or standing["state"] == "PAUSED":
                await self._ask(entrant, tournaments.join, self._id)
            elif table and table["status"] == "PLAYING" and (moves := table["game"]["viewer"]["legalMoves"]):
                is_after_faults = has_finished()
                if await self._move(entrant, table["id"], moves) and is_after_faults:
                    self._still_playing.add(entrant.id)

    async def _move(self, entrant, table_id, moves):
        move = self._cluster.rng.choice([move for move in moves if move["kind"] != "TAKE"] or moves)
        cards = {part: move[part]["code"] for part in ("card", "target") if move[part]}
        done = await self._ask(
            entrant, lambda one: one.mutate("movePlay", tableId=table_id, kind=move["kind"], **cards)
        )
        return not done["userErrors"]

    def _look(self, entrant):
        return self._ask(entrant, lambda one: one.query(_WHERE, id=self._id))

    async def _ask(self, client, call, *arguments, **more):
        async def attempt():
            async with answered(_ANSWER_SECONDS):
                node = self._cluster.rng.choice(self._cluster.nodes)
                return await call(client.but(url=node.url), *arguments, **more)

        return await insist(attempt)
