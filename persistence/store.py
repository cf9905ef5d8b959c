"""The store port, on SQLite or PostgreSQL."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from durak_online.persistence.database.database import Database, backend_for
from durak_online.persistence.stores.accounts import SqlUserStore
from durak_online.persistence.stores.blocks import SqlBlockStore
from durak_online.persistence.stores.chat import SqlChatStore
from durak_online.persistence.stores.erasure import SqlErasureStore
from durak_online.persistence.stores.guests import SqlGuestStore
from durak_online.persistence.stores.heartbeat import SqlHeartbeatStore
from durak_online.persistence.stores.invitations import SqlInvitationStore
from durak_online.persistence.stores.lobby import SqlLobbyStore
from durak_online.persistence.stores.matches import SqlLeagueStore
from durak_online.persistence.stores.moderation import SqlModerationStore
from durak_online.persistence.stores.music import SqlMusicStore
from durak_online.persistence.stores.outbox import SqlOutboxStore
from durak_online.persistence.stores.presence import SqlPresenceStore
from durak_online.persistence.stores.puzzles import SqlPuzzleStore
from durak_online.persistence.stores.ratings import SqlRatingStore
from durak_online.persistence.stores.replays import SqlHistoryStore
from durak_online.persistence.stores.reports import SqlReportStore
from durak_online.persistence.stores.reviews import SqlReviewStore
from durak_online.persistence.stores.styles import SqlStyleStore
from durak_online.persistence.stores.tables import SqlTableStore
from durak_online.persistence.stores.tournaments.reads import SqlTournamentReader
from durak_online.persistence.stores.tournaments.writes import SqlTournamentWriter
from durak_online.persistence.stores.viewer import SqlViewerStore


class SqlStore(
    SqlBlockStore,
    SqlChatStore,
    SqlErasureStore,
    SqlGuestStore,
    SqlHeartbeatStore,
    SqlLeagueStore,
    SqlHistoryStore,
    SqlInvitationStore,
    SqlLobbyStore,
    SqlModerationStore,
    SqlMusicStore,
    SqlOutboxStore,
    SqlPresenceStore,
    SqlPuzzleStore,
    SqlRatingStore,
    SqlReportStore,
    SqlReviewStore,
    SqlStyleStore,
    SqlTableStore,
    SqlTournamentReader,
    SqlTournamentWriter,
    SqlUserStore,
    SqlViewerStore,
):
    pass


@asynccontextmanager
async def open_store(url: str) -> AsyncIterator[SqlStore]:
    async with Database(backend_for(url)).opened() as database:
        yield SqlStore(database)
