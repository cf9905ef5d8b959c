"""What a read from the store costs. The data is made through the API, so each release stores it its own way."""

from functools import partial
from time import perf_counter
from typing import Final

from benchmarks import documents
from benchmarks.sockets import BrokenRun, GraphQLSocket
from benchmarks.tables import Tally
from benchmarks.trials import Figures, Trial

VIEWER: Final = "server CPU, ms a viewer"
HISTORY_PAGE: Final = "server CPU, ms a page of history"
LOBBY_PAGE: Final = "server CPU, ms a lobby page"


async def reads(trial: Trial) -> Figures:
    """One request after another, by a player who is seated and has a full page of games."""
    size, figures = trial.size, {}
    async with trial.durak() as server:
        [process] = server.nodes
        table, *_ = await server.tables(documents.LOBBY_LENGTH)
        for _ in range(size.history_games):
            await table.move(Tally())
            while not table.is_over:
                await table.move(Tally())
        assert isinstance(table.players[0], GraphQLSocket)
        ask = table.players[0].ask
        requests = {
            VIEWER: partial(ask, documents.VIEWER),
            HISTORY_PAGE: partial(ask, documents.HISTORY),
            LOBBY_PAGE: partial(ask, documents.LOBBY_PAGE, first=documents.LOBBY_LENGTH),
        }
        lengths = len((await requests[HISTORY_PAGE]())["games"]["nodes"]), len((await requests[LOBBY_PAGE]())["nodes"])
        if lengths != (size.history_games, documents.LOBBY_LENGTH):
            raise BrokenRun(f"The pages are not full: {lengths}.")
        for name, request in requests.items():
            # The first round only warms up.
            for seconds in (size.warm_up_seconds / 10, size.seconds / 2):
                before, end, count = process.cpu_seconds(), perf_counter() + seconds, 0
                while not count or perf_counter() < end:
                    await request()
                    count += 1
                figures[name] = 1000 * (process.cpu_seconds() - before) / count
    return figures
