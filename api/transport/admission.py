"""When a socket or a stream may stay open: within the caps, and while its token is good."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Final

from starlette.types import Scope

from durak_online.api.access.rates import Cap, Claim
from durak_online.api.errors import CodedError
from durak_online.api.schema.context import Context
from durak_online.domain.accounts.users import Account

# A server keeps a request's address and headers while it lasts: in a few copies, and with objects for each part.
_HEADER_COPIES: Final = 4
_QUERY_COPIES: Final = 8
_PART_BYTES: Final = 200


class Admission:
    """Counts a connection as its context's caller's, from `enter` until `leave`."""

    __slots__ = ("_context", "_head_bytes", "_held")

    def __init__(self, context: Context, scope: Scope) -> None:
        self._context = context
        self._held: Sequence[Claim] = ()
        self._head_bytes = _head_bytes(scope)

    def enter(self) -> None:
        """Takes a place as whoever the caller now is, for any that it had. Raises `CodedError` if there is none."""
        self.leave()
        services, claims = self._context.services, self._claims()
        try:
            services.rates.hold(claims)
        except CodedError:
            address = self._context.address
            if any(who == address and services.rates.held(cap, who) + more > cap.most for cap, who, more, _ in claims):
                services.metrics.address_is_full(address)
            raise
        self._held = claims

    def leave(self) -> None:
        """Gives up the place, if it has one."""
        self._context.services.rates.release(self._held)
        self._held = ()

    def _claims(self) -> list[Claim]:
        context = self._context
        if context.is_site:
            return []
        return [
            Claim(Cap.CONNECTIONS_OF_A_USER if context.caller else Cap.CONNECTIONS_WITH_NO_TOKEN, context.who),
            Claim(Cap.CONNECTIONS_OF_AN_ADDRESS, context.address),
            *context.claims_to_keep(self._head_bytes),
        ]


class TokenWatch:
    """Until `release`, calls `close` when the token expires or is revoked, and keeps the caller current."""

    __slots__ = ("_context", "_timer", "close", "credential")

    def __init__(self, context: Context, close: Callable[[], None]) -> None:
        self._context, self.close = context, close
        caller, node = context.caller, context.node
        self._timer = node.clock.call_at(caller.expires_at, close) if caller and caller.expires_at else None
        if caller:
            self.credential = caller.credential
            node.accounts.hold_connection(caller.user.id, self)
        context.services.metrics.connections.inc()

    def update(self, account: Account) -> None:
        if caller := self._context.caller:
            self._context.caller = replace(caller, user=account.user, is_moderator=account.is_moderator)

    def release(self) -> None:
        context = self._context
        context.services.metrics.connections.dec()
        if self._timer:
            self._timer.cancel()
        if context.caller:
            context.node.accounts.release_connection(context.caller.user.id, self)


def _head_bytes(scope: Scope) -> int:
    query: bytes = scope["query_string"]
    header_length = sum(len(name) + len(value) for name, value in scope["headers"])
    parts = len(scope["headers"]) + len(scope.get("subprotocols", ())) + query.count(b"&")
    return _HEADER_COPIES * header_length + _QUERY_COPIES * len(query) + _PART_BYTES * parts
