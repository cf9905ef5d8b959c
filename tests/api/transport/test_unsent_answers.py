"""A client that asks for much and reads nothing."""

import asyncio
import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from durak_online.api.execution.operation import Operation
from durak_online.api.transport import backlog
from durak_online.web.serving.http_protocol import PIPELINE_LIMIT
from durak_online.web.serving.socket_protocol import CONTROL_FRAME_LIMIT, SocketProtocol
from tests.support.hosts import HOSTS, hosted, raw_connection
from tests.support.waiting import eventually

MIB = 2**20
# Half a megabyte.
LARGE = "{ styles { decks { faces {" + " ".join(f"{letter * 250}: imageUrl" for letter in "abcdefghij") + "} } } }"
# What the kernel's buffers take.
IN_FLIGHT = 8 * MIB


@pytest.fixture
def built(monkeypatch):
    """The size of each large answer that the server has built."""
    sizes, result = [], Operation.result

    async def counted(operation):
        text = await result(operation)
        if len(text) > 10_000:
            sizes.append(len(text))
        return text

    monkeypatch.setattr(Operation, "result", counted)
    return sizes


async def standstill(anyone, built):
    """Others are served meanwhile, and ten of their round trips see nothing more built."""

    async def is_still():
        before = len(built)
        for _ in range(10):
            assert await anyone.query("{ viewer { id } }") == {"viewer": None}
        return before and len(built) == before

    await eventually(is_still)


async def send(connection, kind, **message):
    await connection.send(json.dumps({"type": kind, **message}))


async def ask_without_reading(connection, count):
    await send(connection, "connection_init")
    await connection.recv()
    connection.transport.pause_reading()
    for number in range(count):
        await send(connection, "subscribe", id=str(number), payload={"query": LARGE})


@pytest.mark.parametrize("host", HOSTS)
async def test_a_socket_stops_building_answers_at_the_limit_and_gives_them_all_once_it_is_read(host, tmp_path, built):
    async with hosted(host, tmp_path) as anyone, anyone.raw_socket(max_queue=1, compression=None) as connection:
        await ask_without_reading(connection, 100)

        await standstill(anyone, built)
        unsent = sum(built)
        connection.transport.resume_reading()
        kinds = [json.loads(await connection.recv())["type"] for _ in range(200)]

    assert unsent < backlog.UNSENT_LIMIT + IN_FLIGHT < sum(built)
    assert kinds.count("next") == kinds.count("complete") == 100


@pytest.mark.parametrize("host", HOSTS)
async def test_cancelling_what_is_unsent_does_not_get_round_the_limit(host, tmp_path, built):
    async with hosted(host, tmp_path) as anyone, anyone.raw_socket(compression=None) as connection:
        await send(connection, "connection_init")
        await connection.recv()
        connection.transport.pause_reading()
        for number in range(60):
            await send(connection, "subscribe", id=str(number), payload={"query": LARGE})
            await anyone.query("{ viewer { id } }")
            await send(connection, "complete", id=str(number))

        await standstill(anyone, built)
        connection.transport.abort()

    assert sum(built) < backlog.UNSENT_LIMIT + IN_FLIGHT


async def test_an_answer_that_waits_for_its_reader_is_not_copied_as_text(tmp_path, built, monkeypatch):
    texts, through_asgi = [], SocketProtocol.send
    monkeypatch.setattr(SocketProtocol, "send", lambda self, each: texts.append(each) or through_asgi(self, each))
    async with hosted("durak serve", tmp_path) as anyone, anyone.raw_socket(max_queue=1) as connection:
        await ask_without_reading(connection, 30)
        await standstill(anyone, built)
        connection.transport.resume_reading()
        for _ in range(60):
            await connection.recv()

    assert sum(built) > IN_FLIGHT and max(len(each.get("text", "")) for each in texts) < 1000


async def test_room_is_taken_before_building_and_a_small_answer_overtakes_a_large_one():
    unsent = backlog.Backlog()
    first, second, large, small = (backlog.Share(unsent, size * MIB) for size in (7, 7, 7, 1))
    await first.reserve()
    await second.reserve()

    waiting = asyncio.create_task(large.reserve())
    await small.reserve()
    await asyncio.sleep(0)
    assert not waiting.done()
    first.hold(0)
    await waiting

    assert unsent.reserved == 15 * MIB


def post(query):
    body = json.dumps({"query": query})
    head = f"POST /graphql HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: {len(body)}"
    return f"{head}\r\n\r\n{body}".encode()


async def test_pipelined_requests_are_built_as_they_are_read(tmp_path, built, caplog):
    async with hosted("durak serve", tmp_path) as anyone:
        async with raw_connection(anyone.url) as (reader, writer):
            writer.write(post(LARGE) * PIPELINE_LIMIT)
            await standstill(anyone, built)
            assert sum(built) < IN_FLIGHT + MIB

            for _ in range(PIPELINE_LIMIT // 2):
                assert (await reader.readuntil(b"\r\n\r\n")).startswith(b"HTTP/1.1 200")
                await reader.readexactly(built[0])
        await eventually(lambda: not anyone.server.server_state.tasks)

    assert caplog.messages == [f"created a new, empty database at {tmp_path}/durak.db"]


async def test_a_pipeline_past_the_limit_is_cut_off(tmp_path):
    received = b""
    async with hosted("durak serve", tmp_path) as anyone, raw_connection(anyone.url) as (reader, writer):
        writer.write(b"GET /healthz HTTP/1.1\r\n\r\n" * 1000)
        with suppress(ConnectionError):
            received = await reader.read()

    assert received.count(b"200 OK") <= PIPELINE_LIMIT


@pytest.mark.parametrize("frames", [b"\x89\x80\0\0\0\0", b"\x00\x80\0\0\0\0"], ids=["pings", "empty fragments"])
async def test_a_flood_of_frames_that_never_reach_the_app_is_cut_off(tmp_path, frames):
    async with hosted("durak serve", tmp_path) as anyone, anyone.raw_socket() as connection:
        await send(connection, "connection_init")
        await connection.recv()
        connection.transport.write(b"\x01\x80\0\0\0\0" + frames * (CONTROL_FRAME_LIMIT - 10))
        await (await connection.ping())

        connection.transport.write(frames * 10)

        with pytest.raises(ConnectionClosed):
            await connection.recv()
        assert connection.close_code == 1006


async def test_messages_at_each_boundary_of_a_frames_length_arrive_whole_and_in_order(tmp_path, monkeypatch):
    wrapping = len('{"id":"0","type":"next","payload":""}')
    sizes = [125, 126, 127, 65_535, 65_536, 125]
    answers = iter([b'"' + b"a" * (size - wrapping) + b'"' for size in sizes])

    async def of_next_size(_operation):
        return next(answers)

    monkeypatch.setattr(Operation, "result", of_next_size)
    async with hosted("durak serve", tmp_path) as anyone, anyone.raw_socket() as connection:
        await send(connection, "connection_init")
        await connection.recv()
        for number in range(len(sizes)):
            await send(connection, "subscribe", id=str(number), payload={"query": "{ viewer { id } }"})
        messages = [await connection.recv() for _ in range(2 * len(sizes))]

    assert [len(text) for text in messages if json.loads(text)["type"] == "next"] == sizes
