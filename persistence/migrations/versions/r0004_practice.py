"""Format 4: practice games, puzzles, lost seats, and when each retry was set."""

import sqlalchemy as sa
from alembic import op

from durak_online.persistence.migrations.steps import (
    USER_KEY,
    add_columns,
    column,
    create_table,
    key,
    optional,
    partial_index,
    run,
)

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    create_table("lost_seats", user_id=USER_KEY, table_id=sa.String, reason=sa.String, at=column(sa.Float, index=True))
    add_columns("outbox", written_at=column(sa.Float, server_default="0"))
    # So the retries that wait are set afresh, once.
    run("UPDATE outbox SET written_at = due_at WHERE due_at IS NOT NULL")
    partial_index("ix_outbox_written_at", "outbox", "written_at", where="due_at IS NOT NULL")
    add_columns("games", unrecorded_at=optional(sa.Float))
    partial_index("ix_games_unrecorded_at", "games", "unrecorded_at", where="unrecorded_at IS NOT NULL")
    # SQLite left the key unnamed, and this is how PostgreSQL named it.
    with op.batch_alter_table("reviews", naming_convention={"fk": "%(table_name)s_%(column_0_name)s_fkey"}) as reviews:
        reviews.drop_constraint("reviews_game_id_fkey", type_="foreignkey")
        reviews.create_foreign_key("reviews_game_id_fkey", "games", ["game_id"], ["id"], ondelete="CASCADE")
    op.create_index("ix_reviews_game_id", "reviews", ["game_id"])
    counts = dict.fromkeys(("tries", "streak_days", "last_day"), sa.Integer)
    create_table("puzzle_progress", user_id=USER_KEY, level=sa.Float, **counts)
    create_table("solved_puzzles", user_id=USER_KEY, puzzle_id=key())
