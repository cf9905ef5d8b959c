"""`durak backup`."""

import os
import sqlite3
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from durak_online.persistence.database import backend_for
from durak_online.persistence.sqlite import Sqlite
from durak_online.web.commands.failures import fail, failing_in_one_line
from durak_online.web.commands.moderation import existing_database_url


def backup(target: Annotated[Path, typer.Argument(help="A file that does not exist yet.")]) -> None:
    """Copy the SQLite database, safely even while the server runs."""
    with failing_in_one_line():
        backend = backend_for(existing_database_url())
    if not isinstance(backend, Sqlite):
        fail("this copies SQLite databases only. For PostgreSQL, use pg_dump.")
    if target.exists():
        fail(f"{target} exists already. Name a new file.")
    try:
        # A copy that is cut short never gets the target's name.
        with TemporaryDirectory(dir=target.parent) as folder:
            copy = Path(folder) / target.name
            backend.copy_to(copy)
            copy.chmod(0o600)
            with copy.open("rb+") as written:
                os.fsync(written.fileno())
            copy.rename(target)
    except (OSError, sqlite3.Error) as error:
        fail(f"cannot copy {backend.path} to {target}: {getattr(error, 'strerror', None) or error}")
    typer.echo(f"Copied {backend.path} to {target}")
