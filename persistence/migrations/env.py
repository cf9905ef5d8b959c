"""Alembic runs this file, on the connection and in the transaction that `migrate` was given."""

from alembic import context

from durak_online.persistence.migrations import VERSION_TABLE
from durak_online.persistence.models import Row

context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Row.metadata,
    version_table=VERSION_TABLE,
    render_as_batch=True,
)
context.run_migrations()
