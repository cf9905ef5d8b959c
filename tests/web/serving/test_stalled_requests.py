"""HTTP connections that never finish a request."""

import asyncio
from contextlib import suppress

import pytest

from durak_online.api.transport import http
from durak_online.web.serving import http_protocol
from tests.support.hosts import hosted, raw_connection
from tests.support.waiting import PATIENCE_SECONDS

WHOLE = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
HALF_A_BODY = b"POST %b HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 9999\r\n\r\n{"
CHUNKED = b"POST /graphql HTTP/1.1\r\nContent-Type: application/json\r\nTransfer-Encoding: chunked\r\n\r\n"
SECONDS = 1


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(http_protocol, "HEAD_SECONDS", SECONDS)
    monkeypatch.setattr(http, "BODY_SECONDS", SECONDS)


async def statuses_until_closed(url, sent, drip=b"", *, kept_alive=False):
    received = b""
    async with raw_connection(url) as (reader, writer), asyncio.timeout(PATIENCE_SECONDS):
        if kept_alive:
            writer.write(WHOLE)
            await reader.readuntil(b"true}")
        writer.write(sent)
        with suppress(ConnectionError):
            while not reader.at_eof():
                try:
                    async with asyncio.timeout(SECONDS / 3.3):
                        received += await reader.read(2**16)
                except TimeoutError:
                    writer.write(drip)
    return [int(answer[:3]) for answer in received.split(b"HTTP/1.1 ")[1:]]


@pytest.mark.parametrize("kept_alive", [False, True])
async def test_a_connection_that_stalls_or_drips_is_closed(tmp_path, kept_alive):
    # What is sent first, what then drips, and the statuses that may come back. A drip can cost the client the last.
    cases = {
        "nothing, or blank lines": (b"\r\n" * kept_alive, b"\r\n" * kept_alive, [[]]),
        "half the headers": (WHOLE[:-5], b"", [[408]]),
        "headers that drip": (WHOLE[:-2], b"A: b\r\n", [[408], []]),
        "half a body": (HALF_A_BODY % b"/graphql", b"", [[408]]),
        "a body that drips": (HALF_A_BODY % b"/graphql", b" ", [[408], []]),
        "a body that drips after its answer": (HALF_A_BODY % b"/healthz", b" ", [[405]]),
        "chunks that drip": (CHUNKED, b"1\r\n \r\n", [[408], []]),
    }
    async with hosted("durak serve", tmp_path) as anyone:
        found = await asyncio.gather(
            *(statuses_until_closed(anyone.url, sent, drip, kept_alive=kept_alive) for sent, drip, _ in cases.values())
        )

    for (case, (_, _, allowed)), statuses in zip(cases.items(), found, strict=True):
        assert statuses in allowed, case


async def test_endless_trailers_are_cut_off_by_size(tmp_path, monkeypatch):
    monkeypatch.setattr(http, "BODY_SECONDS", 2 * PATIENCE_SECONDS)
    async with hosted("durak serve", tmp_path) as anyone:
        assert await statuses_until_closed(anyone.url, CHUNKED + b"0\r\nA: " + b"b" * 300_000) in ([400], [])


@pytest.mark.parametrize("host", ["uvicorn", "hypercorn"])
async def test_half_a_body_is_refused_under_a_hosts_server_too(tmp_path, host):
    async with hosted(host, tmp_path) as anyone:
        assert await statuses_until_closed(anyone.url, HALF_A_BODY % b"/durak/graphql") == [408]


async def test_sockets_and_streams_outlive_both_deadlines(tmp_path):
    lobby = "subscription { lobbyUpdated { totalCount } }"
    asked = {"json": {"query": lobby}, "headers": {"Accept": "text/event-stream"}}
    async with (
        hosted("durak serve", tmp_path) as anyone,
        anyone.socket() as socket,
        anyone.http.stream("POST", f"{anyone.url}/graphql", **asked) as stream,
    ):
        await statuses_until_closed(anyone.url, b"")
        await (await anyone.guest()).do("tableCreate", name="Still here")

        assert await socket.query("{ tables { totalCount } }") == {"tables": {"totalCount": 1}}
        assert await anext(line async for line in stream.aiter_lines() if '"totalCount":1' in line)
