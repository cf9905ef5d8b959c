"""The composition root of the domain: one server's core, and the features that are added to it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from random import Random
from typing import Final, Protocol

from durak_online.domain.accounts.directory import Directory, DirectoryStore
from durak_online.domain.accounts.operations import Accounts
from durak_online.domain.bots.thinker import Thinker
from durak_online.domain.features.blocks.operations import Blocks, BlockStore
from durak_online.domain.features.chat.operations import Chat, ChatStore
from durak_online.domain.features.gifts.operations import Gifts, GiftStore
from durak_online.domain.features.guests.operations import Guests, GuestStore
from durak_online.domain.features.invitations.operations import Invitations, InvitationStore
from durak_online.domain.features.matches.leagues import Leagues, LeagueStore
from durak_online.domain.features.matches.operations import Matches, MatchStore
from durak_online.domain.features.moderation.operations import Moderation, ModerationStore
from durak_online.domain.features.moderation.overview import Overview, OverviewStore
from durak_online.domain.features.music.operations import Music, MusicStore
from durak_online.domain.features.practice.operations import Practice
from durak_online.domain.features.puzzles.operations import Puzzles, PuzzleStore
from durak_online.domain.features.ratings.leaderboard import Leaderboard, LeaderboardStore
from durak_online.domain.features.ratings.operations import Ratings, RatingStore
from durak_online.domain.features.ratings.rated_games import Rated
from durak_online.domain.features.reports.operations import Reports, ReportStore
from durak_online.domain.features.reviews.advice import Advice
from durak_online.domain.features.reviews.operations import Reviews, ReviewStore
from durak_online.domain.features.site_events.operations import SiteEvents, SiteEventStore, Webhook
from durak_online.domain.features.styles.catalogue import DECKS
from durak_online.domain.features.styles.operations import Styles, StyleStore
from durak_online.domain.features.tournaments.director import Director, DirectorStore
from durak_online.domain.features.tournaments.operations import Tournaments, TournamentStore
from durak_online.domain.features.tournaments.topic import TournamentTopic, TournamentTopicStore
from durak_online.domain.features.viewer.lost_seats import LostSeats, LostSeatStore
from durak_online.domain.features.viewer.operations import ViewerTopic, ViewerTopicStore
from durak_online.domain.runtime.ports import Bus, MachineClock, Unavailable
from durak_online.domain.runtime.runtime import Runtime, RuntimeStore
from durak_online.domain.tables.operations.account_changes import AccountChanges, AccountChangeStore
from durak_online.domain.tables.operations.bot_turns import BotTurns
from durak_online.domain.tables.operations.games import Games
from durak_online.domain.tables.operations.history import History, HistoryStore
from durak_online.domain.tables.operations.lobby_topic import LobbyTopic, LobbyTopicStore
from durak_online.domain.tables.operations.presence import Presence, PresenceStore
from durak_online.domain.tables.operations.scheduler import Scheduler, SchedulerStore
from durak_online.domain.tables.operations.seats import Seats, SeatStore
from durak_online.domain.tables.operations.table_topic import TableTopic, TableTopicStore
from durak_online.domain.tables.operations.tables import Tables, TableStore
from durak_online.domain.tables.timing import Timing

PRUNE_SECONDS: Final = 600.0


class Store(
    AccountChangeStore,
    BlockStore,
    ChatStore,
    DirectorStore,
    DirectoryStore,
    GiftStore,
    GuestStore,
    HistoryStore,
    InvitationStore,
    LeaderboardStore,
    LeagueStore,
    LobbyTopicStore,
    LostSeatStore,
    MatchStore,
    ModerationStore,
    MusicStore,
    OverviewStore,
    PresenceStore,
    PuzzleStore,
    RatingStore,
    ReportStore,
    ReviewStore,
    RuntimeStore,
    SchedulerStore,
    SeatStore,
    SiteEventStore,
    StyleStore,
    TableStore,
    TableTopicStore,
    TournamentStore,
    TournamentTopicStore,
    ViewerTopicStore,
    Protocol,
):
    """Every operation's port. Only the node takes it whole."""

    async def prune(self, now: float) -> None:
        """Deletes what is too old to keep."""


