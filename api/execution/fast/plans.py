"""What is compiled for one document, and the executor that uses it."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from inspect import isawaitable
from typing import Any, Final

import msgspec
from graphql import (
    DocumentNode,
    Executor,
    GraphQLError,
    GraphQLField,
    GraphQLObjectType,
    GraphQLOutputType,
    GraphQLSchema,
    MiddlewareManager,
    default_field_resolver,
    default_type_resolver,
    get_argument_values,
)
from graphql.execution import VariableValues
from graphql.execution.collect_fields import FieldDetailsList, collect_fields
from graphql.pyutils import Path
from typing_extensions import override

from durak_online.api.execution.cost import ANSWER_LIMIT
from durak_online.api.execution.executor import SlicedExecutor
from durak_online.api.execution.fast.compiler import Compiled, SharedJson, Unsupported, compile_selection, encode
from durak_online.api.execution.fast.variables import compile_variables
from durak_online.api.schema.context import Context

# Each setting of a document's @skip and @include variables has its own plan. Further ones get none.
_PLANS_PER_DOCUMENT: Final = 4


class RootField:
    """An operation with one root field whose whole selection is compiled, from its resolver to JSON text."""

    def __init__(
        self, parent: GraphQLObjectType, field: GraphQLField, name: str, fields: FieldDetailsList, compiled: Compiled
    ) -> None:
        self._parent, self._field = parent, field
        self._answer: Compiled = lambda value, audience: {"data": {name: compiled(value, audience)}}
        self._nodes = [each.node for each in fields]
        self._path = Path(None, name, parent.name)
        self._encoded = SharedJson()

    async def answer(self, executor: Executor[Any]) -> bytes | None:
        """Answers a query or a mutation. None leaves `executor` to finish, without calling the resolver again."""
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

    def encode_event(self, event: object, context: Context) -> bytes | None:
        """Encodes once for all who are handed the very same object. None leaves it to the stock executor."""
        key = id(event), context.audience
        encoded: bytes | None = self._encoded.get(key) or self._encoded.keep(key, event, self._encode(event, context))
        return encoded

    def _encode(self, value: object, context: Context) -> bytes | None:
        encoded = encode(self._answer, value, context)
        return encoded if encoded and len(encoded) <= ANSWER_LIMIT else None


class CompiledSelections:
    """The compiled selections of one document, for one setting of the variables in its directives."""

    def __init__(self) -> None:
        # The document outlives its plans, so the ids of its nodes are stable keys.
        self._compiled: dict[tuple[object, ...], Compiled | None] = {}
        self._roots: dict[int, RootField | None] = {}

    def compiled(self, executor: Executor[Any], type_: GraphQLOutputType, fields: FieldDetailsList) -> Compiled | None:
        key = (type_, *[id(field.node) for field in fields])
        if key not in self._compiled:
            self._compiled[key] = None
            # An error in a directive's argument is the stock executor's to report.
            with suppress(Unsupported, GraphQLError):
                self._compiled[key] = compile_selection(executor, type_, fields)
        return self._compiled[key]

    def root(self, executor: Executor[Any]) -> RootField | None:
        key = id(executor.operation)
        if key not in self._roots:
            self._roots[key] = None
            with suppress(GraphQLError):
                self._roots[key] = self._compile_root(executor)
        return self._roots[key]

    def _compile_root(self, executor: Executor[Any]) -> RootField | None:
        schema, operation = executor.schema, executor.operation
        parent = schema.get_root_type(operation.operation)
        assert parent is not None
        collected = collect_fields(schema, executor.fragments, executor.variable_values, parent, operation)
        if len(collected.grouped_field_set) != 1:
            return None
        [(name, fields)] = collected.grouped_field_set.items()
        field = parent.fields.get(fields[0].node.name.value)
        compiled = self.compiled(executor, field.type, fields) if field else None
        return RootField(parent, field, name, fields, compiled) if field and compiled else None


class DocumentPlans:
    def __init__(self, schema: GraphQLSchema, document: DocumentNode, directive_variables: Iterable[str] = ()) -> None:
        self._schema, self._document = schema, document
        self._directive_variables = sorted(directive_variables)
        self._plans: dict[tuple[bool | None, ...], CompiledSelections] = {}
        self._builders: dict[str | None, Callable[..., FastExecutor]] = {}

    def executor(
        self, root: object, context: object, variables: dict[str, Any] | None, name: str | None
    ) -> Executor[Any] | list[GraphQLError]:
        """Gives what `Executor.build` would, without its work where the variables are plainly right."""
        if build := self._builders.get(name):
            try:
                return build(root, context, variables or {})
            except Exception:
                pass
        built = FastExecutor.build(self._schema, self._document, root, context, variables, name, plans=self)
        if not build and not isinstance(built, list):
            self._builders[name] = self._builder(built)
        return built

    def _builder(self, first: Executor[Any]) -> Callable[..., "FastExecutor"]:
        """Gives a function that builds further executors of the same operation, or raises if a variable is odd."""
        shared, operation = (self._schema, first.fragment_definitions, first.fragments), first.operation
        resolvers = (default_field_resolver, default_type_resolver, default_field_resolver)
        read = compile_variables(self._schema, operation)
        return lambda root, context, variables: FastExecutor(
            *shared, root, context, operation, VariableValues({}, read(variables)), *resolvers, plans=self
        )

    def plan_for(self, variables: Mapping[str, Any]) -> CompiledSelections | None:
        # In another of the document's operations, the same name may be a variable of any type.
        setting = tuple(
            [None if variables.get(name) is None else bool(variables[name]) for name in self._directive_variables]
        )
        if setting not in self._plans and len(self._plans) < _PLANS_PER_DOCUMENT:
            self._plans[setting] = CompiledSelections()
        return self._plans.get(setting)


class FastExecutor(SlicedExecutor):
    """The executor, with a short cut through every object that compiles."""

    def __init__(self, *args: Any, plans: DocumentPlans, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.plan = plans.plan_for(self.variable_values.coerced)

    @override
    def complete_object_now(self, *args: Any) -> Any:
        type_, fields, _info, _path, value, _position = args
        compiled = self.plan and self.plan.compiled(self, type_, fields)
        if compiled and (encoded := encode(compiled, value, self.context_value)):
            self.size += len(encoded)
            return msgspec.Raw(encoded)
        return super().complete_object_now(*args)


def root_field(executor: Executor[Any]) -> RootField | None:
    """The operation's only root field, if the fast path can do all of its selection."""
    return executor.plan.root(executor) if isinstance(executor, FastExecutor) and executor.plan else None
