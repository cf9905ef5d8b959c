"""The database's tables. Instants are seconds since 1970. A change here needs a migration.

A transaction writes to the tables in the order of this file. So a table comes after those whose new rows it refers
to, and the heartbeat comes last, since every node wants its one row.
"""

from sqlalchemy import BigInteger, Index, MetaData, Table, false, text, true
from sqlalchemy.orm import registry
from sqlmodel import Field, SQLModel


class Row(SQLModel, registry=registry()):
    """The base of our tables. Its metadata keeps them apart from those of a host site that uses SQLModel too."""

    metadata = MetaData()


def table_of(row: type[Row]) -> Table:
    return Row.metadata.tables[str(row.__tablename__)]


def _partial_index(name: str, *columns: str, where: str) -> Index:
    return Index(name, *columns, sqlite_where=text(where), postgresql_where=text(where))


class LockRow(Row, table=True):
    """A named lock. Updating a row holds that lock until the commit."""

    __tablename__ = "locks"

    name: str = Field(primary_key=True)
    times_taken: int = Field(sa_type=BigInteger, sa_column_kwargs={"server_default": "0"})


class TableRow(Row, table=True):
    __tablename__ = "tables"
    __table_args__ = (
        _partial_index("ix_tables_due_at", "due_at", where="due_at IS NOT NULL"),
        _partial_index("ix_tables_closed_at", "closed_at", where="closed_at IS NOT NULL"),
        _partial_index("ix_tables_written_at", "written_at", where="due_at IS NOT NULL"),
    )

    id: str = Field(primary_key=True)
    version: int
    due_at: float | None
    closed_at: float | None
    # The version of the deal, while a game is in progress.
    playing_since: int | None
    snapshot: str
    # When `due_at` was set. One in the future shows that the time has been put back since.
    written_at: float = Field(sa_column_kwargs={"server_default": "0"})
    epoch: int = Field(sa_column_kwargs={"server_default": "0"})
    is_practice: bool = Field(sa_column_kwargs={"server_default": false()})


class ChangeRow(Row, table=True):
    __tablename__ = "changes"

    table_id: str = Field(primary_key=True)
    version: int = Field(primary_key=True)
    at: float = Field(index=True)
    events: str


class KeyRow(Row, table=True):
    __tablename__ = "idempotency_keys"

    user_id: str = Field(primary_key=True)
    text: str = Field(primary_key=True)
    at: float = Field(index=True)
    purpose: str
    table_id: str
    last_message_number: int


class SeatRow(Row, table=True):
    """Where a person sits. Its primary key keeps them at one table."""

    __tablename__ = "seats"

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    table_id: str = Field(foreign_key="tables.id", index=True)
    is_offline: bool = Field(sa_column_kwargs={"server_default": false()})


# What the lobby can be filtered by, besides whether a table can be joined.
LOBBY_KIND = "variant", "deck_size", "pace", "teams", "has_house_rules", "max_players"


class LobbyTallyRow(Row, table=True):
    """How many cards there are of each kind, and how often one of them has changed."""

    __tablename__ = "lobby_tallies"

    variant: str = Field(primary_key=True)
    deck_size: int = Field(primary_key=True)
    pace: str = Field(primary_key=True)
    teams: bool = Field(primary_key=True)
    has_house_rules: bool = Field(primary_key=True)
    max_players: int = Field(primary_key=True)
    is_shut: bool = Field(primary_key=True)
    total: int
    changes: int = Field(sa_type=BigInteger, sa_column_kwargs={"server_default": "0"})


