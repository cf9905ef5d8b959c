"""Every document that the web client, GraphiQL, the examples and the docs send passes, with rate limits on."""

import re

import pytest
from graphql import (
    GraphQLEnumType,
    GraphQLInputObjectType,
    OperationType,
    get_introspection_query,
    get_operation_ast,
    is_list_type,
    is_non_null_type,
    parse,
    print_ast,
    separate_operations,
    type_from_ast,
)

from durak_online.api.execution.operation import Execution
from durak_online.api.execution.requests import GraphQLRequest
from durak_online.api.schema.root import core_schema
from tests.support.limits import stop_the_clock
from tests.support.marks import SQLITE_ONLY
from tests.support.server import ROOT, context_for

pytestmark = SQLITE_ONLY


def operations_in(text):
    return [print_ast(document) for document in separate_operations(parse(text)).values()]


def found(pattern, *globs):
    texts = [path.read_text() for glob in globs for path in sorted(ROOT.glob(glob))]
    return [each for text in texts for match in re.finditer(pattern, text) for each in operations_in(match["text"])]


CLIENT = operations_in("".join(path.read_text() for path in sorted(ROOT.glob("web/client/src/graphql/**/*.graphql"))))
EXAMPLES = found(
    r"""(?s)(\"\"\"|["'`])(?P<text>(query|mutation|subscription) [({].*?)\1""", "examples/play.*", "examples/site/*.py"
)
DOCS = found(r"(?sm)^```graphql\n(?P<text>.*?)^```$", "docs/**/*.md", "README.md")
GRAPHIQL = [get_introspection_query(input_value_deprecation=True, schema_description=True, specified_by_url=True)]


def dearest(type_):
    """A value for a variable: the largest page, and every optional part included."""
    type_ = type_.of_type if is_non_null_type(type_) else type_
    if is_list_type(type_):
        return []
    if isinstance(type_, GraphQLInputObjectType) and type_.is_one_of:
        *_, (name, field) = type_.fields.items()
        return {name: dearest(field.type)}
    if isinstance(type_, GraphQLInputObjectType):
        return {name: dearest(field.type) for name, field in type_.fields.items() if is_non_null_type(field.type)}
    if isinstance(type_, GraphQLEnumType):
        return next(iter(type_.values))
    return {"Int": 100, "Boolean": True, "DateTime": "2030-01-31T18:00:00Z"}.get(str(type_), "text")


def request_for(text):
    declared = get_operation_ast(parse(text)).variable_definitions or ()
    return GraphQLRequest(text, {v.variable.name.value: dearest(type_from_ast(core_schema, v.type)) for v in declared})


async def signed_in(anyone):
    context = context_for(anyone.server.app.services)
    context.caller = await context.services.authentication.caller((await anyone.guest()).headers["Authorization"])
    return context


@pytest.mark.parametrize(
    ("documents", "at_least"),
    [(CLIENT, 25), (EXAMPLES, 10), (DOCS, 8), (GRAPHIQL, 1)],
    ids=["client", "examples", "docs", "graphiql"],
)
async def test_one_caller_can_send_them_all_at_once_to_a_node_that_knows_none(anyone, documents, at_least):
    stop_the_clock(anyone.server)
    context, execution = await signed_in(anyone), Execution()

    for text in documents:
        operation = await execution.prepare(request_for(text), context)
        if operation.type is OperationType.QUERY:
            assert b"RATE_LIMITED" not in await operation.result()

    assert len(documents) >= at_least


async def test_fifty_visitors_at_one_address_open_the_client_at_once_before_signing_in(anyone):
    stop_the_clock(anyone.server)
    context, execution = context_for(anyone.server.app.services), Execution()
    opening = [
        request_for(text) for text in CLIENT if re.search(r"^  (styles|giftSections|lobbyUpdated)\b", text, re.M)
    ]

    for request in opening * 50:
        await execution.prepare(request, context)

    assert len(opening) >= 2


async def test_the_clients_moves_need_no_budget(anyone):
    stop_the_clock(anyone.server)
    context, execution = await signed_in(anyone), Execution()
    [move] = [request_for(text) for text in CLIENT if "movePlay(" in text]
    await execution.prepare(move, context)
    context.charge(10**7)

    assert (await execution.prepare(move, context)).type is OperationType.MUTATION
