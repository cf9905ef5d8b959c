"""Turns the selection on one field into a Python function of the value and the audience.

The function cannot see the caller, and has no effects. So its result may be shared, and when it raises,
the stock executor can do the same work again and report the error in its own way.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any, Final, cast

import msgspec
from graphql import (
    Executor,
    FieldNode,
    GraphQLBoolean,
    GraphQLEnumType,
    GraphQLField,
    GraphQLFloat,
    GraphQLID,
    GraphQLInt,
    GraphQLLeafType,
    GraphQLList,
    GraphQLNonNull,
    GraphQLObjectType,
    GraphQLOutputType,
    GraphQLString,
    OperationType,
    VariableNode,
    get_argument_values,
    is_leaf_type,
)
from graphql.execution.collect_fields import FieldDetailsList

from durak_online.api.schema.context import Audience, Context
from durak_online.api.schema.fields import ABSENT, COST, DERIVE, IN_UPDATES, LENGTH, SHARED, USUAL_LENGTH, definition_of
from durak_online.domain.common.pages import PAGE_LIMIT
from durak_online.domain.common.refusals import Refusal

Compiled = Callable[[Any, Audience], Any]

# When a value is one that its scalar would pass through unchanged.
_PLAIN_VALUES: Final[dict[GraphQLLeafType, str]] = {
    GraphQLString: "{0}.__class__ is str",
    GraphQLID: "{0}.__class__ is str",
    GraphQLBoolean: "{0}.__class__ is bool",
    GraphQLFloat: "{0}.__class__ is float and {0} - {0} == 0",
    GraphQLInt: "{0}.__class__ is int and -0x80000000 <= {0} <= 0x7FFFFFFF",
}
# Neither compiling nor compiled code can give way. Past these, the executor takes the selection apart.
_MOST_LINES: Final = 2000
_MOST_COST: Final = 10_000


class Unsupported(Exception):
    """The selection has a field with a resolver of its own, or is too much to do in one go."""


def encode(compiled: Compiled, value: object, context: Context) -> bytes | None:
    """Gives the value's JSON, or None to leave it to the stock executor."""
    try:
        return msgspec.json.encode(compiled(value, context.audience))
    except (Unsupported, Refusal):
        return None
    except Exception as error:
        context.services.metrics.fell_back(error=error)
        return None


def compile_selection(executor: Executor[Any], type_: GraphQLOutputType, fields: FieldDetailsList) -> Compiled:
    source = _Source(executor)
    source.complete("value", type_, fields)
    exec("\n".join([*source.lines, " return value"]), source.globals)
    return cast("Compiled", source.globals.pop("complete"))


def _fixed_arguments(field: GraphQLField, node: FieldNode) -> dict[str, Any]:
    """Gives a field's arguments, if they are the same for all who send the document."""
    if any(isinstance(each.value, VariableNode) for each in node.arguments or ()):
        raise Unsupported
    return get_argument_values(field, node)


class SharedJson(dict[tuple[object, ...], Any]):
    """JSON that was made in this turn of the event loop, in which all the subscribers that one change wakes run.

    A key has the `id` of the value that the JSON is of.
    """

    def __init__(self) -> None:
        # Holding the values keeps their ids from being reused.
        self._values: list[object] = []

    def keep(self, key: tuple[object, ...], value: object, encoded: object) -> Any:
        if not self._values:
            asyncio.get_running_loop().call_soon(self._forget)
        self._values.append(value)
        self[key] = encoded
        return encoded

    def _forget(self) -> None:
        self.clear()
        self._values.clear()


