"""Format 5: tournaments, leagues, moderators and outside bots."""

import json
from collections.abc import Iterator

import sqlalchemy as sa
from alembic import op

from durak_online.persistence.migrations.steps import (
    FALSE,
    add_columns,
    batches,
    column,
    create_table,
    id_of,
    key,
    optional,
    partial_index,
    run,
)

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    add_columns("users", is_bot=FALSE, is_moderator=FALSE)
    add_columns("lobby", is_for_bots=FALSE)
    add_columns("moderation_actions", moderator_id=optional())
    # A policy is stored without its defaults, and a quotation mark in a user's text with a backslash.
    add_columns("tables", is_practice=FALSE)
    run("UPDATE tables SET is_practice = true WHERE snapshot LIKE :mark", mark='%"is_recorded":false%')
    add_columns("messages", is_public=FALSE)
    public = "SELECT id FROM tables WHERE snapshot NOT LIKE :mark"
    run(f"UPDATE messages SET is_public = true WHERE table_id IN ({public})", mark='%"chat_read_by":%')
    _add_tournaments()
    _add_labels()


def _add_tournaments() -> None:
    create_table(
        "tournaments",
        id=key(),
        league=optional(),
        created_by=optional(index=True),
        ended_at=optional(sa.Float),
        **dict.fromkeys(("name", "status", "rules"), column(sa.String)),
        **dict.fromkeys(("version", "stage"), column(sa.Integer)),
        **dict.fromkeys(("starts_at", "ends_at", "order_at", "claimed_until"), column(sa.Float)),
        **dict.fromkeys(("is_renamed", "is_private", "allows_bots", "has_games"), column(sa.Boolean)),
    )
    op.create_index("ix_tournaments_order", "tournaments", ["stage", "order_at", "id"])
    partial_index("ix_tournaments_unplayed", "tournaments", "ended_at", where="NOT has_games")
    create_table(
        "entrants",
        tournament_id=id_of("tournaments", primary_key=True),
        user_id=id_of("users", primary_key=True, index=True),
        table_id=optional(),
        **dict.fromkeys(("points", "games"), column(sa.Integer)),
        **dict.fromkeys(("is_paused", "is_playing"), column(sa.Boolean)),
        **dict.fromkeys(("joined_at", "played_at", "left_at"), column(sa.Float)),
    )


def _add_labels() -> None:
    game = id_of("games", None, primary_key=True)
    create_table("game_labels", game_id=game, ended_at=sa.Float, external_ref=optional(), league=optional())
    for label in ("external_ref", "league"):
        partial_index(
            f"ix_game_labels_{label}", "game_labels", label, "ended_at", "game_id", where=f"{label} IS NOT NULL"
        )
    user = id_of("users", None, primary_key=True, index=True)
    create_table("league_points", game_id=game, user_id=user, points=sa.Integer)
    for game_id, reference in dict(_known_references()).items():
        for (replay,) in run("SELECT replay FROM games WHERE id = :id", id=game_id).all():
            label_row = {"id": game_id, "at": json.loads(replay)["value"]["ended_at"], "reference": reference}
            run("INSERT INTO game_labels (game_id, ended_at, external_ref) VALUES (:id, :at, :reference)", label_row)


def _known_references() -> Iterator[tuple[str, str]]:
    """Yields games with their `externalRef`, which until now only events and tables kept."""
    for rows in batches("outbox", ["id"], "notice", where="for_site"):
        for _, text in rows:
            notice = json.loads(text)["value"]
            if notice.get("game_id") and notice.get("external_ref"):
                yield notice["game_id"], notice["external_ref"]
    for rows in batches("tables", ["id"], "snapshot", where="id IN (SELECT table_id FROM invitations)"):
        for _, text in rows:
            table = json.loads(text)["value"]
            if table.get("match") and (reference := (table.get("invitation") or {}).get("external_ref")):
                yield table["match"]["id"], reference
