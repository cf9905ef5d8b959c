"""A host site's backend: its service key, its users, and a receiver for its webhook."""

import asyncio
import base64
from contextlib import asynccontextmanager, suppress
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

from standardwebhooks import Webhook

from tests.api.access.signing import SECRET, token, user_behind
from tests.support.playing import skip_to_bout

KEY = "a.service.key-that-is-long-enough-0123456789"
WEBHOOK_SECRET = "whsec_" + base64.b64encode(b"the webhook's secret, of 32 bytes").decode()
SITE_SETTINGS = {"JWT_SECRET": SECRET, "SERVICE_KEYS": KEY}
EVENT = "{ id cursor kind at users { user { id } externalId } tableId gameId reportId externalRef tournamentId }"
ADDED = f"subscription ($after: String) {{ siteEventAdded(after: $after) {EVENT} }}"
EVENTS = f"""query ($first: Int! = 100, $after: String) {{
  site {{ events(first: $first, after: $after) {{ nodes {EVENT} pageInfo {{ endCursor hasNextPage }} }} }}
}}"""
LEAGUE = """query ($name: String!, $since: DateTime, $until: DateTime, $first: Int! = 20, $after: String) {
  site { league(name: $name, since: $since, until: $until, first: $first, after: $after) {
    nodes { user { name } rank points games state } pageInfo { endCursor hasNextPage }
  } }
}"""
_TAKEN = b"HTTP/1.1 204 No Content\r\n\r\n"
_REFUSED = b"HTTP/1.1 503 Service Unavailable\r\nContent-Length: 0\r\n\r\n"


async def site_user(anyone, sub, **claims):
    client = anyone.but(token=token(sub=sub, **{"name": sub.title(), **claims}))
    client.id = (await user_behind(anyone, client.token))["id"]
    return client


def in_hours(hours):
    return (datetime.now(UTC) + timedelta(hours=hours)).isoformat()


def subs(*names):
    return [{"externalId": name} for name in names]


async def seated_match(site, players, **fields):
    """Makes a match and seats its players, which deals it. Gives the table's id."""
    users = [{"id": player.id} for player in players]
    table_id = (await site.do("siteMatchCreate", **{"name": "Match", "users": users, **fields}))["id"]
    for player in players:
        await player.do("tableJoin", tableId=table_id)
    return table_id


async def match_won(anyone, winner, *leavers, bout=5, **fields):
    """Gives the id of a match's game that the others left, by default just late enough to count in full."""
    table_id = await seated_match(anyone.but(token=KEY), [winner, *leavers], **fields)
    await skip_to_bout(anyone, table_id, bout)
    for leaver in leavers:
        table = await leaver.do("tableLeave", tableId=table_id)
    return table["game"]["id"]


async def standings_of(site, name="weekly", **arguments):
    """Gives a league's first page, as names with their ranks, points and games."""
    rows = (await site.query(LEAGUE, name=name, **arguments))["site"]["league"]["nodes"]
    return [(row["user"]["name"], row["rank"], row["points"], row["games"]) for row in rows]


async def events_of(site, after=None):
    return (await site.query(EVENTS, after=after))["site"]["events"]["nodes"]


def gist(events):
    return [(event["kind"], *(user["externalId"] for user in event["users"])) for event in events]


@asynccontextmanager
async def receiver():
    """Keeps the `posts` that `standardwebhooks` accepts, unless it `is_busy()`. It refuses the rest.

    `answer` is the bytes that it replies to those with, or None for it to hang, as it does if it `hangs_on(post)`.
    """
    site = SimpleNamespace(posts=[], paths=[], forged=[], untimely=[], answer=_TAKEN, is_busy=lambda: False)
    site.hangs_on = lambda _post: False
    connections = {}

    def answer_to(body, headers):
        try:
            post = {"id": headers["webhook-id"], **Webhook(WEBHOOK_SECRET).verify(body, headers)}
        except Exception as error:
            (site.untimely if "timestamp too" in str(error) else site.forged).append(error)
            return _REFUSED
        if site.is_busy():
            return _REFUSED
        site.posts.append(post)
        return b"" if site.hangs_on(post) else site.answer or b""

    async def serve(reader, writer):
        connections[asyncio.current_task()] = writer
        with suppress(asyncio.IncompleteReadError, ConnectionError):
            while True:
                request, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
                headers = {name.lower(): value for name, value in (line.split(": ", 1) for line in lines)}
                body = await reader.readexactly(int(headers.get("content-length", 0)))
                site.paths.append(request.split()[1])
                writer.write(answer_to(body, headers))
        writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        url = f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}/hook"
        site.settings = {"WEBHOOK_URL": url, "WEBHOOK_SECRET": WEBHOOK_SECRET}
        try:
            yield site
        finally:
            # A sender whose connection is cut would make another at once.
            server.close()
            for writer in connections.values():
                writer.transport.abort()
            await asyncio.gather(*connections)