class LobbyRow(Row, table=True):
    __tablename__ = "lobby"
    # So that no page costs more as the lobby grows, the common filters have an index each. The rest go kind by kind.
    __table_args__ = (
        *(
            Index("_".join(["ix_lobby", *columns, "order"]), *columns, "is_shut", "created_at", "table_id")
            for columns in ((), ("variant",), ("deck_size",), ("variant", "deck_size"))
        ),
        Index("ix_lobby_kind_order", *LOBBY_KIND, "is_shut", "created_at", "table_id"),
    )

    table_id: str = Field(primary_key=True, foreign_key="tables.id")
    variant: str
    deck_size: int
    # Not joinable.
    is_shut: bool
    created_at: float
    card: str
    is_deserted: bool = Field(sa_column_kwargs={"server_default": false()})
    pace: str = Field(sa_column_kwargs={"server_default": "NORMAL"})
    teams: bool = Field(sa_column_kwargs={"server_default": false()})
    has_house_rules: bool = Field(sa_column_kwargs={"server_default": false()})
    max_players: int = Field(sa_column_kwargs={"server_default": "4"})
    is_for_bots: bool = Field(sa_column_kwargs={"server_default": false()})


class MessageRow(Row, table=True):
    __tablename__ = "messages"

    table_id: str = Field(primary_key=True, foreign_key="tables.id", ondelete="CASCADE")
    number: int = Field(primary_key=True)
    author_id: str = Field(foreign_key="users.id", ondelete="CASCADE", index=True)
    sent_at: float = Field(index=True)
    text: str
    # Whether any spectator could read it.
    is_public: bool = Field(sa_column_kwargs={"server_default": false()})


class ReadMarkerRow(Row, table=True):
    """How far a user has read a chat. Sitting down makes one, so these also record where a user has been."""

    __tablename__ = "read_markers"
    __table_args__ = (Index("ix_read_markers_visits", "user_id", "table_id"),)

    table_id: str = Field(primary_key=True, foreign_key="tables.id", ondelete="CASCADE")
    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    number: int


class InvitationRow(Row, table=True):
    """A person whom an invitation has named, so that a change to their account finds the table."""

    __tablename__ = "invitations"
    __table_args__ = (
        Index("ix_invitations_pending", "user_id", "is_pending", "created_at"),
        Index("ix_invitations_maker", "created_by", "user_id"),
    )

    table_id: str = Field(primary_key=True, foreign_key="tables.id", ondelete="CASCADE")
    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    is_pending: bool
    created_by: str | None
    created_at: float
    expires_at: float
    # It is from the site, or from someone whom they have played.
    is_familiar: bool = Field(sa_column_kwargs={"server_default": false()})


class PartyRow(Row, table=True):
    """The people of an open invitation that a player made. Its primary key allows one for the same people."""

    __tablename__ = "parties"

    # In order, with spaces between them.
    user_ids: str = Field(primary_key=True)
    table_id: str = Field(foreign_key="tables.id", ondelete="CASCADE", index=True)


class GameRow(Row, table=True):
    __tablename__ = "games"
    __table_args__ = (_partial_index("ix_games_unrecorded_at", "unrecorded_at", where="unrecorded_at IS NOT NULL"),)

    id: str = Field(primary_key=True)
    # People's names and pictures are left out, and read from `users`.
    replay: str
    # When it ended, if it is in nobody's history.
    unrecorded_at: float | None


class GamePlayerRow(Row, table=True):
    __tablename__ = "game_players"
    __table_args__ = (
        Index("ix_game_players_public", "user_id", "is_public", "ended_at", "game_id"),
        Index("ix_game_players_ended_at", "ended_at", "game_id"),
    )

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    ended_at: float = Field(primary_key=True)
    game_id: str = Field(primary_key=True, foreign_key="games.id")
    is_public: bool = Field(sa_column_kwargs={"server_default": false()})
    is_rated: bool = Field(sa_column_kwargs={"server_default": false()})


class GameLabelRow(Row, table=True):
    """What the site can find a finished game by."""

    __tablename__ = "game_labels"
    __table_args__ = tuple(
        _partial_index(f"ix_game_labels_{label}", label, "ended_at", "game_id", where=f"{label} IS NOT NULL")
        for label in ("external_ref", "league")
    )

    game_id: str = Field(primary_key=True, foreign_key="games.id")
    ended_at: float
    external_ref: str | None
    league: str | None


