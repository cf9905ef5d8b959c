"""The second release.

A node of the first may still be running. So new columns are nullable or have a server default, and the rows of new
tables go with the users and tables that they refer to.
"""

from collections import Counter

import msgspec
import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _add_links_and_blocks()
    _add_records()
    _count_stored_games()
    _add_presence()
    _add_house_rules()
    for name in ("token_issued_at", "token_expires_at"):
        op.add_column("users", sa.Column(name, sa.Float))
    _replace_sanctions_with_outbox()
    _add_invitations()
    _add_moderation()
    _add_reviews()


def _user_id(name: str, *, primary_key: bool) -> sa.Column[str]:
    user = sa.ForeignKey("users.id", ondelete="CASCADE")
    return sa.Column(name, sa.String, user, primary_key=primary_key, nullable=False)


def _add_links_and_blocks() -> None:
    op.create_table(
        "guest_tokens", sa.Column("credential", sa.String, primary_key=True), _user_id("user_id", primary_key=False)
    )
    op.create_index("ix_guest_tokens_user_id", "guest_tokens", ["user_id"])
    op.create_table(
        "link_codes",
        _user_id("user_id", primary_key=True),
        sa.Column("code_hash", sa.String, nullable=False, unique=True),
        sa.Column("expires_at", sa.Float, nullable=False),
    )
    op.create_table(
        "blocks",
        _user_id("user_id", primary_key=True),
        _user_id("blocked_id", primary_key=True),
        sa.Column("at", sa.Float, nullable=False),
    )
    op.create_index("ix_blocks_blocked_id", "blocks", ["blocked_id"])


