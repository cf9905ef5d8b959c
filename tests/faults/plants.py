"""Bugs to plant, to show that the checker finds them. `python plants.py BUG serve` is `durak serve` with one."""

import sys
from dataclasses import replace
from unittest.mock import patch

from durak_online.domain.operations.live.table_feed import Feeds
from durak_online.domain.operations.tables import Tables
from durak_online.persistence import statements
from durak_online.web.cli import main


def publish_before_commit():
    commit = Tables._commit

    async def publish_first(tables, changes, *rest):
        for change in changes:
            tables._publish(change)
        await commit(tables, changes, *rest)

    return patch.object(Tables, "_commit", publish_first)


def no_version_condition():
    """The key of the events' rows guards the version too, so both guards go."""
    update, insert = statements.UPDATE_TABLE, statements.INSERT_CHANGE
    overwriting = "ON CONFLICT (table_id, version) DO UPDATE SET events = excluded.events"
    return patch.multiple(
        statements,
        UPDATE_TABLE=replace(update, sql=update.sql.replace(" AND version = :from_version", "")),
        INSERT_CHANGE=replace(insert, sql=f"{insert.sql} {overwriting}"),
    )


def no_repair():
    async def do_nothing(_feeds):
        pass

    return patch.object(Feeds, "repair", do_nothing)


if __name__ == "__main__":
    with globals()[sys.argv.pop(1)]():
        main()
