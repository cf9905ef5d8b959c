"""The app mounted in a host site, under other people's servers as they come, inside the test's event loop."""

import asyncio
import socket
from contextlib import asynccontextmanager, nullcontext
from types import SimpleNamespace

import hypercorn.asyncio
import uvicorn
from starlette.applications import Starlette
from starlette.routing import Mount

from durak_online.web.app import create_app
from durak_online.web.settings import Settings
from tests.support.client import visitor
from tests.support.server import embedded_server

HOSTS = ["durak serve", "uvicorn", "hypercorn"]


async def _uvicorn(site, listener, stopping, **options):
    server = uvicorn.Server(uvicorn.Config(site, log_config=None, timeout_graceful_shutdown=1, **options))
    server.capture_signals = nullcontext
    serving = asyncio.create_task(server.serve([listener]))
    await stopping()
    server.should_exit = True
    await serving


async def _hypercorn(site, listener, stopping):
    config = hypercorn.Config.from_mapping(bind=[f"fd://{listener.detach()}"], graceful_timeout=0.2, errorlog=None)
    await hypercorn.asyncio.serve(site, config, shutdown_trigger=stopping)


@asynccontextmanager
async def _mounted(serve, folder, **options):
    app = create_app(Settings(database_url=f"sqlite:///{folder}/durak.db", rate_limits=False))
    site, stopping = Starlette(routes=[Mount("/durak", app)]), asyncio.Event()
    async with app.running():
        with socket.create_server(("127.0.0.1", 0)) as listener:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}/durak"
            serving = asyncio.create_task(serve(site, listener, stopping.wait, **options))
            try:
                yield SimpleNamespace(app=app, url=url, stop=stopping.set, serving=serving)
            finally:
                stopping.set()
                await serving


@asynccontextmanager
async def hosted(host, folder, **options):
    """An anonymous client with `.server` set. `options` go to uvicorn."""
    if host == "durak serve":
        serving = embedded_server(DATABASE_URL=f"sqlite:///{folder}/durak.db")
    else:
        serving = _mounted({"uvicorn": _uvicorn, "hypercorn": _hypercorn}[host], folder, **options)
    async with serving as server, visitor(server.url) as anyone:
        anyone.server = server
        yield anyone


@asynccontextmanager
async def raw_connection(url):
    """A reader and a writer, with a small buffer so that what is not read stays with the server."""
    plain = socket.socket()
    plain.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**16)
    plain.connect(("127.0.0.1", int(url.split("/")[2].rpartition(":")[2])))
    reader, writer = await asyncio.open_connection(sock=plain)
    try:
        yield reader, writer
    finally:
        writer.transport.abort()
