"""Keeps a document's compiled selections, and puts them to work inside the stock executor."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

import msgspec
from graphql import (
    DirectiveNode,
    DocumentNode,
    Executor,
    GraphQLError,
    GraphQLObjectType,
    GraphQLResolveInfo,
    VariableNode,
    Visitor,
    get_nullable_type,
    visit,
)
from graphql.execution.collect_fields import FieldDetailsList, collect_fields
from graphql.pyutils import Path
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext

from durak_online.api.audience import Audience
from durak_online.api.fast.compiler import Compiled, compile_selection

# Each setting of a document's @skip and @include variables has its own plan. Further ones get none.
_PLANS_PER_DOCUMENT: Final = 4


class Plan:
    """The compiled selections of one document, for one setting of the variables in its directives."""

    def __init__(self) -> None:
        self._compiled: dict[tuple[object, ...], Compiled | None] = {}
        self._encoders: dict[int, EventEncoder | None] = {}

    def compiled(self, executor: Executor[Any], type_: GraphQLObjectType, fields: FieldDetailsList) -> Compiled | None:
        # The document outlives its plans, so the ids of its nodes are stable.
        key = (type_, *[id(field.node) for field in fields])
        if key not in self._compiled:
            self._compiled[key] = None
            with suppress(GraphQLError):
                self._compiled[key] = compile_selection(executor, type_, fields)
        return self._compiled[key]

    def event_encoder(self, executor: Executor[Any]) -> "EventEncoder | None":
        """For a subscription whose whole selection compiles."""
        key = id(executor.operation)
        if key not in self._encoders:
            root = executor.schema.subscription_type
            assert root is not None
            collected = collect_fields(
                executor.schema, executor.fragments, executor.variable_values, root, executor.operation
            )
            [(name, fields)] = collected.grouped_field_set.items()
            type_ = get_nullable_type(root.fields[fields[0].node.name.value].type)
            compiled = self.compiled(executor, type_, fields) if isinstance(type_, GraphQLObjectType) else None
            self._encoders[key] = EventEncoder(name, compiled) if compiled else None
        return self._encoders[key]


class EventEncoder:
    """Encodes an event once for all subscribers who are handed the very same object."""

    def __init__(self, response_name: str, compiled: Compiled) -> None:
        self._response_name, self._compiled = response_name, compiled
        # Holding the event keeps its id from being reused.
        self._encoded: dict[tuple[int, Audience], tuple[object, str]] = {}

    def encode(self, event: object, audience: Audience) -> str | None:
        """None leaves this event to the stock executor."""
        key = (id(event), audience)
        if known := self._encoded.get(key):
            return known[1]
        try:
            text = msgspec.json.encode({"data": {self._response_name: self._compiled(event, audience)}}).decode()
        except Exception:
            return None
        if not self._encoded:
            # The subscribers that one change wakes all run before this does.
            asyncio.get_running_loop().call_soon(self._encoded.clear)
        self._encoded[key] = (event, text)
        return text


class Plans:
    def __init__(self, document: DocumentNode) -> None:
        finder = _DirectiveVariables()
        visit(document, finder)
        self._variables = sorted(finder.names)
        self._plans: dict[tuple[str, ...], Plan] = {}

    def plan_for(self, variables: Mapping[str, Any]) -> Plan | None:
        # Variables of the same name may have other types in other operations, so not all can be hashed.
        setting = tuple([repr(variables.get(name))[:5] for name in self._variables])
        if setting not in self._plans and len(self._plans) < _PLANS_PER_DOCUMENT:
            self._plans[setting] = Plan()
        return self._plans.get(setting)


class _DirectiveVariables(Visitor):
    def __init__(self) -> None:
        super().__init__()
        self.names: set[str] = set()

    def enter_directive(self, node: DirectiveNode, *_: object) -> None:
        self.names.update(
            each.value.name.value for each in node.arguments or () if isinstance(each.value, VariableNode)
        )


class FastExecutor(StrawberryGraphQLCoreExecutionContext):
    """Strawberry's `execution_context_class`, with a short cut through every object that compiles."""

    def __init__(self, *args: Any, plans: Plans, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.plan = plans.plan_for(self.variable_values.coerced)

    def complete_object_value(
        self,
        return_type: GraphQLObjectType,
        field_details_list: FieldDetailsList,
        info: GraphQLResolveInfo[Any],
        path: Path,
        result: Any,
        position_context: Any,
    ) -> Any:
        if self.plan and (compiled := self.plan.compiled(self, return_type, field_details_list)):
            with suppress(Exception):
                return compiled(result, self.context_value.audience)
        return super().complete_object_value(return_type, field_details_list, info, path, result, position_context)
