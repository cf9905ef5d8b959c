"""Us and the peers: how each is started, and how four players get a table on it."""

import asyncio
import sys
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from ipaddress import IPv4Address
from itertools import count
from pathlib import Path
from typing import Final, TypeVar

import httpx
from prometheus_client.parser import text_string_to_metric_families

from benchmarks import documents
from benchmarks.processes import Process, listening
from benchmarks.sockets import BoardgameSocket, BrokenRun, GraphQLSocket, Socket
from benchmarks.tables import PLAYERS, Table
from deploy.cluster import unused_port

US: Final = "durak"
NO_FAST_PATH: Final = "no-fast-path"
RELEASE: Final = "release"
GRAPHQL_WS: Final = "graphql-ws"
GRAPHQL_JIT: Final = "graphql-jit"
BOARDGAME: Final = "boardgame.io"
FLOOR: Final = "floor"

_PEERS: Final = documents.ROOT / "benchmarks" / "peers"
_COMMANDS: Final[dict[str, list[str | Path]]] = {
    GRAPHQL_WS: ["node", _PEERS / "graphql-js.js"],
    GRAPHQL_JIT: ["node", _PEERS / "graphql-jit.js"],
    BOARDGAME: ["node", _PEERS / "boardgame.js"],
    FLOOR: [sys.executable, _PEERS / "floor.py"],
}
OURS: Final = (US, NO_FAST_PATH, RELEASE)
PEERS: Final = tuple(_COMMANDS)
SERVERS: Final = (*OURS, *PEERS)
_SOCKETS_AN_ADDRESS: Final = 50
_ARRIVING_AT_ONCE: Final = 50

T = TypeVar("T")


async def several(number: int, make: Callable[[], Awaitable[T]]) -> list[T]:
    """A few at a time, as people arrive."""
    turns = asyncio.Semaphore(_ARRIVING_AT_ONCE)

    async def in_turn() -> T:
        async with turns:
            return await make()

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(in_turn()) for _ in range(number)]
    return [task.result() for task in tasks]


class Server:
    def __init__(self, nodes: Sequence[Process]) -> None:
        self.nodes = nodes
        self._sockets: list[Socket] = []
        self._numbers = count()

    async def spectator(self) -> Socket:
        raise NotImplementedError

    async def table(self) -> Table:
        """Four subscribed players with a game dealt."""
        raise NotImplementedError

    async def tables(self, number: int) -> list[Table]:
        return await several(number, self.table)

    def hang_up(self) -> None:
        while self._sockets:
            self._sockets.pop().close()


class Peer(Server):
    """It has no accounts and no lobby. A token is a seat's number, and any table id is good."""

    def __init__(self, name: str, process: Process) -> None:
        super().__init__([process])
        self._name = name

    async def spectator(self) -> Socket:
        return await self._connect(None)

    async def table(self) -> Table:
        table = Table(f"{next(self._numbers):024}", [await self._connect(seat) for seat in range(PLAYERS)])
        # boardgame.io makes a match for its first visitor, and two at once would make two.
        await table.show_to(table.players[:1])
        await table.show_to(table.players[1:])
        return table

    async def _connect(self, seat: int | None) -> Socket:
        port = self.nodes[0].port
        socket: Socket
        if self._name == BOARDGAME:
            socket = await BoardgameSocket.open(port, seat)
        else:
            socket = await GraphQLSocket.open(port, None if seat is None else str(seat))
        self._sockets.append(socket)
        return socket


class Durak(Server):
    # The socket that signs guests in.
    reception: GraphQLSocket

    def __init__(self, nodes: Sequence[Process]) -> None:
        super().__init__(nodes)
        # Ids and tokens of tables that the database began with. They spare signing in and joining.
        self.ready_tables: list[tuple[str, list[str]]] = []
        # Whether players send what the web client now does, with its `viewerUpdated`. No peer could serve that.
        self.has_todays_clients = False
        self._arrivals = count()

    async def spectator(self) -> GraphQLSocket:
        return await self.connect(0, None)

    async def guest(self, node: int = 0) -> GraphQLSocket:
        signed_in = await self.reception.ask(documents.SIGN_IN, name=f"Player {next(self._numbers)}")
        return await self.connect(node, signed_in["token"])

    async def table(self, *, node: int | None = None) -> Table:
        """Unless `node` is given, the players are spread over all the nodes."""
        nodes = [seat if node is None else node for seat in range(PLAYERS)]
        if self.ready_tables:
            table_id, tokens = self.ready_tables.pop()
            players = [await self.connect(each, token) for each, token in zip(nodes, tokens, strict=True)]
        else:
            players = [await self.guest(each) for each in nodes]
            table_id = await open_table(players[0], PLAYERS)
            for player in players[1:]:
                await player.ask(documents.TABLE_JOIN, tableId=table_id, entropy="benchmark", forfeit=False)
        table = Table(table_id, players)
        await table.show_to(players)
        return table

    async def counter(self, name: str) -> float:
        """From the first node's `/metrics`."""
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:
            page = await http.get(f"http://127.0.0.1:{self.nodes[0].port}/metrics")
        families = text_string_to_metric_families(page.raise_for_status().text)
        if values := [sample.value for family in families for sample in family.samples if sample.name == name]:
            return sum(values)
        raise BrokenRun(f"The server has no metric {name}.")

    async def connect(self, node: int, token: str | None) -> GraphQLSocket:
        address = IPv4Address("127.1.0.1") + next(self._arrivals) // _SOCKETS_AN_ADDRESS
        socket = await GraphQLSocket.open(self.nodes[node % len(self.nodes)].port, token, str(address))
        socket.is_todays_client = self.has_todays_clients
        self._sockets.append(socket)
        return socket


async def open_table(host: GraphQLSocket, seats: int) -> str:
    created = await host.ask(documents.TABLE_CREATE, input={"name": "Benchmark", "maxPlayers": seats})
    return str(created["table"]["id"])


@asynccontextmanager
async def running_durak(
    folder: Path, nodes: int = 1, source: Path | None = None, /, **settings: str
) -> AsyncIterator[Durak]:
    """The default settings, rate limits aside, so SQLite is in `folder`. Settings are named less `DURAK_`."""
    environment = {f"DURAK_{name}": value for name, value in {"RATE_LIMITS": "off", **settings}.items()}
    if source:
        environment["PYTHONPATH"] = str(source)
    async with AsyncExitStack() as stack:
        processes = []
        for _ in range(nodes):
            port = unused_port()
            command = [sys.executable, "-m", "durak_online.web.cli", "serve", "--port", str(port)]
            processes.append(await stack.enter_async_context(listening(command, port, folder, environment)))
        server = Durak(processes)
        stack.callback(server.hang_up)
        server.reception = await GraphQLSocket.open(processes[0].port)
        stack.callback(server.reception.close)
        yield server


@asynccontextmanager
async def running_peer(name: str, folder: Path, recording: Path) -> AsyncIterator[Peer]:
    port = unused_port()
    async with listening([*_COMMANDS[name], str(port), recording], port, folder) as process:
        server = Peer(name, process)
        try:
            yield server
        finally:
            server.hang_up()
