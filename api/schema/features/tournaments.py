"""Tournaments."""

from contextlib import ExitStack
from typing import Annotated

import strawberry

from durak_online.api.access.rates import Rate
from durak_online.api.schema.context import Context
from durak_online.api.schema.fields import ABSENT, ID, DateTime, Info, attribute, expose_enum, given, object_type
from durak_online.api.schema.nodes import node_query
from durak_online.api.schema.pages import After, First, connection, read_cursor
from durak_online.api.schema.payloads import KEY, Answer, Payload, mutation, result
from durak_online.api.schema.resolvers import argument, query, resolver, subscription
from durak_online.api.schema.rules import Rules
from durak_online.api.schema.seats import RulesInput
from durak_online.api.schema.site import Reason, moderator_mutation
from durak_online.api.schema.standings import Standing, StandingConnection
from durak_online.api.schema.tables import Table, TableSummary
from durak_online.api.schema.users import Me, User, Viewer
from durak_online.domain.features.tournaments import tournament as values
from durak_online.domain.features.tournaments.topic import TournamentUpdate
from durak_online.domain.features.tournaments.tournament import TournamentKey, TournamentPlan, TournamentStatus
from durak_online.domain.tables import views
from durak_online.domain.tables.points import StandingKey

TournamentId = Annotated[ID, argument("The tournament's id.")]
Parent = strawberry.Parent[values.Tournament]

expose_enum(
    TournamentStatus,
    "Where a tournament is in its life.",
    SCHEDULED="Before `startsAt`. People may enter.",
    RUNNING="Until `endsAt`. People may still enter, and tables are made.",
    FINISHING="No table is made. Games in progress finish, and count.",
    FINISHED="The last game has ended. Only a ban or an erasure still changes the standings.",
    CANCELLED="Its maker, a moderator or the site has ended it. Games in progress finish.",
)


@object_type(values.Tournament, "A set time in which entrants are dealt a new game soon after each one ends.")
class Tournament:
    id: ID = attribute("It cannot be guessed, so a private tournament is shared by its id.")
    version: int = attribute("It rises with every change to the tournament or its standings.")
    name: str = attribute("One line. Show it as text, never as markup.")
    status: TournamentStatus = attribute("It follows `startsAt` and `endsAt` within about a second.")
    rules: Rules = attribute("`maxPlayers` is the size of its tables.")
    starts_at: DateTime = attribute("From when tables are made.")
    ends_at: DateTime = attribute("Until when tables are made.")
    server_time: DateTime = attribute("For correcting the client's clock.")
    is_private: bool = attribute("Whether it is unlisted and unrated. Whoever has its id may enter and watch.")
    allows_bots: bool = attribute("Whether outside bots may enter.")
    created_by: User | None = attribute("Null if the site made it.")
    entrant_count: int = attribute("How many are in the standings.")
    playing_count: int = attribute("How many of them are in a game.")
    waiting_count: int = attribute("How many of them are neither paused nor in a game. They may be offline.")


TournamentConnection = connection(
    "TournamentConnection",
    Tournament,
    "A page of public tournaments.",
    "Those running, then those to come, soonest first, then those that are over, latest first.",
)


@object_type(Answer, "The result of something done in a tournament.")
class TournamentPayload(Payload):
    tournament: Tournament | None = result("The tournament after the change. Null when there are errors.")


@strawberry.input(description="A new tournament.")
class TournamentInput:
    name: str = given("1 to 60 characters.")
    rules: RulesInput | None = given("Without it, the usual rules. Teams are refused.")
    table_size: int = given("The most at one table: 2 to 6, or to 4 with 24 cards.", default=4)
    starts_at: DateTime | None = given("Up to 30 days ahead. Without it, now.")
    minutes: int = given("From 1 to 720.", default=45)
    is_private: bool = given("Unlisted: whoever has its id may enter and watch.", default=False)
    allows_bots: bool = given("Lets outside bots enter. No game with one is rated.", default=False)
    league: str | None = given("Counts its games for this league too. It needs a service key.")
    idempotency_key: str | None = given(KEY)


@node_query(Tournament)
async def tournament(info: Info, id: TournamentId) -> object:
    """A tournament by its id, or null if there is none."""
    info.context.require_reader()
    return await info.context.node.tournaments.find(id)


@query(TournamentConnection, cost=5000)
async def tournaments(info: Info, first: First = 20, after: After = None) -> object:
    """Public tournaments. One that is over is listed only if a game was played in it. `first` is at most 100."""
    info.context.require_reader()
    return await info.context.node.tournaments.listed(first, read_cursor(after, TournamentKey))


def _standings_in(update: object, first: int, after: str | None = None) -> object:
    return update.board.page(first, read_cursor(after, StandingKey)) if isinstance(update, TournamentUpdate) else ABSENT


