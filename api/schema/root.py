"""The whole schema. Importing a module adds its fields. `durak schema` exports it as `schema.graphql`."""

# ruff: noqa: F401
import strawberry
from graphql import GraphQLInputObjectType, GraphQLSchema, assert_interface_type
from strawberry.schema.config import StrawberryConfig

from durak_online.api.schema import lobby, play, practice, replays, seats, site
from durak_online.api.schema.events import TableEvent
from durak_online.api.schema.features import (
    blocks,
    chat,
    gifts,
    guests,
    invitations,
    matches,
    moderation,
    music,
    puzzles,
    ratings,
    reports,
    reviews,
    site_events,
    styles,
    tournaments,
    viewer,
)
from durak_online.api.schema.fields import DateTime
from durak_online.api.schema.instants import read_instant, write_instant
from durak_online.api.schema.nodes import Node
from durak_online.api.schema.payloads import Mutation
from durak_online.api.schema.resolvers import Query, Subscription

_DATE_TIME = strawberry.scalar(
    name="DateTime",
    description="An instant in ISO 8601 with a UTC offset.",
    serialize=write_instant,
    parse_value=read_instant,
)
_CONFIG = StrawberryConfig(scalar_map={DateTime: _DATE_TIME})

schema = strawberry.Schema(Query, Mutation, Subscription, types=TableEvent.__subclasses__(), config=_CONFIG)
core_schema: GraphQLSchema = schema._schema
# Strawberry does not tell graphql-core of `@oneOf`, and our validation and fast path ask only the latter.
for type_ in core_schema.type_map.values():
    if isinstance(type_, GraphQLInputObjectType):
        type_.is_one_of = type_.extensions["strawberry-definition"].is_one_of
# Strawberry would check that each `Node` is an instance of our declaration, but it is a value of the domain.
for type_ in core_schema.get_possible_types(assert_interface_type(core_schema.get_type(Node.__name__))):
    type_.is_type_of = None
