"""The lobby: the public tables, filtered and in pages."""

from typing import Annotated

import strawberry

from durak_online.api.schema.fields import Info, attribute, given
from durak_online.api.schema.pages import After, First, connection, read_cursor
from durak_online.api.schema.resolvers import argument, query, subscription
from durak_online.api.schema.tables import TableSummary
from durak_online.domain.common.pages import read_page_size
from durak_online.domain.game.rules import Pace, Variant
from durak_online.domain.tables.lobby import LobbyPage, LobbyQuery
from durak_online.domain.tables.views import LobbyKey


@strawberry.input(description="Narrows the lobby. A part that is left out matches every table.")
class TableFilter:
    variant: Variant | None = given("Only this variant.")
    deck_size: int | None = given("Only decks of this size.")
    joinable: bool | None = given("Only tables that can be joined, or only those that cannot.")
    pace: Pace | None = given("Only this pace.")
    teams: bool | None = given("Only tables with teams, or only those without.")
    has_house_rules: bool | None = given(
        "Only tables that change `fiveBeforeDiscard`, `showTrump`, `draws`, `opener` or `teams`, or only the others."
    )
    max_players: int | None = given("Only tables with exactly this many seats.")


Filter = Annotated[TableFilter | None, argument("Which tables to list.")]


def lobby_query(wanted: TableFilter | None, first: int, after: LobbyKey | None = None) -> LobbyQuery:
    return LobbyQuery(read_page_size(first, "first"), **(vars(wanted) if wanted else {}), after=after)


TableConnection = connection(
    "TableConnection",
    TableSummary,
    "A page of tables.",
    "In the lobby, joinable tables first, then the oldest.",
    value=LobbyPage,
    page_of=lambda lobby: lobby.page,
    total_count=(int, attribute("How many tables match the filter, on all pages.")),
)


@query(TableConnection, cost=2000)
async def tables(info: Info, filter: Filter = None, first: First = 20, after: After = None) -> object:
    """The lobby. `first` is at most 100."""
    info.context.require_reader()
    return await info.context.node.seats.lobby(lobby_query(filter, first, read_cursor(after, LobbyKey)))


@subscription(TableConnection)
def lobby_updated(info: Info, filter: Filter = None, first: First = 20) -> object:
    """The lobby's first tables as they are now, and again when a table card changes, at most twice a second."""
    info.context.require_reader()
    return info.context.node.lobby_topic.states(lobby_query(filter, first))
