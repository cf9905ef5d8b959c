"""Decorators that make a function a field of the schema. Its docstring is the description that clients see."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial, wraps
from inspect import signature
from typing import Any, Final

import strawberry
from graphql import OperationType
from strawberry.annotation import StrawberryAnnotation
from strawberry.types import get_object_definition
from strawberry.types.field import StrawberryField
from strawberry.utils.str_converters import to_snake_case

from durak_online.api.schema.fields import ABSENT, COST, IN_UPDATES, LENGTH, RESOLVED, UNBOUNDED, Info

READ_COST: Final = 1000

Resolver = Callable[..., Any]


@strawberry.type(
    description="A token adds what only its user may see. Without one, tables, users, replays and the leaderboard "
    "can be read only if the server allows public reads."
)
class Query:
    pass


@strawberry.type(description="Over a WebSocket with either subprotocol, server-sent events, or multipart HTTP.")
class Subscription:
    pass


def add_field(parent: type, name: str, graphql_type: object, field: StrawberryField) -> None:
    """Adds a field to a type of another module, so that the core need not import the feature."""
    field.python_name, field.type_annotation = name, StrawberryAnnotation(graphql_type)
    get_object_definition(parent, strict=True).fields.append(field)


def resolver(
    parent: type,
    graphql_type: object,
    *,
    length: int | None = None,
    cost: int | None = READ_COST,
    reads: bool = True,
    extra_cost: Callable[[Any], int] | None = None,
    unbounded: bool = False,
    in_updates: bool = False,
    from_update: Callable[..., object] | None = None,
) -> Callable[[Resolver], None]:
    """Adds a function to `parent` as a field that may see the caller. `viewer_games` on `Viewer` is `games`.

    It runs in its caller's turn at the store, unless it has no `cost` or `reads` is false: then it takes its own turn
    for any read. `extra_cost` prices the value that was read.
    An `unbounded` list, selected once with no alias, may make an answer of any size.
    With `in_updates`, a subscription's values have the field as an attribute, and for them the function is not called.
    `from_update` does that for a field with arguments. It is given the value and the arguments, and gives `ABSENT`
    unless the value is a subscription's. Subscribers who get the same object from it share its JSON.
    """

    def add(resolve: Resolver) -> None:
        name = resolve.__name__.removeprefix(f"{to_snake_case(parent.__name__)}_")
        if reads and cost:
            resolve = in_turn(resolve, extra_cost)
        if in_updates or from_update:
            resolve = _unless_in_update(resolve, from_update or (lambda value: getattr(value, name, ABSENT)))
        metadata = {
            RESOLVED: True,
            LENGTH: length,
            COST: cost,
            UNBOUNDED: unbounded,
            IN_UPDATES: from_update or in_updates,
        }
        description, is_subscription = " ".join((resolve.__doc__ or "").split()), parent is Subscription
        field = strawberry.field(resolve, description=description, metadata=metadata, is_subscription=is_subscription)
        add_field(parent, name, graphql_type, field)

    return add


query = partial(resolver, Query)
subscription = partial(resolver, Subscription, reads=False)


def in_turn(resolve: Resolver, extra_cost: Callable[[Any], int] | None) -> Resolver:
    """Makes a resolver wait for its caller's turn at the store, so that the games never wait for a connection."""

    @wraps(resolve)
    async def read(info: Info, **arguments: Any) -> object:
        is_update = info.operation.operation is OperationType.SUBSCRIPTION
        context = info.context
        # A player's own few subscriptions tell them when to move, so their updates stand in no queue.
        async with nullcontext() if is_update and context.has_few_updates else context.reading():
            if extra_cost:
                # The caller's other requests may have turned out dear while this one waited.
                context.afford(0)
            value = await resolve(info=info, **arguments)
        if extra_cost and value is not None:
            context.charge(extra_cost(value))
        return value

    return read


def _unless_in_update(resolve: Resolver, from_update: Callable[..., object]) -> Resolver:
    parent = next(iter(signature(resolve).parameters))

    @wraps(resolve)
    def start(info: Info, **arguments: Any) -> object:
        found = from_update(arguments[parent], **{name: each for name, each in arguments.items() if name != parent})
        return resolve(info=info, **arguments) if found is ABSENT else found

    return start


def argument(description: str) -> object:
    return strawberry.argument(description=description)
