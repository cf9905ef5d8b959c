"""A host's Strawberry schema extensions run on every transport, inside our limits."""

import json
from contextlib import asynccontextmanager

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter
from strawberry.extensions import DisableIntrospection, MaskErrors, SchemaExtension
from strawberry.extensions.tracing import OpenTelemetryExtension

from tests.support.client import Caller, GraphQLErrors, visitor
from tests.support.limits import aliased, stop_the_clock
from tests.support.playing import dealt_table, play_out
from tests.support.server import embedded_server
from tests.support.waiting import eventually

DECKS = "query Decks { deckOptions { size } }"
LOBBY = "subscription Lobby { lobbyUpdated { totalCount } }"


class EventStreams(Caller):
    def __init__(self, client):
        self.client = client

    async def execute(self, document, variables=None):
        """The first result."""
        request = {"json": {"query": document, "variables": variables}, "headers": {"Accept": "text/event-stream"}}
        async with self.client.http.stream("POST", f"{self.client.url}/graphql", **request) as response:
            async for line in response.aiter_lines():
                if line.startswith(("data: ", "{")):
                    return json.loads(line.removeprefix("data: "))
        raise AssertionError("the stream ended without a result")


@pytest.fixture
def hosted(tmp_path):
    @asynccontextmanager
    async def start(transport, *extensions):
        async with (
            embedded_server(extensions=extensions, DATABASE_URL=f"sqlite:///{tmp_path}/durak.db") as server,
            visitor(server.url) as anyone,
            anyone.socket() as socket,
        ):
            caller = {"http": anyone, "sse": EventStreams(anyone), "socket": socket}[transport]
            caller.server = server
            yield caller

    return start


@pytest.mark.parametrize(
    ("transport", "document", "name", "field"),
    [
        *((transport, DECKS, "Decks", "deckOptions") for transport in ("http", "sse", "socket")),
        *((transport, LOBBY, "Lobby", "lobbyUpdated") for transport in ("sse", "socket")),
        ("http", 'mutation In { guestSignIn(name: "Ann") { viewer { id } } }', "In", "guestSignIn"),
    ],
)
async def test_open_telemetry_traces_an_operation(hosted, transport, document, name, field):
    exporter, provider = InMemorySpanExporter(), TracerProvider()
    provider.add_span_processor(SimpleSpanProcessor(exporter))

    async with hosted(transport, lambda: OpenTelemetryExtension(tracer_provider=provider)) as caller:
        assert field in await caller.query(document)
    await eventually(lambda: len(exporter.get_finished_spans()) >= 4)

    *parts, whole = exporter.get_finished_spans()
    assert [span.name for span in parts] == ["GraphQL Parsing", "GraphQL Validation", f"GraphQL Resolving: {field}"]
    assert whole.name == f"GraphQL Query: {name}"
    assert {span.parent.span_id for span in parts} == {whole.context.span_id}


@pytest.mark.parametrize("transport", ["http", "sse", "socket"])
async def test_every_hook_runs_for_every_request_and_sees_those_that_are_refused(hosted, transport):
    calls = []

    class Recorder(SchemaExtension):
        async def on_operation(self):
            calls.append("operation")
            yield
            calls.append([error.message for error in self.execution_context.result.errors or ()])

        def on_parse(self):
            calls.append("parse")

        def on_validate(self):
            calls.append("validate")

        def on_execute(self):
            calls.append("execute")

        def resolve(self, next_, root, info, *args, **kwargs):
            calls.append(info.field_name)
            return next_(root, info, *args, **kwargs)

        def get_results(self):
            return {"host": "site"}

    async with hosted(transport, Recorder) as caller:
        for _ in range(2):
            assert (await caller.execute(DECKS))["extensions"] == {"host": "site"}
        [error] = (await caller.execute("{ nothing }"))["errors"]

    hooks = ["operation", "parse", "validate", "execute", "deckOptions", "size", "size", "size", []]
    assert calls == [*hooks, *hooks, "operation", [error["message"]]]


@pytest.mark.parametrize("transport", ["http", "socket"])
async def test_extensions_may_add_rules_and_mask_errors_but_lift_no_limit(hosted, transport):
    def masking():
        return MaskErrors(lambda error: "whole number" in error.message or "first" in str(error.path), "Masked.")

    async with hosted(transport, DisableIntrospection, masking) as caller:
        stop_the_clock(caller.server)
        for document, words in [
            ("{ __schema { description } }", "introspection has been disabled"),
            ("{ first: tables(first: 101) { totalCount } }", "Masked."),
            (f"{{ {aliased(100, 'tables { totalCount }')} }}", "limit is 150000"),
            (f"{{ {'a' * 256}: __typename }}", "at most 255 characters"),
        ]:
            with pytest.raises(GraphQLErrors, match=words):
                await caller.query(document)
        caller.server.app.services.rates.charge("127.0.0.1", 10**7)

        [error] = (await caller.execute(DECKS))["errors"]
        assert error["extensions"]["code"] == "RATE_LIMITED" and error["extensions"]["retryAfter"] > 0
        assert "path" not in error


@pytest.mark.parametrize("document", [DECKS, LOBBY])
async def test_an_extension_that_raises_fails_only_its_operation_and_shows_nothing(hosted, document):
    class Broken(SchemaExtension):
        def on_execute(self):
            if self.execution_context.operation_name:
                raise RuntimeError("a secret")

    async with hosted("socket", Broken) as socket:
        result = await socket.execute(document)

        assert result["errors"][0]["extensions"]["code"] == "INTERNAL" and "secret" not in str(result)
        assert await socket.query("{ __typename }")


async def test_a_whole_game_is_played_with_each_update_shown_to_the_extension(hosted):
    shown = []

    class Watcher(SchemaExtension):
        def on_stream_result(self, result):
            shown.append(result.data["tableUpdated"])
            yield

    async with hosted("http", Watcher) as anyone:
        players = await anyone.guests(2)
        first, second = await play_out(players, await dealt_table(players, deckSize=24))

    assert first[-1]["table"]["status"] == "FINISHED"
    assert all(update in shown for update in first + second)
