"""An operation with one root field whose whole selection is compiled, from its resolver to JSON text."""

import asyncio
from collections.abc import Callable
from inspect import isawaitable
from typing import Any

from graphql import Executor, GraphQLField, GraphQLObjectType, MiddlewareManager, get_argument_values
from graphql.execution.collect_fields import FieldDetailsList
from graphql.pyutils import Path

from durak_online.api.execution.cost import ANSWER_LIMIT
from durak_online.api.execution.fast.compiler import Compiled, encode
from durak_online.api.schema.audience import Audience
from durak_online.api.schema.context import Context


class RootField:
    def __init__(
        self, parent: GraphQLObjectType, field: GraphQLField, name: str, fields: FieldDetailsList, compiled: Compiled
    ) -> None:
        self._parent, self._field = parent, field
        self._answer: Compiled = lambda value, audience: {"data": {name: compiled(value, audience)}}
        self._nodes = [each.node for each in fields]
        self._path = Path(None, name, parent.name)
        # Holding an event keeps its id from being reused.
        self._encoded: dict[tuple[int, Audience], tuple[object, str | None]] = {}

    async def answer(self, executor: Executor[Any]) -> str | None:
        """For a query or a mutation. None leaves `executor` to finish, without calling the resolver again."""
        assert self._field.resolve is not None
        value: Any = None
        failure: Exception | None = None
        try:
            arguments = get_argument_values(self._field, self._nodes[0], executor.variable_values)
            info = executor.build_resolve_info(self._field, self._nodes, self._parent, self._path)
            value = self._field.resolve(None, info, **arguments)
            if isawaitable(value):
                value = await value
        except Exception as error:
            failure = error
        else:
            if text := self._encode(value, executor.context_value):
                return text

        def replay(resolve: Callable[..., Any], source: Any, info: Any, /, **arguments: Any) -> Any:
            if info.path.prev is not None:
                return resolve(source, info, **arguments)
            if failure is not None:
                raise failure
            return value

        executor.middleware_manager = MiddlewareManager(replay)
        return None

    def encode_event(self, event: object, context: Context) -> str | None:
        """Encodes once for all who are handed the very same object. None leaves it to the stock executor."""
        key = (id(event), context.audience)
        if key not in self._encoded:
            if not self._encoded:
                # The subscribers that one change wakes all run before this does.
                asyncio.get_running_loop().call_soon(self._encoded.clear)
            self._encoded[key] = (event, self._encode(event, context))
        return self._encoded[key][1]

    def _encode(self, value: object, context: Context) -> str | None:
        encoded = encode(self._answer, value, context)
        return encoded.decode() if encoded and len(encoded) <= ANSWER_LIMIT else None
