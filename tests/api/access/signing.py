"""A host site's side of signing in: its tokens, and what the server makes of them."""

import json
import time

import jwt
from websockets.exceptions import ConnectionClosed

SECRET = "the site's secret, which is long enough for every one of the HMAC algorithms"
VIEWER = "{ viewer { user { id name avatarUrl } } }"


def token(key=SECRET, algorithm="HS256", kid=None, **claims):
    """A claim of None is left out."""
    claims = {"sub": "user-1", "name": "Ann", "exp": int(time.time()) + 3600, **claims}
    given = {name: value for name, value in claims.items() if value is not None}
    return jwt.encode(given, key, algorithm, {"kid": kid} if kid else None)


async def user_behind(anyone, signed):
    return (await anyone.but(token=signed).query(VIEWER))["viewer"]["user"]


async def verdicts(client):
    """The error's code over HTTP, an event stream's status, and a socket's close code. None where it got in."""
    errors = (await client.execute(VIEWER)).get("errors")
    headers = {**client.headers, "Accept": "text/event-stream"}
    stream = await client.http.post(f"{client.url}/graphql", json={"query": VIEWER}, headers=headers)
    async with client.raw_socket() as socket:
        await socket.send(json.dumps({"type": "connection_init", "payload": client.headers}))
        try:
            await socket.recv()
            close_code = None
        except ConnectionClosed as closed:
            close_code = closed.rcvd.code
    return errors and errors[0]["extensions"]["code"], None if stream.is_success else stream.status_code, close_code


ADMITTED = (None, None, None)
REFUSED = ("UNAUTHENTICATED", 401, 4403)
BANNED = ("FORBIDDEN", 403, 4403)
TRY_LATER = ("UNAVAILABLE", 503, 1013)
