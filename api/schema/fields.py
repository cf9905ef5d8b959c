"""How the schema's fields are declared. Types only describe; their values are the domain's own views."""

from collections.abc import Callable, Mapping
from enum import Enum
from inspect import get_annotations
from typing import Any, Final, NewType, TypeVar, cast

import strawberry
from graphql import GraphQLField
from strawberry.schema.schema_converter import GraphQLCoreConverter
from strawberry.types import get_object_definition
from strawberry.types.arguments import StrawberryArgumentAnnotation
from strawberry.types.field import StrawberryField

from durak_online.api.schema.audience import Audience
from durak_online.api.schema.context import Info

# Keys of a field's metadata.
DERIVE: Final = "derive"
LENGTH: Final = "length"
COST: Final = "cost"
RESOLVED: Final = "resolved"
READS: Final = "reads"
EXTRA_COST: Final = "extra cost"
UNBOUNDED: Final = "unbounded"
IN_UPDATES: Final = "in updates"

# What a list is reckoned at when nothing says otherwise.
USUAL_LENGTH: Final = 6
READ_COST: Final = 1000

# The class of the values behind each object type, by the type's name.
VALUE_CLASSES: Final[dict[str, type]] = {}

DateTime = NewType("DateTime", float)
Resolver = TypeVar("Resolver")
Declared = TypeVar("Declared", bound=type)
Member = TypeVar("Member", bound=Enum)


def object_type(value: type, description: str) -> Callable[[Declared], Declared]:
    """A type whose objects are instances of `value`. It fails to load if `value` lacks one of its attributes."""

    def declare(cls: Declared) -> Declared:
        declared = strawberry.type(cls, description=description)
        for field in get_object_definition(declared, strict=True).fields:
            name = field.python_name
            if field.is_basic_field and not hasattr(value, name) and name not in get_annotations(value):
                raise TypeError(f"{cls.__name__}.{name} is no attribute of {value.__module__}.{value.__name__}.")
        VALUE_CLASSES[cls.__name__] = value
        return declared

    return declare


def attribute(description: str, *, length: int | None = None, cost: int = 1) -> Any:
    """An attribute of the value. `length` is what a list is reckoned at, for the cost limit."""
    return strawberry.field(description=description, metadata={LENGTH: length, COST: cost})


def derived(
    description: str, derive: Callable[[Any, Audience], object], *, length: int | None = None, cost: int = 1
) -> Any:
    """A pure function of the value and the audience. It cannot see the caller, so viewers may share it."""

    def resolve(root: Any, info: Info):  # type: ignore[no-untyped-def]  # The field's annotation gives the type.
        return derive(root, info.context.audience)

    return strawberry.field(resolve, description=description, metadata={DERIVE: derive, LENGTH: length, COST: cost})


def resolved(
    description: str,
    graphql_type: object = None,
    *,
    length: int | None = None,
    cost: int | None = None,
    reads: bool = True,
    extra_cost: Callable[[Any], int] | None = None,
    unbounded: bool = False,
    in_updates: bool = False,
) -> Callable[[Resolver], Resolver]:
    """A field with a resolver, which may see the caller and read the store. It returns a domain value.

    One that costs `READ_COST` or more runs in its caller's turn at the store, unless `reads` is false. A cheaper one
    batches its reads, and takes a turn for each batch. `extra_cost` prices the value that was read.
    An `unbounded` list, selected once with no alias, may make an answer of any size.
    With `in_updates`, a subscription's values have the field as an attribute, so there the resolver is not called.
    """
    reads = reads and (cost or 0) >= READ_COST
    metadata = {
        RESOLVED: True,
        LENGTH: length,
        COST: cost,
        READS: reads,
        EXTRA_COST: extra_cost,
        UNBOUNDED: unbounded,
        IN_UPDATES: in_updates,
    }
    field = strawberry.field(description=description, graphql_type=graphql_type, metadata=metadata)
    return cast("Callable[[Resolver], Resolver]", field)


def subscribed(description: str, graphql_type: object) -> Callable[[Resolver], Resolver]:
    field = strawberry.subscription(description=description, graphql_type=graphql_type, metadata={COST: READ_COST})
    return cast("Callable[[Resolver], Resolver]", field)


def translated(description: str, name: str = "name") -> Any:
    """A `Phrase`, in the audience's language."""
    return derived(description, lambda value, audience: getattr(value, name).in_language(audience.language))


def argument(description: str) -> StrawberryArgumentAnnotation:
    return strawberry.argument(description=description)


def expose_enum(enum: type[Member], description: str, values: Mapping[Member, str]) -> None:
    """Puts one of the domain's enums in the schema."""
    strawberry.enum(enum, description=description)
    for value in enum.__strawberry_definition__.values:  # type: ignore[attr-defined]
        value.description = values[enum[value.name]]


def definition_of(field: GraphQLField) -> StrawberryField | None:
    """None for the fields of introspection."""
    return field.extensions.get(GraphQLCoreConverter.DEFINITION_BACKREF)
