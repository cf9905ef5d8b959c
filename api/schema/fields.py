"""Declares the schema's types and their plain fields. A type only describes: its values are the domain's views."""

from collections.abc import Callable
from enum import Enum
from inspect import get_annotations
from typing import Any, Final, NewType, TypeVar

import strawberry
from graphql import GraphQLField
from strawberry.schema.schema_converter import GraphQLCoreConverter
from strawberry.types import get_object_definition
from strawberry.types.field import StrawberryField

from durak_online.api.schema.context import Audience, Context

# Keys of a field's metadata.
DERIVE: Final = "derive"
LENGTH: Final = "length"
COST: Final = "cost"
RESOLVED: Final = "resolved"
SHARED: Final = "shared"
UNBOUNDED: Final = "unbounded"
IN_UPDATES: Final = "in updates"

# Stands for a field that a value does not bring with it, so that its resolver must read it.
ABSENT: Final = object()
# The length that the cost limit assumes for a list, when nothing says otherwise.
USUAL_LENGTH: Final = 6

NODE_ID: Final = "An opaque key for a client's cache. Unlike `id`, no other object of any type has the same."

# The class of the values behind each object type, by the type's name.
VALUE_CLASSES: Final[dict[str, type]] = {}

ID = strawberry.ID
Info = strawberry.Info[Context, None]
DateTime = NewType("DateTime", float)
Declared = TypeVar("Declared", bound=type)


def object_type(value: type, description: str) -> Callable[[Declared], Declared]:
    """Declares a type whose objects are instances of `value`. Fails if `value` lacks one of its attributes.

    A type with an `id` gets a `nodeId` too.
    """

    def declare(cls: Declared) -> Declared:
        if "id" in get_annotations(cls):
            _add_node_id(cls)
        declared = strawberry.type(cls, description=description)
        for field in get_object_definition(declared, strict=True).fields:
            name = field.python_name
            if field.is_basic_field and not hasattr(value, name) and name not in get_annotations(value):
                raise TypeError(f"{cls.__name__}.{name} is no attribute of {value.__module__}.{value.__name__}.")
        VALUE_CLASSES[cls.__name__] = value
        return declared

    return declare


def _add_node_id(cls: Any) -> None:
    prefix = f"{cls.__name__}:"
    cls.node_id = derived(NODE_ID, lambda value, _: f"{prefix}{value.id}")
    cls.__annotations__ = {**get_annotations(cls), "node_id": ID}


def read_node_id(node_id: str) -> tuple[str, str]:
    """Gives the name of the type and the `id` that a `nodeId` was made of."""
    type_name, _, object_id = node_id.partition(":")
    return type_name, object_id


def attribute(description: str, *, length: int | None = None, is_shared: bool = False) -> Any:
    """Declares a field that is an attribute of the value. `length` is a list's usual length, for the cost limit.

    `is_shared` says that many subscribers get the very same object there, so that it is worth encoding once.
    """
    return strawberry.field(description=description, metadata={LENGTH: length, SHARED: is_shared})


def derived(
    description: str, derive: Callable[[Any, Audience], object], *, length: int | None = None, cost: int = 1
) -> Any:
    """Declares a field computed from the value and the audience. It cannot see the caller, so viewers may share it."""

    def resolve(root: Any, info: Info):  # type: ignore[no-untyped-def]  # The field's annotation gives the type.
        return derive(root, info.context.audience)

    return strawberry.field(resolve, description=description, metadata={DERIVE: derive, LENGTH: length, COST: cost})


def translated(description: str = "In the language of `Accept-Language`.", name: str = "name") -> Any:
    """Declares a field that gives one of the value's `Phrase`s in the audience's language."""
    return derived(description, lambda value, audience: getattr(value, name).in_language(audience.language))


def given(description: str, **default: Any) -> Any:
    """Declares a field of an input type."""
    return strawberry.field(description=description, **default)


def expose_enum(enum: type[Enum], description: str, **values: str) -> None:
    """Puts one of the domain's enums in the schema, with a description for each of its values."""
    strawberry.enum(enum, description=description)
    for value in enum.__strawberry_definition__.values:  # type: ignore[attr-defined]
        value.description = values[value.name]


def definition_of(field: GraphQLField) -> StrawberryField | None:
    """Gives Strawberry's definition of a field, or None for a field of introspection."""
    return field.extensions.get(GraphQLCoreConverter.DEFINITION_BACKREF)
