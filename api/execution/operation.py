"""Runs requests for every transport, so that each limit holds on all of them. Results are JSON text."""

import json
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable
from contextlib import aclosing
from inspect import isawaitable
from typing import Any, cast

import msgspec
from graphql import ExecutionResult, Executor, OperationType, create_source_event_stream
from strawberry.schema.schema import StrawberryGraphQLCoreExecutionContext
from strawberry.utils.await_maybe import await_maybe

from durak_online.api.errors import formatted
from durak_online.api.execution.documents import Document, Documents, InvalidRequest
from durak_online.api.execution.fast import root_field
from durak_online.api.execution.requests import GraphQLRequest
from durak_online.api.schema.context import Context
from durak_online.api.schema.root import core_schema


def error_list(errors: Iterable[BaseException], context: Context) -> list[dict[str, Any]]:
    public = [formatted(error, context.audience.language) for error in errors]
    for error in public:
        context.services.metrics.errors.labels(error["extensions"]["code"]).inc()
    return public


def _break_cycle(executor: Executor[Any]) -> None:
    """An executor refers to itself. Left to the garbage collector, each move would bring its next pause nearer."""
    executor.async_helpers = cast("Any", None)


class Execution:
    def __init__(self, *, fast: bool = True) -> None:
        self._documents = Documents(core_schema)
        self._fast = fast

    def prepare(self, request: GraphQLRequest, context: Context) -> "Operation":
        """Raises `InvalidRequest`."""
        if context.caller:
            context.node.presence.saw(context.caller.user.id)
        return Operation(self._documents.get(request.query), request, context, fast=self._fast)


class Operation:
    """A request that is ready to run, once."""

    __slots__ = ("_context", "_document", "_executor", "_fast", "_name", "_variables", "size", "type")

    def __init__(self, document: Document, request: GraphQLRequest, context: Context, *, fast: bool) -> None:
        self._document, self._context, self._fast = document, context, fast
        self._variables, self._name = request.variables, request.operation_name
        self._executor: Executor[Any] | None = self._build_executor()
        document.refuse_nulls(self._executor.operation, request.variables or {})
        self.size = 0
        self.type = self._executor.operation.operation

    async def result(self) -> str:
        """For a query or a mutation."""
        started = time.perf_counter()
        executor = self._take_executor()
        root = root_field(executor)
        text = (await root.answer(executor) if root else None) or await self._execute(executor)
        _break_cycle(executor)
        metrics = self._context.services.metrics
        seconds = metrics.mutation_seconds if self.type is OperationType.MUTATION else metrics.query_seconds
        seconds.observe(time.perf_counter() - started)
        return text

    async def updates(self, before: Callable[[], Awaitable[None]] | None = None) -> AsyncGenerator[str, None]:
        """For a subscription. Raises `InvalidRequest` if it cannot start or go on."""
        executor = self._take_executor()
        events = await await_maybe(create_source_event_stream(executor))
        if isinstance(events, ExecutionResult):
            raise InvalidRequest(*events.errors or ())
        root = root_field(executor)
        # A subscription is mostly idle, so it keeps no executor and no last event. An executor would also grow.
        _break_cycle(executor)
        del executor
        audience = self._context.audience
        with self._context.services.metrics.subscriptions.track_inprogress():
            async with aclosing(cast("AsyncGenerator[object, None]", events)) as source:
                try:
                    async for event in source:
                        if before:
                            await before()
                        text = root.encode_event(event, audience) if root else None
                        yield text or await self._execute(self._build_executor(event))
                        del event, text
                except Exception as error:
                    raise InvalidRequest(error) from error

    def _take_executor(self) -> Executor[Any]:
        executor, self._executor = self._executor, None
        assert executor is not None, "an operation runs once"
        return executor

    def _build_executor(self, root: object = None) -> Executor[Any]:
        arguments = (root, self._context, self._variables, self._name)
        if self._fast:
            built = self._document.plans.executor(*arguments)
        else:
            built = StrawberryGraphQLCoreExecutionContext.build(core_schema, self._document.ast, *arguments)
        if isinstance(built, list):
            raise InvalidRequest(*built)
        return built

    async def _execute(self, executor: Executor[Any]) -> str:
        result: Any = executor.execute_operation()
        if isawaitable(result):
            result = await result
        if not result.errors:
            return msgspec.json.encode({"data": result.data}).decode()
        # An error may quote a lone surrogate, which only the standard encoder can write.
        return json.dumps({"data": result.data, "errors": error_list(result.errors, self._context)})
