"""`DURAK_ALLOWED_ORIGINS` and `DURAK_TRUSTED_PROXIES`."""

import pytest
from websockets.exceptions import InvalidStatus

from durak_online.api.access.rates import Rate
from tests.support.client import GraphQLErrors
from tests.support.marks import SQLITE_ONLY

pytestmark = SQLITE_ONLY

BACKS = "{ styles { backs { imageUrl } } }"
FORWARDED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "play.example", "X-Forwarded-Prefix": "/durak/"}


async def admits(anyone, origin):
    """Whether a browser would let a page on `origin` send a token, read the reply, and open a socket."""
    url = f"{anyone.url}/graphql"
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization,content-type"}
    preflight = await anyone.http.options(url, headers={"Origin": origin, **asking})
    reply = await anyone.http.post(url, json={"query": "{ __typename }"}, headers={"Origin": origin})
    try:
        async with anyone.raw_socket(origin=origin):
            opens = True
    except InvalidStatus:
        opens = False
    return (
        preflight.is_success and "authorization" in preflight.headers["access-control-allow-headers"],
        reply.headers.get("access-control-allow-origin") in (origin, "*"),
        opens,
    )


async def test_by_default_any_origin_is_let_in(anyone):
    assert await admits(anyone, "https://anywhere.example") == (True, True, True)


async def test_only_listed_origins_are_let_in_however_they_were_typed(serve):
    anyone = await serve(ALLOWED_ORIGINS=" https://Site.Example:443/ , http://localhost:5173,https://дурак.example,")

    for origin in ("https://site.example", "http://localhost:5173", "https://xn--80ahtwo.example"):
        assert await admits(anyone, origin) == (True, True, True), origin
    for origin in ("http://site.example", "https://site.example.evil.example", "http://localhost:5174", "null"):
        assert await admits(anyone, origin) == (False, False, False), origin


async def test_the_servers_own_pages_may_open_a_socket_without_being_listed_behind_a_proxy_too(serve):
    anyone = await serve(ALLOWED_ORIGINS="https://site.example")

    for origin, headers in ((anyone.url, {}), ("https://play.example", FORWARDED)):
        async with anyone.raw_socket(origin=origin, additional_headers=headers) as socket:
            assert socket.subprotocol == "graphql-transport-ws"


@pytest.mark.parametrize(
    ("proxies", "is_believed"), [("", True), ("10.0.0.1, 127.0.0.0/8", True), ("*", True), ("10.0.0.1", False)]
)
async def test_the_forwarded_scheme_host_and_prefix_are_believed_only_from_a_trusted_proxy(serve, proxies, is_believed):
    anyone = await serve(TRUSTED_PROXIES=proxies)

    picture = (await anyone.but(headers=FORWARDED).query(BACKS))["styles"]["backs"][0]["imageUrl"]

    base = "https://play.example/durak" if is_believed else anyone.url
    assert picture.startswith(f"{base}/art/")
    assert (await anyone.http.get(anyone.url + picture.removeprefix(base), headers=FORWARDED)).is_success


@pytest.mark.parametrize(("proxies", "is_believed"), [("127.0.0.1", True), ("10.0.0.1", False)])
async def test_new_guests_are_counted_by_the_address_that_a_trusted_proxy_saw(serve, monkeypatch, proxies, is_believed):
    monkeypatch.setattr(Rate.GUESTS, "most", 1)
    anyone = await serve(TRUSTED_PROXIES=proxies, RATE_LIMITS="on")

    async def gets_in(forwarded_for):
        try:
            return bool(await anyone.but(headers={"X-Forwarded-For": forwarded_for}).guest())
        except GraphQLErrors as error:
            assert error.code == "RATE_LIMITED"
            return False

    assert await gets_in("203.0.113.1")
    assert not await gets_in("203.0.113.1")
    # The visitor wrote the first address, and the proxy added the second.
    assert not await gets_in("203.0.113.9, 203.0.113.1")
    assert await gets_in("203.0.113.2") == is_believed
