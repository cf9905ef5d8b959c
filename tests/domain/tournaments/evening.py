"""One simulated tournament on two nodes, from its making to its standings."""

import asyncio
from collections import Counter
from typing import NamedTuple

from durak_online.domain.accounts.directory import UserRef
from durak_online.domain.features.moderation.actions import Sanction
from durak_online.domain.features.tournaments.tournament import TournamentPlan
from durak_online.domain.game.rules import Rules
from durak_online.domain.tables.timing import Timing
from tests.domain.operations.virtual_time import now, run
from tests.domain.tournaments.entrant import Entrant
from tests.domain.tournaments.referee import Referee
from tests.domain.tournaments.sql_world import SqlWorld

TIMING = Timing(move_seconds=10, add_seconds=4, away_seconds=1)
_FINISHING_SECONDS = 600


async def signed_in(world, count, think_seconds=lambda: 0.5):
    people = [Entrant(world, number, think_seconds()) for number in range(count)]
    await asyncio.gather(*(each.sign_in() for each in people))
    return people


async def make_tournament(site, table_size, minutes=10, starts_in=0, key=None):
    def rules_for(size):
        return Rules(deck_size=24 if table_size <= 4 else 36, max_players=size)

    plan = TournamentPlan("Cup", rules_for, table_size, now() + starts_in, minutes, False, False, None)
    return (await site.ask(lambda node: node.tournaments.create(None, plan, key))).id


class Evening(NamedTuple):
    world: SqlWorld
    referee: Referee
    whims: Counter

    @property
    def games(self):
        return sum(table.tournament_id is not None for table in self.referee.tables.values())


def simulate(seed, entrants, table_size, minutes, whim_seconds=40, **options):
    """`whim_seconds` is the usual time between two whims of one entrant. The options are as for `World`."""

    async def evening():
        world = SqlWorld(seed, TIMING, **options)
        async with world.running():
            return await _play(world, entrants, table_size, minutes, whim_seconds, "choose_fault" not in options)

    return run(evening())


async def _play(world, count, table_size, minutes, whim_seconds, is_calm):
    rng = world.rng
    # A slow player's game outlasts the wait for new rivals.
    site, *people = await signed_in(world, count + 1, lambda: rng.choice([0.3, 0.5, 1, 1, 5]))
    tournament_id = await make_tournament(site, table_size, minutes, starts_in=5, key="cup")

    async def take_part(number, entrant):
        others = [other for other in people if other is not entrant]
        if number % 3 == 2:
            for other in rng.sample(others, min(count // 2, 20)):
                await entrant.block(other)
        if number % 4 == 1:
            await asyncio.sleep(rng.uniform(5, 30 * minutes))
        entrant.connect()
        await entrant.join(tournament_id)
        await entrant.follow_whims(tournament_id, others, whim_seconds)

    async def shut_out(number, entrant):
        """Bans or erases someone in mid-game."""
        await asyncio.sleep(rng.uniform(5, 40 * minutes))
        while not entrant.table:  # noqa: ASYNC110
            await asyncio.sleep(1)
        parts[number].cancel()
        entrant.disconnect()
        entrant.shut_out_at, ref = now(), UserRef(entrant.user.id)
        entrant.whims["be shut out"] += 1
        if number % 2:
            await site.ask(lambda node: node.moderation.erase(ref))
        else:
            await site.ask(lambda node: node.moderation.impose(Sanction.BAN, ref, None, None))

    async with asyncio.TaskGroup() as group:
        parts = [group.create_task(take_part(*each)) for each in enumerate(people)]
        parts += [group.create_task(shut_out(*each)) for each in enumerate(people) if each[0] % 20 in (6, 7)]
        await asyncio.sleep(60 * minutes)
        for _ in range(_FINISHING_SECONDS):
            tournament = await site.ask(lambda node: node.tournaments.find(tournament_id))
            if tournament.status.is_over:
                break
            await asyncio.sleep(1)
        standings, after = [], None
        while page := (await site.ask(lambda node, at=after: node.tournaments.standings(tournament, 100, at))).nodes:
            standings += page
            after = page[-1].key()
        for part in parts:
            part.cancel()
        for entrant in people:
            entrant.disconnect()
    referee = Referee(world.store.history, people, tournament, standings, is_calm=is_calm)
    return Evening(world, referee, sum((each.whims for each in people), Counter()))
