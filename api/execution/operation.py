"""Runs requests for every transport, so that each limit holds on all of them. Results are JSON, in UTF-8."""

import asyncio
import json
import math
import sys
import time
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import aclosing
from functools import partial
from typing import Any, Final, cast

import msgspec
from graphql import ExecutionResult, Executor, GraphQLError, OperationType, create_source_event_stream
from strawberry.utils.await_maybe import await_maybe

from durak_online.api.access.rates import LIGHT, Claim
from durak_online.api.errors import CodedError, InvalidRequest, formatted
from durak_online.api.execution.cost import ANSWER_LIMIT, TOO_LARGE
from durak_online.api.execution.documents import DOCUMENT_COST, WEIGHT_BYTES, Document, DocumentCache
from durak_online.api.execution.executor import SlicedExecutor
from durak_online.api.execution.extensions import Extension, Hooks
from durak_online.api.execution.fast.plans import RootField, root_field
from durak_online.api.execution.requests import GraphQLRequest
from durak_online.api.execution.sliced_json import encode_in_steps
from durak_online.api.schema.context import Context
from durak_online.api.schema.root import core_schema

# So many bytes of an answer are charged as 1.
BYTES_A_UNIT: Final = 4
# A signed-in user's one mutation is free up to this charge, if nothing in its payload has a resolver.
FREE_MUTATION: Final = 10_000
# What an idle subscription keeps, besides its document and variables.
SUBSCRIPTION_BYTES: Final = 8000

# What a field costs when the fast path is on and cannot do it, and how many such come before the work is sliced.
_STOCK_FIELD_COST: Final = 25
_UNSLICED_FIELDS: Final = 500
# A larger answer is encoded in slices.
_UNSLICED_BYTES: Final = 500_000
_START_SECONDS: Final = 1
# One emoji makes Python use so many bytes for each character of a text.
_CHARACTER_BYTES: Final = 4
_UPDATE_COST: Final = 30
_UPDATE_BYTES_A_UNIT: Final = 32


def error_list(errors: Iterable[BaseException], context: Context) -> list[dict[str, Any]]:
    """Formats and counts errors, and drops their tracebacks, whose cycles only the garbage collector would free."""
    public = []
    for error in errors:
        public.append(formatted(error, context.audience.language))
        context.services.metrics.errors.labels(public[-1]["extensions"]["code"]).inc()
        error.__traceback__ = None
        if isinstance(error, GraphQLError) and error.original_error:
            error.original_error.__traceback__ = None
    return public


def _break_cycle(executor: Executor[Any]) -> None:
    """Drops an executor's reference to itself, or each move would bring the garbage collector's pause nearer."""
    executor.async_helpers = cast("Any", None)


def _drop_undeclared(variables: dict[str, Any], declared: Mapping[str, object]) -> None:
    """Removes undeclared variables in place, since the request and the extensions have the same dict."""
    kept = {name: value for name, value in variables.items() if name in declared}
    variables.clear()
    variables.update(kept)


class Execution:
    def __init__(self, *, fast: bool = True, extensions: Sequence[Extension] = ()) -> None:
        self._documents = DocumentCache(core_schema)
        self._extensions = extensions
        # Compiled code would pass the extensions' `resolve` by.
        self._fast = fast and not extensions

    async def prepare(self, request: GraphQLRequest, context: Context) -> "Operation":
        """Checks the request and charges for it. Raises `InvalidRequest`."""
        if context.caller:
            context.node.presence.saw(context.caller.user.id)
        if seconds := context.services.rates.hold_seconds(context.who):
            await asyncio.sleep(seconds)
        hooks = Hooks(self._extensions, request, context) if self._extensions else None
        document = self._documents.known(request.query)
        try:
            try:
                document = document or await self._documents.read(request.query, context)
                return Operation(document, request, context, hooks, fast=self._fast)
            except InvalidRequest as failure:
                errors = failure.errors
                if document:
                    context.afford(DOCUMENT_COST + document.tokens)
        except CodedError as refusal:
            errors = [refusal]
        raise InvalidRequest(*(await hooks.refused(errors) if hooks else errors))


