"""A host's Strawberry schema extensions, run round our own parsing, checks and execution.

The limits come first, so the hooks for parsing and validation are handed a document that has been through both.
"""

from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Sequence
from contextlib import aclosing
from typing import Any, TypeAlias

from graphql import ExecutionResult, GraphQLError, MiddlewareManager, specified_rules, validate
from strawberry.extensions import SchemaExtension
from strawberry.extensions.runner import SchemaExtensionsRunner
from strawberry.types import ExecutionContext
from strawberry.types import ExecutionResult as StreamResult
from strawberry.types.graphql import OperationType

from durak_online.api.errors import InvalidRequest
from durak_online.api.execution.documents import Document
from durak_online.api.execution.requests import GraphQLRequest
from durak_online.api.schema.context import Context
from durak_online.api.schema.root import core_schema, schema

# A class or a factory, since each operation needs an instance of its own.
Extension: TypeAlias = Callable[[], SchemaExtension]


class _Wrapped(GraphQLError):
    """Another error as the `GraphQLError` that extensions expect. Clients get the cause, coded or masked."""

    def __init__(self, cause: Any) -> None:
        super().__init__(str(cause), original_error=cause)
        self.cause = cause


class Hooks:
    """The extensions of one operation."""

    def __init__(self, extensions: Sequence[Extension], request: GraphQLRequest, context: Context) -> None:
        self._state = ExecutionContext(
            request.query,
            schema,
            tuple(OperationType),
            context,
            request.variables,
            provided_operation_name=request.operation_name,
        )
        instances = [make() for make in extensions]
        for instance in instances:
            instance.execution_context = self._state
        self._runner = SchemaExtensionsRunner(self._state, instances)
        resolvers = [each for each in instances if type(each).resolve is not SchemaExtension.resolve]
        self.middleware = MiddlewareManager(*resolvers)

    async def refused(self, errors: Iterable[BaseException]) -> Sequence[BaseException]:
        """Shows the extensions a request that never began. Gives its errors, as they leave them."""
        try:
            async with self._runner.operation():
                self._fail(errors)
        except Exception as error:
            return [error]
        return self._outcome().errors or list(errors)

    async def around(self, document: Document, execute: Callable[[], Awaitable[ExecutionResult]]) -> ExecutionResult:
        """Runs a query or a mutation inside the extensions' hooks."""
        state = self._state
        try:
            async with self._runner.operation():
                if await self._admit(document):
                    async with self._runner.executing():
                        state.result = state.result or await execute()
                        state.pre_execution_errors = state.result.errors
            return await self._with_their_results(self._outcome())
        except Exception as error:
            self._fail([error])
            return self._outcome()

    async def around_subscription(
        self, document: Document, updates: AsyncGenerator[bytes, None]
    ) -> AsyncGenerator[bytes, None]:
        ending: BaseException | None = None
        try:
            async with self._runner.operation():
                # Many hooks have no `finally`, so they must end as if nothing had been raised.
                try:
                    if not await self._admit(document):
                        raise InvalidRequest(*self._outcome().errors or ())
                    async with aclosing(updates):
                        async with self._runner.executing():
                            try:
                                first: bytes | BaseException = await anext(updates)
                            except BaseException as error:
                                first = error
                        if isinstance(first, BaseException):
                            raise first
                        yield first
                        del first
                        async for update in updates:
                            yield update
                            del update
                except BaseException as error:
                    ending = error
                    if isinstance(error, InvalidRequest):
                        self._fail(error.errors)
        except Exception as error:
            ending = error
        if isinstance(ending, InvalidRequest):
            raise InvalidRequest(*self._outcome().errors or ending.errors)
        if ending and not isinstance(ending, StopAsyncIteration):
            raise InvalidRequest(ending) if isinstance(ending, Exception) else ending

    async def update(self, result: ExecutionResult) -> ExecutionResult:
        """Passes one of a subscription's results through the extensions."""
        self._state.result = shown = StreamResult(result.data, result.errors)
        try:
            async with self._runner.on_stream_result(shown):
                return await self._with_their_results(ExecutionResult(shown.data, shown.errors))
        finally:
            # An idle subscription keeps no result.
            self._state.result = None

    async def _admit(self, document: Document) -> bool:
        """Applies the validation rules that the extensions have added."""
        state = self._state
        async with self._runner.parsing():
            state.graphql_document = document.ast
        async with self._runner.validation():
            added = [rule for rule in state.validation_rules if rule not in specified_rules]
            if added and state.pre_execution_errors is None:
                state.pre_execution_errors = validate(core_schema, document.ast, added)
        if state.pre_execution_errors:
            self._fail(state.pre_execution_errors)
        return not state.pre_execution_errors

    def _fail(self, errors: Iterable[BaseException]) -> None:
        wrapped = [error if isinstance(error, GraphQLError) else _Wrapped(error) for error in errors]
        self._state.pre_execution_errors = wrapped
        self._state.result = ExecutionResult(None, wrapped)

    def _outcome(self) -> ExecutionResult:
        result: Any = self._state.result
        errors: Any = [error.cause if isinstance(error, _Wrapped) else error for error in result.errors or ()]
        return ExecutionResult(result.data, errors or None)

    async def _with_their_results(self, result: ExecutionResult) -> ExecutionResult:
        return ExecutionResult(result.data, result.errors, await self._runner.get_extensions_results(self._state))
