"""A TCP proxy on loopback, to stand between a node and a service where a network would, and fail as one does.

It runs on the test's event loop. Its kernel goes on answering keepalives, so only a timeout finds a silent connection.
"""

import asyncio
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlsplit


class _Link(asyncio.Protocol):
    """One side of a connection. What it hears waits in `held` while the network is down. None is the end."""

    def __init__(self, proxy, other=None):
        self._proxy, self.other, self.transport, self.held, self.is_silent = proxy, other, None, [], False

    def connection_made(self, transport):
        self.transport = transport
        self._proxy.links.add(self)
        if self.other:
            self.other.other, self.is_silent = self, self.other.is_silent
            self.other.pass_on()
        else:
            self._proxy.dial(self)

    def data_received(self, data):
        self._proxy.on_data(data)
        self.held.append(data)
        self.pass_on()

    def connection_lost(self, _error):
        self.held.append(None)
        self.pass_on()

    def pass_on(self):
        if self.is_silent or not self.other or not self._proxy.is_up.is_set():
            return
        held, self.held = self.held, []
        for data in held:
            if data is None:
                self.other.transport.close()
                self._proxy.links.discard(self)
            elif not self.other.transport.is_closing():
                self.other.transport.write(data)


class Proxy:
    def __init__(self, target_port):
        self.port, self._target_port = None, target_port
        self.links, self.is_up, self._dialling = set(), asyncio.Event(), set()
        self.is_up.set()
        # Called with all that either side sends, before it is passed on.
        self.on_data = lambda _data: None

    def before(self, url):
        """The same address, by way of the proxy."""
        return url.replace(f":{urlsplit(url).port}", f":{self.port}", 1)

    def silence(self):
        """Today's connections carry nothing more, and neither side hears that the other has closed. New ones work."""
        for link in self.links:
            link.is_silent = True

    @asynccontextmanager
    async def partitioned(self):
        """Old and new connections are silent. Afterwards all that was sent meanwhile arrives, as TCP would have it."""
        self.is_up.clear()
        try:
            yield
        finally:
            self.is_up.set()
            for link in list(self.links):
                link.pass_on()

    def point_at(self, target_port):
        """For new connections."""
        self._target_port = target_port

    def cut(self):
        """Closes both sides of every connection, the silent ones too."""
        for task in self._dialling:
            task.cancel()
        for link in self.links:
            link.transport.abort()
        self.links.clear()

    def dial(self, link):
        async def connect():
            await self.is_up.wait()
            if link.is_silent:
                return
            with suppress(OSError):
                await loop.create_connection(lambda: _Link(self, link), "127.0.0.1", self._target_port)
                return
            link.transport.abort()
            self.links.discard(link)

        loop = asyncio.get_running_loop()
        task = loop.create_task(connect())
        self._dialling.add(task)
        task.add_done_callback(self._dialling.discard)


@asynccontextmanager
async def running_proxy(target_port):
    """`async with running_proxy(postgres.port) as proxy:`, and then `proxy.before(database_url)`."""
    proxy = Proxy(target_port)
    listener = await asyncio.get_running_loop().create_server(lambda: _Link(proxy), "127.0.0.1", 0)
    proxy.port = listener.sockets[0].getsockname()[1]
    try:
        yield proxy
    finally:
        listener.close()
        proxy.cut()
        # Transports close their sockets on the loop's next turn.
        await asyncio.sleep(0)
