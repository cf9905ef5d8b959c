"""Automatic persisted queries: a client sends a document's hash, and the document too only if it is asked to."""

import hashlib
import sys
from typing import Final

from cachetools import LRUCache

from durak_online.api.errors import Code, CodedError, InvalidRequest
from durak_online.api.execution.requests import GraphQLRequest, read_request

STORED_BYTES: Final = 8 * 1024 * 1024
_ENTRY_BYTES: Final = 300


class UnknownHash(InvalidRequest):
    """The client should send its request again, with the document."""

    def __init__(self) -> None:
        # Clients know this error by its very words.
        super().__init__(CodedError(Code.PERSISTED_QUERY_NOT_FOUND, "PersistedQueryNotFound"))


class PersistedQueries:
    """One node's documents by their hashes. A node that lacks one asks for it, so nodes need not agree."""

    def __init__(self) -> None:
        self._texts: LRUCache[str, str] = LRUCache(STORED_BYTES, lambda text: sys.getsizeof(text) + _ENTRY_BYTES)

    def read_request(self, data: object) -> GraphQLRequest:
        """Reads a request. Raises `CodedError` if it is none, and `InvalidRequest` for a wrong or unknown hash."""
        if not isinstance(data, dict) or not isinstance(data.get("extensions"), dict):
            return read_request(data)
        persisted = data["extensions"].get("persistedQuery")
        if persisted is None:
            return read_request(data)
        given = _hash_in(persisted)
        if data.get("query") in (None, ""):
            if given not in self._texts:
                raise UnknownHash
            return read_request({**data, "query": self._texts[given]})
        request = read_request(data)
        # Or anyone could put a document of their own behind the hash that other people's apps send.
        if hashlib.sha256(request.query.encode(errors="surrogatepass")).hexdigest() != given:
            raise InvalidRequest("`sha256Hash` is not the SHA-256 of `query`.")
        self._texts[given] = request.query
        return request


def _hash_in(persisted: object) -> str:
    given = persisted.get("sha256Hash") if isinstance(persisted, dict) and persisted.get("version") == 1 else None
    if not isinstance(given, str):
        raise InvalidRequest('`persistedQuery` is {"version": 1, "sha256Hash": "…"}.')
    return given.lower()
