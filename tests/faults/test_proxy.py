"""The proxy's faults are real ones, or the tests that use it would pass for nothing."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from tests.faults.proxy import running_proxy
from tests.support.waiting import eventually


class Service(asyncio.Protocol):
    """Answers with its name, and keeps what it hears."""

    def __init__(self, name, heard):
        self._name, self._heard = name, heard

    def connection_made(self, transport):
        self._transport = transport

    def data_received(self, data):
        self._heard.append(data)
        self._transport.write(self._name)

    def connection_lost(self, _error):
        self._heard.append("closed")


@pytest.fixture
async def network():
    """A proxy before the service A, a function that sends on a new connection, what was heard, and B's port."""
    heard, loop = [], asyncio.get_running_loop()
    async with AsyncExitStack() as stack:
        ports = []
        for name in (b"A", b"B"):
            listener = await loop.create_server(lambda name=name: Service(name, heard), "127.0.0.1", 0)
            stack.callback(listener.close)
            ports.append(listener.sockets[0].getsockname()[1])
        stack.push_async_callback(eventually, lambda: heard[-1] == "closed")
        proxy = await stack.enter_async_context(running_proxy(ports[0]))

        async def send(data):
            reader, writer = await asyncio.open_connection("127.0.0.1", proxy.port)
            stack.callback(writer.close)
            writer.write(data)
            return reader, writer

        yield proxy, send, heard, ports[1]


async def test_a_silenced_connection_passes_on_neither_data_nor_its_end_while_a_new_one_works(network):
    proxy, send, heard, other_port = network
    reader, writer = await send(b"first")
    assert await reader.read(1) == b"A"

    proxy.silence()
    writer.write(b"lost")
    writer.close()
    proxy.point_at(other_port)

    reader, _ = await send(b"second")
    assert await reader.read(1) == b"B"
    assert heard == [b"first", b"second"]


async def test_what_is_sent_in_a_partition_arrives_when_it_heals(network):
    proxy, send, heard, _ = network
    old, writer = await send(b"first")
    assert await old.read(1) == b"A"

    async with proxy.partitioned():
        writer.write(b"old")
        new, _ = await send(b"new")
        await eventually(lambda: sum(bool(link.held) for link in proxy.links) == 2)
        assert heard == [b"first"]

    assert (await old.read(1), await new.read(1)) == (b"A", b"A")
    assert heard == [b"first", b"old", b"new"]
