"""A tournament whose entrants are on two nodes."""

from tests.support.playing import play_out
from tests.support.tournaments import UPDATED, bring_forward, create, dealt_table_of, in_seconds, join, read, rows_of


async def test_both_nodes_deal_each_entrant_once_and_show_the_same_standings(two_nodes):
    first, second = await two_nodes()
    entrants = [*await first.guests(3), *await second.guests(2)]
    tournament_id = await create(entrants[0], startsAt=in_seconds(600), rules={"deckSize": 24})
    for entrant in entrants:
        await join(entrant, tournament_id)
    async with second.socket() as socket:
        updates = await socket.subscribe(UPDATED, id=tournament_id)
        await bring_forward(first, tournament_id, "starts_at")
        tables = {}
        for entrant in entrants:
            tables.setdefault(await dealt_table_of(entrant), []).append(entrant)
        await bring_forward(first, tournament_id, "ends_at")
        for table_id, players in tables.items():
            await play_out(players, table_id)
        *_, last = [update async for update in updates]

    assert sorted(map(len, tables.values())) == [2, 3]
    assert last["status"] == "FINISHED" and last == await read(first, tournament_id)
    assert [games for *_, games in rows_of(last)] == [1] * 5 and sum(row[2] for row in rows_of(last)) == 250