class LeaguePointsRow(Row, table=True):
    __tablename__ = "league_points"

    game_id: str = Field(primary_key=True, foreign_key="games.id")
    user_id: str = Field(primary_key=True, foreign_key="users.id", index=True)
    points: int


class UserRow(Row, table=True):
    __tablename__ = "users"
    __table_args__ = (
        # With the two flags in it, a rank is counted from the index alone.
        _partial_index("ix_users_rating", "rating", "id", "is_banned", "is_erased", where="rating IS NOT NULL"),
        _partial_index("ix_users_muted_until", "muted_until", where="muted_until IS NOT NULL"),
        _partial_index("ix_users_banned_until", "banned_until", where="banned_until IS NOT NULL"),
    )

    id: str = Field(primary_key=True)
    # A hash of a guest's token or of a site user's `sub`. Erasure clears it, unless a ban must hold.
    credential: str | None = Field(unique=True)
    name: str
    avatar_url: str | None
    is_guest: bool
    is_muted: bool
    is_banned: bool
    is_erased: bool
    deck_id: str | None
    back_id: str | None
    color_id: str | None
    track_count: int
    played: int
    lost: int
    rated_games: int
    mu: float | None
    sigma: float | None
    rating: float | None
    first_places: int = Field(sa_column_kwargs={"server_default": "0"})
    draws: int = Field(sa_column_kwargs={"server_default": "0"})
    # The `iat` and `exp` of the last token that gave a site user their name and picture.
    token_issued_at: float | None
    token_expires_at: float | None
    # A site user's `sub`.
    external_id: str | None
    muted_until: float | None
    banned_until: float | None
    # `Skill.rivals` and `Skill.days`, with spaces between the items.
    rated_rivals: str = Field(sa_column_kwargs={"server_default": ""})
    rated_days: str = Field(sa_column_kwargs={"server_default": ""})
    is_bot: bool = Field(sa_column_kwargs={"server_default": false()})
    is_moderator: bool = Field(sa_column_kwargs={"server_default": false()})


class TournamentRow(Row, table=True):
    __tablename__ = "tournaments"
    __table_args__ = (
        Index("ix_tournaments_order", "stage", "order_at", "id"),
        _partial_index("ix_tournaments_unplayed", "ended_at", where="NOT has_games"),
    )

    id: str = Field(primary_key=True)
    # It rises with each change to the tournament or its standings.
    version: int
    name: str
    # Whether a moderator gave the name, so that it is not its maker's.
    is_renamed: bool
    created_by: str | None = Field(index=True)
    status: str
    rules: str
    starts_at: float
    ends_at: float
    ended_at: float | None
    is_private: bool
    allows_bots: bool
    league: str | None
    has_games: bool
    # Its place in the list.
    stage: int
    order_at: float
    # Until when one node has the making of its tables to itself.
    claimed_until: float


class EntrantRow(Row, table=True):
    __tablename__ = "entrants"

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id", ondelete="CASCADE")
    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE", index=True)
    points: int
    games: int
    is_paused: bool
    is_playing: bool
    # The latest that they were dealt in at.
    table_id: str | None
    # When they last joined, saw a game end, and left one. 0 for never.
    joined_at: float
    played_at: float
    left_at: float


class ViewerVersionRow(Row, table=True):
    """A number that rises with each change to someone's account, blocks or invitations. With no row it is 0."""

    __tablename__ = "viewer_versions"

    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    version: int = Field(sa_type=BigInteger)


class LostSeatRow(Row, table=True):
    """The last seat that was taken from someone, until they sit down again or dismiss it."""

    __tablename__ = "lost_seats"

    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    table_id: str
    reason: str
    at: float = Field(index=True)


class GuestTokenRow(Row, table=True):
    """The hash of a token that a guest got by linking a device."""

    __tablename__ = "guest_tokens"

    credential: str = Field(primary_key=True)
    user_id: str = Field(foreign_key="users.id", ondelete="CASCADE", index=True)


