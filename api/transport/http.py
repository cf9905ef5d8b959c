"""GraphQL over HTTP."""

import asyncio
import json
from collections.abc import Callable
from typing import Any, Final

from graphql import OperationType
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from durak_online.api.errors import Code, CodedError, bad_request
from durak_online.api.execution.documents import InvalidRequest
from durak_online.api.execution.operation import Execution, error_list
from durak_online.api.execution.requests import SIZE_LIMIT, GraphQLRequest, read_json, read_request
from durak_online.api.schema.context import Context, Services
from durak_online.api.transport.accept import media_types
from durak_online.api.transport.event_stream import SSE, EventStream, error_events
from durak_online.domain.operations.ports import Unavailable

BODY_SECONDS: Final = 30

_JSON: Final = "application/json"
_GRAPHQL_RESPONSE: Final = "application/graphql-response+json"
_HEADERS: Final = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_STATUSES: Final = {Code.UNAUTHENTICATED: 401, Code.FORBIDDEN: 403, Code.RATE_LIMITED: 429, Code.UNAVAILABLE: 503}


class _Malformed(Exception):
    """Not a GraphQL request at all, so its status is an error whatever the client accepts."""

    def __init__(self, status: int, message: str) -> None:
        self.status, self.error = status, bad_request(message)


class HttpEndpoint:
    def __init__(self, services: Services, execution: Execution) -> None:
        self._services, self._execution = services, execution
        self._streams: set[Callable[[], None]] = set()

    def end_streams(self) -> None:
        """Ends every event stream without `complete`, so that its client reconnects."""
        for end in list(self._streams):
            end()

    async def respond(self, request: Request) -> Response:
        context = Context(self._services, request)
        accepted = media_types(request.headers.get("accept", ""))
        newer, older, stream = (accepted.get(each, 0) for each in (_GRAPHQL_RESPONSE, _JSON, "text/event-stream"))
        media_type = _GRAPHQL_RESPONSE if newer and newer >= older else _JSON
        wants_stream, prefers_stream = stream > 0, stream > max(newer, older)
        try:
            parsed = await _read(request)
            context.caller = await self._services.authentication.caller(request.headers.get("authorization"))
            operation = self._execution.prepare(parsed, context)
            if operation.type is OperationType.MUTATION and request.method != "POST":
                raise _Malformed(405, "Send a mutation with POST.")
            if operation.type is OperationType.SUBSCRIPTION and not wants_stream:
                raise _Malformed(406, "A subscription needs a WebSocket, or `Accept: text/event-stream`.")
        except _Malformed as malformed:
            return _errors(error_list([malformed.error], context), malformed.status, media_type)
        except (InvalidRequest, CodedError, Unavailable) as failure:
            errors = error_list(failure.errors if isinstance(failure, InvalidRequest) else [failure], context)
            if prefers_stream and isinstance(failure, InvalidRequest):
                return Response(error_events(errors), headers=SSE.headers)
            # The older media type answers every well-formed request with 200.
            is_older = media_type == _JSON and not wants_stream
            return _errors(errors, 200 if is_older else _STATUSES.get(errors[0]["extensions"]["code"], 400), media_type)
        if operation.type is OperationType.SUBSCRIPTION or prefers_stream:
            return EventStream(operation, context, self._streams)
        return Response(await operation.result(), headers=_HEADERS, media_type=f"{media_type}; charset=utf-8")


async def _read(request: Request) -> GraphQLRequest:
    too_long = f"A request is at most {SIZE_LIMIT} bytes."
    try:
        if request.method != "POST":
            if len(request.scope["query_string"]) > SIZE_LIMIT:
                raise _Malformed(414, too_long)
            given: dict[str, Any] = dict(request.query_params)
            parsed: dict[str, Any] = {
                name: read_json(given[name] or "null") for name in ("variables", "extensions") if name in given
            }
            return read_request({**given, **parsed})
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != _JSON:
            raise _Malformed(415, f"Send the request with `Content-Type: {_JSON}`.")
        body = bytearray()
        # `durak serve` has this limit for every route, but a host's own server may have none.
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > SIZE_LIMIT:
                    raise _Malformed(413, too_long)
        return read_request(read_json(bytes(body)))
    except CodedError as error:
        raise _Malformed(400, str(error)) from None
    except TimeoutError:
        raise _Malformed(408, f"Send a request's body within {BODY_SECONDS} s.") from None
    except ClientDisconnect:
        raise _Malformed(400, "The request was cut short.") from None


def _errors(errors: list[dict[str, Any]], status: int, media_type: str) -> Response:
    extra = {401: {"WWW-Authenticate": "Bearer"}, 405: {"Allow": "POST"}, 408: {"Connection": "close"}}.get(status, {})
    return Response(json.dumps({"errors": errors}), status, {**_HEADERS, **extra}, f"{media_type}; charset=utf-8")