class _Source:
    """Each `complete…` writes lines that replace a variable's value with its part of the response.

    The only text from the client that reaches the source is response names, and those through `repr`.
    """

    def __init__(self, executor: Executor[Any]) -> None:
        self._executor = executor
        self._is_subscription = executor.operation.operation is OperationType.SUBSCRIPTION
        self.lines = ["def complete(value, audience):"]
        self._indent = " "
        self._numbers = count()
        self.globals: dict[str, Any] = {"Unsupported": Unsupported, "ABSENT": ABSENT, "shared": SharedJson()}
        self.globals |= {"Raw": msgspec.Raw, "encode": msgspec.json.encode}
        # How long a list at this place is assumed to be, how often this place runs, and the cost so far.
        self._length, self._times, self._cost = PAGE_LIMIT, 1, 0

    def _complete_object(self, name: str, type_: GraphQLObjectType, fields: FieldDetailsList) -> None:
        if type_.is_type_of:
            self._write(f"if {self._constant(type_.is_type_of)}({name}, None) is not True: raise TypeError")
        entries = [
            f"{key!r}: {self._field(name, type_, subfields)}"
            for key, subfields in self._executor.collect_subfields(type_, fields).grouped_field_set.items()
        ]
        self._write(f"{name} = {{{', '.join(entries)}}}")

    def _field(self, parent: str, type_: GraphQLObjectType, fields: FieldDetailsList) -> str:
        field_name = fields[0].node.name.value
        if field_name == "__typename":
            return repr(type_.name)
        field = type_.fields.get(field_name)
        definition = definition_of(field) if field else None
        if field is None or definition is None or definition.extensions:
            raise Unsupported
        is_in_update = self._is_subscription and definition.metadata.get(IN_UPDATES)
        self._cost += self._times * (1 if is_in_update else definition.metadata.get(COST) or 1)
        if self._cost > _MOST_COST or len(self.lines) > _MOST_LINES:
            raise Unsupported
        is_page = field_name in ("nodes", "edges")
        self._length = definition.metadata.get(LENGTH) or (PAGE_LIMIT if is_page else USUAL_LENGTH)
        name = self._variable()
        if DERIVE in definition.metadata:
            self._write(f"{name} = {self._constant(definition.metadata[DERIVE])}({parent}, audience)")
        elif definition.is_basic_field:
            self._write(f"{name} = {parent}.{definition.python_name}")
        elif callable(is_in_update):
            from_update = partial(is_in_update, **_fixed_arguments(field, fields[0].node))
            self._write_unless_absent(name, f"{self._constant(from_update)}({parent})")
        elif is_in_update:
            self._write_unless_absent(name, f"getattr({parent}, {definition.python_name!r}, ABSENT)")
        else:
            raise Unsupported
        is_shared = self._is_subscription and (callable(is_in_update) or definition.metadata.get(SHARED))
        (self._complete_shared if is_shared else self.complete)(name, field.type, fields)
        return name

    def _write_unless_absent(self, name: str, expression: str) -> None:
        self._write(f"{name} = {expression}")
        self._write(f"if {name} is ABSENT: raise Unsupported")

    def _complete_shared(self, name: str, type_: GraphQLOutputType, fields: FieldDetailsList) -> None:
        """Writes code that encodes a value once for all the subscribers who are handed it."""
        key, value = self._variable(), self._variable()
        self._write(f"{value} = {name}; {key} = {key!r}, id({value}), audience; {name} = shared.get({key})")
        with self._block(f"if {name} is None:"):
            self._write(f"{name} = {value}")
            self.complete(name, type_, fields)
            self._write(f"{name} = shared.keep({key}, {value}, Raw(encode({name})))")

    def complete(self, name: str, type_: GraphQLOutputType, fields: FieldDetailsList) -> None:
        if not isinstance(type_, GraphQLNonNull):
            with self._block(f"if {name} is not None:"):
                self._complete_present(name, type_, fields)
            return
        # The built-in scalars refuse None themselves.
        if type_.of_type not in _PLAIN_VALUES:
            self._write(f"if {name} is None: raise TypeError")
        self._complete_present(name, type_.of_type, fields)

    def _complete_present(self, name: str, type_: Any, fields: FieldDetailsList) -> None:
        if isinstance(type_, GraphQLList):
            self._complete_list(name, type_.of_type, fields)
        elif isinstance(type_, GraphQLObjectType):
            self._complete_object(name, type_, fields)
        elif is_leaf_type(type_):
            self._complete_leaf(name, type_)
        else:
            self._complete_abstract(name, type_, fields)

    def _complete_list(self, name: str, item_type: GraphQLOutputType, fields: FieldDetailsList) -> None:
        items, item = self._variable(), self._variable()
        self._write(f"if {name}.__class__ is not tuple and {name}.__class__ is not list: raise TypeError")
        self._write(f"if len({name}) > {max(self._length, PAGE_LIMIT)}: raise Unsupported")
        self._write(f"{items} = []")
        times = self._times
        self._times *= self._length
        with self._block(f"for {item} in {name}:"):
            self.complete(item, item_type, fields)
            self._write(f"{items}.append({item})")
        self._write(f"{name} = {items}")
        self._times = times

    def _complete_leaf(self, name: str, type_: GraphQLLeafType) -> None:
        if isinstance(type_, GraphQLEnumType):
            names = {value.value: value_name for value_name, value in type_.values.items()}
            self._write(f"{name} = {self._constant(names)}[{name}]")
            return
        coerce = f"{name} = {self._constant(type_.coerce_output_value)}({name})"
        is_plain = _PLAIN_VALUES.get(type_)
        self._write(f"if not ({is_plain.format(name)}): {coerce}" if is_plain else coerce)

    def _complete_abstract(self, name: str, type_: Any, fields: FieldDetailsList) -> None:
        kind = self._variable()
        self._write(f"{kind} = {self._constant(type_.resolve_type)}({name}, None, {self._constant(type_)})")
        for position, possible in enumerate(self._executor.schema.get_possible_types(type_)):
            with self._block(f"{'elif' if position else 'if'} {kind} == {possible.name!r}:"):
                self._complete_object(name, possible, fields)
        self._write("else: raise TypeError")

    def _variable(self) -> str:
        return f"v{next(self._numbers)}"

    def _constant(self, value: object) -> str:
        name = f"c{next(self._numbers)}"
        self.globals[name] = value
        return name

    def _write(self, line: str) -> None:
        self.lines.append(self._indent + line)

    @contextmanager
    def _block(self, header: str) -> Iterator[None]:
        self._write(header)
        self._indent += " "
        yield
        self._indent = self._indent[:-1]