class LinkCodeRow(Row, table=True):
    __tablename__ = "link_codes"

    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    code_hash: str = Field(unique=True)
    expires_at: float = Field(index=True)


class RecoveryKeyRow(Row, table=True):
    __tablename__ = "recovery_keys"

    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    code_hash: str = Field(unique=True)


class BlockRow(Row, table=True):
    __tablename__ = "blocks"

    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    blocked_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE", index=True)
    at: float


class ReviewRow(Row, table=True):
    __tablename__ = "reviews"

    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    game_id: str = Field(primary_key=True, foreign_key="games.id", ondelete="CASCADE", index=True)
    renewed_at: float
    progress: float
    # Null until it is finished.
    decisions: str | None = None


class PuzzleProgressRow(Row, table=True):
    __tablename__ = "puzzle_progress"

    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    level: float
    tries: int
    streak_days: int
    last_day: int


class SolvedPuzzleRow(Row, table=True):
    __tablename__ = "solved_puzzles"

    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    puzzle_id: str = Field(primary_key=True)


class TrackRow(Row, table=True):
    __tablename__ = "tracks"

    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    # An address can be too long for PostgreSQL to index.
    url_hash: str = Field(primary_key=True)
    id: str
    title: str
    url: str
    added_at: float


class PresenceRow(Row, table=True):
    __tablename__ = "presence"
    __table_args__ = (_partial_index("ix_presence_lapsing", "seen_at", "user_id", where="may_lapse"),)

    user_id: str = Field(primary_key=True, foreign_key="users.id", ondelete="CASCADE")
    seen_at: float
    # False once it is known that the account is never pruned, so that no later round looks at it.
    may_lapse: bool = Field(sa_column_kwargs={"server_default": true()})


class ReportRow(Row, table=True):
    __tablename__ = "reports"
    __table_args__ = (
        _partial_index("ix_reports_unresolved", "at", "id", where="resolved_at IS NULL"),
        _partial_index("ix_reports_resolved", "at", where="resolved_at IS NOT NULL"),
    )

    id: str = Field(primary_key=True)
    at: float
    reporter_id: str = Field(foreign_key="users.id", ondelete="CASCADE", index=True)
    reported_id: str = Field(foreign_key="users.id", ondelete="CASCADE", index=True)
    reason: str
    table_id: str | None
    message_id: str | None
    message_text: str | None
    resolved_at: float | None


class ActionRow(Row, table=True):
    __tablename__ = "moderation_actions"
    __table_args__ = (Index("ix_moderation_actions_order", "at", "id"),)

    id: str = Field(primary_key=True)
    at: float
    action: str
    target_id: str = Field(index=True)
    reason: str | None
    moderator_id: str | None


class OutboxRow(Row, table=True):
    """A notice to carry out. It names users and tables by id alone, so erasure has nothing to take from it."""

    __tablename__ = "outbox"
    __table_args__ = (
        _partial_index("ix_outbox_due_at", "for_site", "due_at", where="due_at IS NOT NULL"),
        Index("ix_outbox_age", "for_site", "at"),
        _partial_index("ix_outbox_written_at", "written_at", where="due_at IS NOT NULL"),
    )

    id: str = Field(primary_key=True)
    # Given once the row is committed.
    number: int | None = Field(unique=True, sa_type=BigInteger)
    at: float = Field(index=True)
    notice: str
    for_site: bool
    # None once it has been carried out.
    due_at: float | None
    attempts: int
    # `Entry.handled`, with spaces between the names.
    handled: str = Field(sa_column_kwargs={"server_default": ""})
    # When `due_at` was set, as for a table.
    written_at: float = Field(sa_column_kwargs={"server_default": "0"})


class HeartbeatRow(Row, table=True):
    __tablename__ = "heartbeat"

    name: str = Field(primary_key=True)
    beat_at: float
    outage_ended_at: float
    # How many long outages there have been.
    epoch: int = Field(sa_column_kwargs={"server_default": "0"})
