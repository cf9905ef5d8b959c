"""A GraphQL request as any transport carries it."""

import json
from dataclasses import dataclass
from typing import Any, Final

from durak_online.api.errors import bad_request

SIZE_LIMIT: Final = 64 * 1024


@dataclass(slots=True)
class GraphQLRequest:
    query: str
    variables: dict[str, Any] | None = None
    operation_name: str | None = None


def read_json(text: str | bytes) -> Any:
    # The standard parser lets lone surrogates through, so that the domain can refuse them by name.
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise bad_request("That is not valid JSON, or it is nested too deeply.") from None


def read_request(data: object) -> GraphQLRequest:
    if not isinstance(data, dict):
        raise bad_request("A request is one JSON object. Batches are not supported.")
    if not isinstance(data.get("query"), str):
        raise bad_request("`query` must be a string.")
    for name, kind, word in (
        ("variables", dict, "an object"),
        ("extensions", dict, "an object"),
        ("operationName", str, "a string"),
    ):
        if data.get(name) is not None and not isinstance(data[name], kind):
            raise bad_request(f"`{name}` must be {word} or null.")
    return GraphQLRequest(data["query"], data.get("variables"), data.get("operationName") or None)
