"""Records whole games from our server, for the peers to serve."""

from pathlib import Path

from msgspec import json

from benchmarks.servers import running_durak
from benchmarks.tables import Table, Tally


async def record(folder: Path, games: int) -> bytes:
    """A JSON list of steps from a deal to a game's end. A step is the four seats' updates and a spectator's."""
    async with running_durak(folder) as server:
        table = await server.table()
        await table.show_to([await server.spectator()])
        steps = [_updates(table)]
        for game in range(games):
            if game:
                await table.deal()
                steps.append(_updates(table))
            while not table.is_over:
                await table.move(Tally())
                steps.append(_updates(table))
    return json.encode(steps)


def _updates(table: Table) -> list[object]:
    return [json.decode(socket.payload)["data"]["tableUpdated"] for socket in table.sockets]
