"""The game inside a host site's own app, under a path prefix, where any absolute address would show."""

import asyncio
from contextlib import asynccontextmanager

import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount

from durak_online.web.app import create_app
from durak_online.web.serving.server import listen
from durak_online.web.settings import Settings
from tests.support.waiting import eventually

PREFIX = "/games/durak"


@asynccontextmanager
async def mounted_game(folder, **settings):
    """Gives the game's address, with no slash at the end."""
    database_url = f"sqlite:///{folder}/durak.db"
    game = create_app(Settings(database_url=database_url, move_seconds=200, add_seconds=200, **settings))
    host = Starlette(routes=[Mount(PREFIX, game)], lifespan=lambda _: game.running())
    server = uvicorn.Server(uvicorn.Config(host, log_config=None))
    with listen("127.0.0.1", 0) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        await eventually(lambda: server.started)
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}{PREFIX}"
        finally:
            server.should_exit = True
            await serving
