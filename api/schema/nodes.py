"""The interface `Node`, and `Query.node`, which hands each `nodeId` to the query that finds its type."""

from collections.abc import Callable
from inspect import signature
from typing import Annotated, Any, Final

import strawberry
from strawberry.types import get_object_definition

from durak_online.api.schema.fields import ID, NODE_ID, VALUE_CLASSES, Info, attribute, read_node_id
from durak_online.api.schema.resolvers import Resolver, argument, in_turn, query

# For each type that implements `Node`, by its name: the resolver that finds one, and the name of its argument.
_FINDERS: Final[dict[str, tuple[Resolver, str]]] = {}


@strawberry.interface(description="Something that `Query.node` can find.")
class Node:
    node_id: ID = attribute(NODE_ID)

    @classmethod
    def resolve_type(cls, value: object, *_: object) -> str:
        return next(name for name in _FINDERS if isinstance(value, VALUE_CLASSES[name]))


def node_query(type_: Any, *, extra_cost: Callable[[Any], int] | None = None) -> Callable[[Resolver], None]:
    """Adds a query that finds an object by its one argument, the `id`, and makes the object's type a `Node`.

    `Query.node` calls the same function at the same cost, so the two cannot differ in what they allow.
    """

    def add(find: Resolver) -> None:
        if any(VALUE_CLASSES[name] is VALUE_CLASSES[type_.__name__] for name in _FINDERS):
            raise TypeError(f"{type_.__name__} has the same class of values as another Node.")
        [id_argument] = signature(find).parameters.keys() - {"info"}
        query(type_ | None, extra_cost=extra_cost)(find)
        _FINDERS[type_.__name__] = (in_turn(find, extra_cost), id_argument)
        get_object_definition(type_, strict=True).interfaces.append(get_object_definition(Node, strict=True))

    return add


@query(Node | None, reads=False)
async def node(info: Info, node_id: Annotated[ID, argument("The object's `nodeId`.")]) -> object:
    """An object by its `nodeId`, just as the query for its type would give it. Null if there is no such thing, if the
    caller may not see it, or if its type is no `Node`.
    """
    info.context.require_reader()
    type_name, object_id = read_node_id(node_id)
    if type_name not in _FINDERS:
        return None
    find, id_argument = _FINDERS[type_name]
    return await find(info, **{id_argument: object_id})
