"""The two ways to write many answers into one HTTP response."""

import json
from collections.abc import Mapping
from typing import Any, Final, Protocol

from strawberry.http.streaming import SSETransport

_SSE: Final = SSETransport()


class Framing(Protocol):
    headers: Mapping[str, str]
    opening: str
    heartbeat: str
    heartbeat_seconds: float
    complete: str

    def answer(self, result: str) -> str: ...

    def interruption(self, errors: list[dict[str, Any]]) -> str:
        """How a stream ends when the client should come back."""


class ServerSentEvents:
    """The distinct connections mode of graphql-sse."""

    headers: Mapping[str, str] = _SSE.headers
    opening = ""
    heartbeat = _SSE.encode_comment("ping")
    heartbeat_seconds = _SSE.heartbeat_interval
    complete = _SSE.encode_complete()

    def answer(self, result: str) -> str:
        return _SSE.encode_event("next", result)

    def interruption(self, errors: list[dict[str, Any]]) -> str:
        # graphql-sse reconnects when a stream ends without `complete`.
        return ""


def _part(body: str) -> str:
    # A client acts on a part once it has the boundary after it.
    return f"\r\nContent-Type: application/json\r\n\r\n{body}\r\n--graphql"


class Multipart:
    """Apollo's multipart subscriptions. Apollo iOS cannot read Strawberry's, whose parts have a second header."""

    headers: Mapping[str, str] = {
        **_SSE.headers,
        "Content-Type": 'multipart/mixed;boundary="graphql";subscriptionSpec=1.0',
    }
    opening = "\r\n--graphql"
    heartbeat = _part("{}")
    heartbeat_seconds = 5.0
    complete = "--\r\n"

    def answer(self, result: str) -> str:
        return _part(f'{{"payload":{result}}}')

    def interruption(self, errors: list[dict[str, Any]]) -> str:
        return _part(json.dumps({"payload": None, "errors": errors})) + self.complete


SSE: Final = ServerSentEvents()
MULTIPART: Final = Multipart()


def last_answer(framing: Framing, errors: list[dict[str, Any]]) -> str:
    return framing.answer(json.dumps({"errors": errors})) + framing.complete
