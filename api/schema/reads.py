"""Makes the resolvers that read the store take turns, so that the games never wait for a connection."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from graphql import GraphQLObjectType, GraphQLResolveInfo, GraphQLSchema, OperationType
from strawberry.utils.await_maybe import await_maybe

from durak_online.api.access.rates import LIGHT
from durak_online.api.schema.context import Context
from durak_online.api.schema.fields import EXTRA_COST, IN_UPDATES, READS, definition_of


def queue_reads(schema: GraphQLSchema) -> None:
    for type_ in schema.type_map.values():
        for field in type_.fields.values() if isinstance(type_, GraphQLObjectType) else ():
            if (definition := definition_of(field)) and definition.metadata.get(READS):
                field.resolve = _in_turn(field.resolve, definition.metadata[EXTRA_COST])
            if definition and definition.metadata.get(IN_UPDATES):
                field.resolve = _unless_in_update(field.resolve, definition.python_name)


def _unless_in_update(resolve: Callable[..., Any], name: str) -> Callable[..., Any]:
    def read(source: object, info: GraphQLResolveInfo[Context], /) -> object:
        is_update = info.operation.operation is OperationType.SUBSCRIPTION
        return getattr(source, name) if is_update else resolve(source, info)

    return read


def _is_part_of_playing(info: GraphQLResolveInfo[Context]) -> bool:
    """A player's own few subscriptions tell them when to move, so their updates stand in no queue."""
    context = info.context
    if info.operation.operation is not OperationType.SUBSCRIPTION or context.caller is None:
        return False
    return context.services.rates.updates.spent(context.who) <= LIGHT


def _in_turn(resolve: Callable[..., Any], extra_cost: Callable[[Any], int] | None) -> Callable[..., Any]:
    async def read(source: object, info: GraphQLResolveInfo[Context], /, **arguments: Any) -> object:
        context = info.context
        async with nullcontext() if _is_part_of_playing(info) else context.reading():
            if extra_cost:
                # The caller's other requests may have turned out dear while this one waited.
                context.afford(0)
            value = await await_maybe(resolve(source, info, **arguments))
        if extra_cost and value is not None:
            context.charge(extra_cost(value))
        return value

    return read