class Node:
    def __init__(
        self,
        store: Store,
        bus: Bus,
        machine_clock: MachineClock,
        thinker: Thinker,
        timing: Timing,
        rng: Random,
        deck_ids: frozenset[str] = frozenset(DECKS),
        rated: Rated = Rated.EVERYONE,
        tells_site: bool = False,
        webhook: Webhook | None = None,
    ) -> None:
        self._store = store
        self.runtime = runtime = Runtime(store, bus, machine_clock, rng)
        self.clock, self._last_pruned_at = runtime.clock, runtime.clock.now()
        runtime.every(PRUNE_SECONDS, self._prune)

        self.accounts = accounts = Accounts(store, runtime)
        self.directory = directory = Directory(store, runtime)
        self.tables = tables = Tables(store, runtime, timing)
        self.presence = presence = Presence(store, runtime, tables)
        self.table_topic = table_topic = TableTopic(store, runtime, tables, presence)
        self.lobby_topic = LobbyTopic(store, runtime)
        self.seats = seats = Seats(store, tables, table_topic)
        self.games = games = Games(store, tables, table_topic)
        self.history = History(store)
        self.bots = bots = BotTurns(store, runtime, thinker, tables)
        self._scheduler = Scheduler(store, runtime, tables, presence, bots)
        AccountChanges(store, runtime, tables)

        # The features. Their commit steps and handlers run in this order.
        Ratings(store, tables, rated)
        self.leaderboard = Leaderboard(store, runtime.clock)
        self.site_events = SiteEvents(store, runtime, tables, tells_site, webhook)
        self.blocks = Blocks(store, runtime, directory)
        self.chat = Chat(store, bus, tables, table_topic, games)
        self.gifts = Gifts(store, games, table_topic)
        self.music = Music(store, runtime)
        self.styles = Styles(store, bus, deck_ids)
        self.invitations = Invitations(store, runtime, tables, table_topic, seats, directory)
        self.moderation = Moderation(store, runtime, tables, accounts, directory)
        self.overview = Overview(store, runtime.clock, webhook is not None)
        self.matches = Matches(store, accounts, directory, self.invitations.by_site)
        self.leagues = Leagues(store, tables, directory)
        tell_site = self.site_events.notices_of_tournament
        self.tournaments = Tournaments(store, runtime, tables, tell_site, self.moderation.record_of)
        self.tournament_topic = TournamentTopic(store, runtime, presence)
        Director(store, runtime, tables, presence, self.tournaments)
        self.reports = Reports(store, runtime, tables, directory, self.site_events.notice_of_report)
        self.guests = Guests(store, runtime, accounts, directory, seats, self.moderation.erase_on_request)
        self.advice = Advice(store, tables, bots.memory, thinker)
        self.reviews = Reviews(store, runtime, thinker)
        self.practice = Practice(seats, games)
        self.puzzles = Puzzles(store, runtime.clock, tables, self.practice.against_strong_bots)
        self.lost_seats = LostSeats(store, bus)
        self.viewer_topic = ViewerTopic(
            store, runtime, tables, presence, table_topic.views_of, self.styles.style_of, accounts.refresh
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Node"]:
        """Runs the chores. A `durak` command uses the operations without it."""
        runtime = self.runtime
        with suppress(Unavailable):
            await runtime.heartbeat.beat()
            await runtime.outbox.listen()
        runtime.start_chores()
        try:
            with suppress(Unavailable):
                await self._scheduler.sweep()
            yield self
        finally:
            self._scheduler.stop()
            await runtime.tasks.cancel()
            await self.tables.under_way.finish()
            with suppress(Unavailable):
                await self.presence.flush()

    async def _prune(self) -> None:
        # A clock that is far ahead for a moment must delete nothing, so the time of the round before has a say.
        before, self._last_pruned_at = self._last_pruned_at, self.clock.now()
        await self._store.prune(min(self._last_pruned_at, before + PRUNE_SECONDS))
        self.tables.empty_cache_of_closed_tables()
