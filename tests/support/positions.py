"""Puts a chosen position on a running server's table."""

from msgspec.structs import replace

from durak_online.domain.tables.table import changed


async def set_position(client, table_id, game):
    def decide(table, moment):
        match = replace(table.match, game=game, clock_started_at=moment.now)
        return changed(table, replace(table, match=match), [], moment.now)

    return (await client.server.app.node.tables.change(table_id, decide)).table
