"""A connection that stays open for no longer than its token is good."""

from collections.abc import Callable

from durak_online.api.schema.context import Context


class TokenWatch:
    """Until `release`, calls `close` when the token expires or its user is banned or erased."""

    __slots__ = ("_close", "_context", "_timer")

    def __init__(self, context: Context, close: Callable[[], None]) -> None:
        self._context, self._close = context, close
        caller, node = context.caller, context.node
        self._timer = node.clock.call_at(caller.expires_at, close) if caller and caller.expires_at else None
        if caller:
            node.accounts.hold_connection(caller.user.id, close)
        context.services.metrics.connections.inc()

    def release(self) -> None:
        context = self._context
        context.services.metrics.connections.dec()
        if self._timer:
            self._timer.cancel()
        if context.caller:
            context.node.accounts.release_connection(context.caller.user.id, self._close)