def _add_records() -> None:
    for name in ("first_places", "draws"):
        op.add_column("users", sa.Column(name, sa.Integer, nullable=False, server_default="0"))
    for name in ("is_public", "is_rated"):
        op.add_column("game_players", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_game_players_public", "game_players", ["user_id", "is_public", "ended_at", "game_id"])
    op.drop_index("ix_users_rating", "users")
    rated = sa.text("rating IS NOT NULL")
    columns = ["rating", "id", "is_banned", "is_erased"]
    op.create_index("ix_users_rating", "users", columns, sqlite_where=rated, postgresql_where=rated)


def _count_stored_games() -> None:
    """Format 1 did not record whether a table was public, but a rated game's was."""
    execute = op.get_bind().execute
    next_games = sa.text("SELECT id, replay FROM games WHERE id > :after ORDER BY id LIMIT 500")
    mark_rated = sa.text(
        "UPDATE game_players SET is_public = true, is_rated = true "
        "WHERE user_id = :id AND ended_at = :ended_at AND game_id = :game_id"
    )
    first_places, draws = Counter[str](), Counter[str]()
    after = ""
    while games := execute(next_games, {"after": after}).all():
        rated = []
        for game_id, text in games:
            replay = msgspec.json.decode(text)["value"]
            for player in replay["players"]:
                if "bot_level" in player["user"]:
                    continue
                user_id = player["user"]["id"]
                first_places[user_id] += (player["place"], player["outcome"]) == (1, "OUT")
                draws[user_id] += player["outcome"] == "DRAW"
                if replay["is_rated"]:
                    rated.append({"id": user_id, "ended_at": replay["ended_at"], "game_id": game_id})
        if rated:
            execute(mark_rated, rated)
        after = games[-1].id
    if counts := [{"id": each, "first": first_places[each], "draws": draws[each]} for each in first_places + draws]:
        execute(sa.text("UPDATE users SET first_places = :first, draws = :draws WHERE id = :id"), counts)


def _add_presence() -> None:
    for table, name in (("seats", "is_offline"), ("lobby", "is_deserted")):
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("locks", sa.Column("times_taken", sa.BigInteger, nullable=False, server_default="0"))


def _add_house_rules() -> None:
    kind = {
        "variant": sa.String,
        "deck_size": sa.Integer,
        "pace": sa.String,
        "teams": sa.Boolean,
        "has_house_rules": sa.Boolean,
        "max_players": sa.Integer,
    }
    op.create_table(
        "lobby_tallies",
        *(sa.Column(name, type_, primary_key=True) for name, type_ in {**kind, "is_shut": sa.Boolean}.items()),
        sa.Column("total", sa.Integer, nullable=False),
    )
    op.add_column("lobby", sa.Column("pace", sa.String, nullable=False, server_default="NORMAL"))
    op.add_column("lobby", sa.Column("max_players", sa.Integer, nullable=False, server_default="4"))
    for name in ("teams", "has_house_rules", "is_tallied"):
        op.add_column("lobby", sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_lobby_kind_order", "lobby", ["is_tallied", *kind, "is_shut", "created_at", "table_id"])
    execute = op.get_bind().execute
    if sizes := [
        {"id": table_id, "size": msgspec.json.decode(card)["value"]["rules"]["max_players"]}
        for table_id, card in execute(sa.text("SELECT table_id, card FROM lobby")).all()
    ]:
        execute(sa.text("UPDATE lobby SET max_players = :size WHERE table_id = :id"), sizes)


def _replace_sanctions_with_outbox() -> None:
    outbox = op.create_table(
        "outbox",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("number", sa.BigInteger, unique=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("notice", sa.String, nullable=False),
        sa.Column("for_site", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.Float),
        sa.Column("attempts", sa.Integer, nullable=False),
    )
    is_due = sa.text("due_at IS NOT NULL")
    op.create_index("ix_outbox_due_at", "outbox", ["for_site", "due_at"], sqlite_where=is_due, postgresql_where=is_due)
    op.create_index("ix_outbox_at", "outbox", ["at"])
    for user_id, at in op.get_bind().execute(sa.text("SELECT user_id, at FROM sanctions WHERE NOT is_settled")).all():
        notice = msgspec.json.encode({"format": 2, "value": {"type": "AccountChanged", "user_id": user_id}}).decode()
        op.execute(outbox.insert().values(id=user_id, at=at, notice=notice, for_site=False, due_at=0, attempts=0))
    op.drop_table("sanctions")


def _add_invitations() -> None:
    op.create_table(
        "invitations",
        sa.Column("table_id", sa.String, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        _user_id("user_id", primary_key=True),
        sa.Column("is_pending", sa.Boolean, nullable=False),
        sa.Column("created_by", sa.String),
        sa.Column("created_at", sa.Float, nullable=False),
        sa.Column("expires_at", sa.Float, nullable=False),
    )
    op.create_index("ix_invitations_pending", "invitations", ["user_id", "is_pending", "created_at"])


def _add_moderation() -> None:
    op.add_column("users", sa.Column("external_id", sa.String))
    for name in ("muted_until", "banned_until"):
        op.add_column("users", sa.Column(name, sa.Float))
        is_set = sa.text(f"{name} IS NOT NULL")
        op.create_index(f"ix_users_{name}", "users", [name], sqlite_where=is_set, postgresql_where=is_set)
    op.create_index("ix_game_players_ended_at", "game_players", ["ended_at", "game_id"])
    op.create_table(
        "reports",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("at", sa.Float, nullable=False),
        _user_id("reporter_id", primary_key=False),
        _user_id("reported_id", primary_key=False),
        sa.Column("reason", sa.String, nullable=False),
        *(sa.Column(name, sa.String) for name in ("table_id", "message_id", "message_text")),
        sa.Column("resolved_at", sa.Float),
    )
    for name in ("at", "reporter_id", "reported_id"):
        op.create_index(f"ix_reports_{name}", "reports", [name])
    is_open = sa.text("resolved_at IS NULL")
    op.create_index("ix_reports_unresolved", "reports", ["at", "id"], sqlite_where=is_open, postgresql_where=is_open)
    op.create_table(
        "moderation_actions",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("at", sa.Float, nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("target_id", sa.String, nullable=False),
        sa.Column("reason", sa.String),
    )
    op.create_index("ix_moderation_actions_order", "moderation_actions", ["at", "id"])
    op.create_index("ix_moderation_actions_target_id", "moderation_actions", ["target_id"])


def _add_reviews() -> None:
    op.create_table(
        "reviews",
        _user_id("user_id", primary_key=True),
        sa.Column("game_id", sa.String, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("renewed_at", sa.Float, nullable=False),
        sa.Column("progress", sa.Float, nullable=False),
        sa.Column("decisions", sa.String),
    )