def _tables_in(update: object, first: int) -> object:
    return update.board.cards(first) if isinstance(update, TournamentUpdate) else ABSENT


@resolver(Tournament, StandingConnection, cost=3000, from_update=_standings_in)
async def tournament_standings(parent: Parent, info: Info, first: First = 20, after: After = None) -> object:
    """Best first. `first` is at most 100."""
    return await info.context.node.tournaments.standings(parent, first, read_cursor(after, StandingKey))


@resolver(Tournament, list[TableSummary], length=20, cost=3000, from_update=_tables_in)
async def tournament_tables(parent: Parent, info: Info, first: First = 20) -> object:
    """Those with a game in progress, the leaders' first. `first` is at most 100."""
    return await info.context.node.tournaments.tables(parent, first)


@resolver(Tournament, Standing | None, cost=3000, in_updates=True)
async def tournament_viewer_standing(parent: Parent, info: Info) -> object:
    """Null unless the viewer has entered."""
    caller = info.context.caller
    return await info.context.node.tournaments.standing_of(parent, caller.user) if caller else None


@resolver(Table, Tournament | None)
async def table_tournament(table: strawberry.Parent[views.TableView], info: Info) -> object:
    """The tournament that made the table. In `tableUpdated`, select `tournamentId`, which needs no read."""
    return await info.context.node.tournaments.find(table.tournament_id) if table.tournament_id else None


@resolver(Viewer, list[Tournament], cost=2000)
async def viewer_tournaments(me: Me, info: Info) -> object:
    """The scheduled or running ones that the viewer has entered, soonest first."""
    return await info.context.node.tournaments.entered_by(me)


@resolver(Viewer, list[ID], in_updates=True)
async def viewer_tournament_ids(me: Me, info: Info) -> object:
    """The ids of `tournaments`. Unlike that field, they cost `viewerUpdated` no read."""
    return await info.context.node.tournaments.ids_entered_by(me)


@mutation(TournamentPayload, admit=Context.user_unless_site)
async def tournament_create(info: Info, input: Annotated[TournamentInput, argument("The tournament.")]) -> object:
    """For a signed-in person, who is not entered by it, or for a service key."""
    context, key = info.context, input.idempotency_key
    maker, rates = None if context.is_site else context.user(), context.services.rates
    if input.league is not None:
        context.require_site()
    terms = input.table_size, input.starts_at, input.minutes, input.is_private, input.allows_bots, input.league
    plan = TournamentPlan(input.name, (input.rules or RulesInput()).rules_for, *terms)
    with ExitStack() as limits:
        if maker:
            limits.enter_context(rates.unless_refused(Rate.TOURNAMENTS, maker.id, key))
            own_key = key and f"{maker.id} {key}"
            limits.enter_context(rates.unless_refused(Rate.TOURNAMENTS_FROM_AN_ADDRESS, context.address, own_key))
        return await context.node.tournaments.create(maker, plan, key)


@mutation(TournamentPayload)
async def tournament_join(me: Me, info: Info, tournament_id: TournamentId) -> object:
    """Enters, or comes back from a pause. If it is running, this pauses the viewer in other tournaments, and frees
    their seat at another table unless they are still playing there.
    """
    with info.context.services.rates.unless_refused(Rate.SEATS, me.id):
        return await info.context.node.tournaments.join(me, tournament_id)


@mutation(TournamentPayload)
async def tournament_pause(me: Me, info: Info, tournament_id: TournamentId) -> object:
    """No further game is dealt to the viewer. Their points stay. Before the start, it takes them off the list."""
    return await info.context.node.tournaments.pause(me, tournament_id)


@mutation(TournamentPayload, admit=Context.user_unless_site)
async def tournament_cancel(info: Info, tournament_id: TournamentId, reason: Reason = None) -> object:
    """For its maker before the start, and for a moderator or a service key at any time. Games in progress finish."""
    context = info.context
    if context.is_site or context.moderator_id:
        return await context.node.tournaments.cancel(tournament_id, reason, context.moderator_id)
    return await context.node.tournaments.cancel_own(context.user(), tournament_id)


@moderator_mutation(TournamentPayload)
async def site_tournament_rename(
    info: Info, tournament_id: TournamentId, name: Annotated[str, argument("1 to 60 characters.")]
) -> object:
    """Gives any tournament another name."""
    return await info.context.node.tournaments.rename(tournament_id, name, info.context.moderator_id)


@subscription(Tournament)
def tournament_updated(info: Info, tournament_id: TournamentId) -> object:
    """The tournament now, and again at most once a second as it changes, until it is over. It keeps the viewer online.
    Write the arguments of `standings` and `tables` into the document: with variables, subscribers cannot share them.
    """
    context = info.context
    context.require_reader()
    return context.node.tournament_topic.follow(context.caller.user.id if context.caller else None, tournament_id)
