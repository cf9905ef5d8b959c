"""Format 4: people are told of a seat that they lost, and a retry records when it was set."""

import sqlalchemy as sa

from durak_online.persistence.migrations.steps import USER_KEY, add_columns, column, create_table, partial_index, run

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    create_table("lost_seats", user_id=USER_KEY, table_id=sa.String, reason=sa.String, at=column(sa.Float, index=True))
    add_columns("outbox", written_at=column(sa.Float, server_default="0"))
    # So the retries that wait are set afresh, once.
    run("UPDATE outbox SET written_at = due_at WHERE due_at IS NOT NULL")
    partial_index("ix_outbox_written_at", "outbox", "written_at", where="due_at IS NOT NULL")