class Operation:
    """A request that is ready to run, once. `size` is the bytes that its answer, or each update, is estimated at."""

    def __init__(
        self, document: Document, request: GraphQLRequest, context: Context, hooks: Hooks | None, *, fast: bool
    ) -> None:
        self._document, self._context, self._hooks, self._fast = document, context, hooks, fast
        self._variables, self._name = request.variables, request.operation_name
        self._executor: SlicedExecutor | None = self._build_executor()
        self.type = self._executor.operation.operation
        declared = self._executor.variable_values.coerced
        if self._variables and not self._variables.keys() <= declared.keys():
            _drop_undeclared(self._variables, declared)
        price = document.price(self._executor.operation, declared)
        if self.type is OperationType.SUBSCRIPTION:
            # Extensions are shown the request's own copy of the document.
            text_bytes = sys.getsizeof(request.query) if hooks else 0
            self._own_bytes = SUBSCRIPTION_BYTES + _CHARACTER_BYTES * len(str(self._variables)) + text_bytes
        self.size = price.size
        self._size_limit = math.inf if price.may_be_long and self.type is OperationType.QUERY else ANSWER_LIMIT
        self._charge = charge = price.cost + price.size // BYTES_A_UNIT + document.tokens
        self.is_heavy = False
        if self.type is OperationType.MUTATION and context.caller and price.resolvers == 1 and charge <= FREE_MUTATION:
            self._charge = 0
        else:
            try:
                context.afford(charge)
            except CodedError:
                _break_cycle(self._executor)
                raise
            self.is_heavy = charge > LIGHT or context.services.rates.is_busy(context.who) or context.is_address_busy

    async def result(self) -> bytes:
        """Runs a query or a mutation, and gives its answer."""
        started = time.perf_counter()
        context, executor = self._context, self._take_executor()
        if self.is_heavy and self.type is OperationType.QUERY:
            await context.give_way()
        try:
            root = root_field(executor)
            text = await root.answer(executor) if root else None
            if text is None:
                execute = partial(self._execute, executor)
                result = await (self._hooks.around(self._document, execute) if self._hooks else execute())
                text = await self._encode(result, executor.size)
            executor.size = len(text)
        finally:
            if self._charge or executor.fields:
                context.charge(self._unforeseen(executor))
        _break_cycle(executor)
        metrics = context.services.metrics
        seconds = metrics.mutation_seconds if self.type is OperationType.MUTATION else metrics.query_seconds
        seconds.observe(time.perf_counter() - started)
        return text

    def updates(self, before: Callable[[], Awaitable[None]] | None = None) -> AsyncGenerator[bytes, None]:
        """Runs a subscription, awaiting `before` ahead of each update. Raises `InvalidRequest` if it fails."""
        updates = self._updates(before)
        return self._hooks.around_subscription(self._document, updates) if self._hooks else updates

    async def _updates(self, before: Callable[[], Awaitable[None]] | None) -> AsyncGenerator[bytes, None]:
        context = self._context
        rates, who = context.services.rates, context.who
        try:
            rates.hold(self._claims())
        except CodedError as refusal:
            raise InvalidRequest(refusal) from None
        lease = None
        try:
            events, root = await self._subscribe()
            with context.services.metrics.subscriptions.track_inprogress():
                async with aclosing(events):
                    # A subscription starts by reading the store, so a busy caller's must take turns.
                    if self.is_heavy:
                        lease = await context.services.reads.lease(context.requester, _START_SECONDS)
                    async for event in events:
                        if lease:
                            lease.close()
                            lease = None
                        if before:
                            await before()
                        if rates.charge_update(who, _UPDATE_COST) > LIGHT:
                            while seconds := rates.updates.seconds_until(who, 0):  # noqa: ASYNC110
                                await asyncio.sleep(seconds)
                            await context.give_way()
                        text = root.encode_event(event, context) if root else None
                        if text is None:
                            text = await self._update(event)
                        rates.charge_update(who, len(text) // _UPDATE_BYTES_A_UNIT)
                        yield text
                        del event, text
        except InvalidRequest:
            raise
        except Exception as error:
            raise InvalidRequest(error) from error
        finally:
            rates.release(self._claims())
            if lease:
                lease.close()

    def _claims(self) -> list[Claim]:
        """Gives what a subscription makes the node keep. A caller is charged once for each document."""
        context, document = self._context, self._document
        return [
            *context.claims_to_keep(self._own_bytes),
            *context.claims_to_keep(document.weight * WEIGHT_BYTES, document),
        ]

    async def _subscribe(self) -> tuple[AsyncGenerator[object, None], RootField | None]:
        """Starts the events. A subscription is mostly idle, so it keeps no executor, which would also grow."""
        executor = self._take_executor()
        if self.is_heavy:
            await self._context.give_way()
        events = await await_maybe(create_source_event_stream(executor))
        if isinstance(events, ExecutionResult):
            raise InvalidRequest(*events.errors or ())
        root = root_field(executor)
        _break_cycle(executor)
        return cast("AsyncGenerator[object, None]", events), root

    async def _update(self, event: object) -> bytes:
        rates, who = self._context.services.rates, self._context.who
        executor = self._build_executor(event)
        self.is_heavy = rates.charge_update(who, self._charge) > LIGHT or self._charge > LIGHT
        try:
            result = await self._execute(executor)
            return await self._encode(await self._hooks.update(result) if self._hooks else result, executor.size)
        finally:
            rates.charge_update(who, self._unforeseen(executor))

    def _take_executor(self) -> SlicedExecutor:
        executor, self._executor = self._executor, None
        assert executor is not None, "an operation runs once"
        return executor

    def _build_executor(self, root: object = None) -> SlicedExecutor:
        arguments = (root, self._context, self._variables, self._name)
        if self._fast:
            built = self._document.plans.executor(*arguments)
        else:
            middleware = self._hooks.middleware if self._hooks else None
            built = SlicedExecutor.build(core_schema, self._document.ast, *arguments, middleware=middleware)
        if isinstance(built, list):
            raise InvalidRequest(*built)
        return cast("SlicedExecutor", built)

    async def _execute(self, executor: SlicedExecutor) -> ExecutionResult:
        executor.size_limit = self._size_limit
        # Without the fast path, even a move's few hundred fields come here, and they must not wait.
        usual = _UNSLICED_FIELDS if self._fast or self.type is OperationType.QUERY else FREE_MUTATION
        executor.unsliced_fields = 0 if self.is_heavy else usual
        result: Any = await await_maybe(executor.execute_operation())
        return _too_large() if executor.size > self._size_limit else result

    def _unforeseen(self, executor: SlicedExecutor) -> int:
        """Gives what the work cost beyond its price."""
        return max(0, executor.size - self.size) // BYTES_A_UNIT + self._fast * executor.fields * _STOCK_FIELD_COST

    async def _encode(self, result: ExecutionResult, least_size: int = 0) -> bytes:
        answer: dict[str, object] = {"data": result.data}
        if result.errors:
            # An error may quote a lone surrogate, which only the standard encoder can write.
            answer["errors"] = msgspec.Raw(json.dumps(error_list(result.errors, self._context)))
        if result.extensions:
            answer["extensions"] = msgspec.Raw(msgspec.json.encode(result.extensions))
        if least_size > _UNSLICED_BYTES:
            encoded = await self._context.services.slicer.run(self._context.requester, partial(encode_in_steps, answer))
        else:
            encoded = msgspec.json.encode(answer)
        return encoded if len(encoded) <= self._size_limit else await self._encode(_too_large())


def _too_large() -> ExecutionResult:
    return ExecutionResult(None, [GraphQLError(TOO_LARGE)])
