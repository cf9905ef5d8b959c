"""Getting games going through the API, and playing them out."""

import asyncio

from msgspec.structs import replace

from tests.support.client import TABLE_UPDATED, move_input
from tests.support.positions import set_position

_IN_ANY_RELEASE = TABLE_UPDATED.replace("... on MessagesRemoved { messageIds }", "")


async def dealt_table(players, **room):
    """Seats `players` in order at a new table, which deals as it fills. Gives the table's id."""
    table = await players[0].do("tableCreate", **{"name": "Test", "maxPlayers": len(players), **room})
    for player in players[1:]:
        await player.do("tableJoin", tableId=table["id"])
    return table["id"]


async def skip_to_bout(anyone, table_id, number):
    game = (await anyone.server.app.node.tables.existing(table_id)).match.game
    await set_position(anyone, table_id, replace(game, bout=replace(game.bout, number=number)))


async def won_by_forfeit(anyone, winner, *leavers, bout=5, **options):
    """Gives the id of a game that the others left, by default just late enough for it to be rated."""
    table_id = await dealt_table([winner, *leavers], **options)
    await skip_to_bout(anyone, table_id, bout)
    for leaver in leavers:
        table = await leaver.do("tableLeave", tableId=table_id)
    return table["game"]["id"]


def own_move(table):
    """The viewer's first legal move as `movePlay` takes it, if they are awaited."""
    game = table["game"]
    view = game and game["viewer"]
    if view and any(player["isAwaited"] and player["seat"] == view["seat"] for player in game["players"]):
        return {"tableId": table["id"], **move_input(view["legalMoves"][0])}
    return None


async def play_seat(player, table_id):
    """Plays over one socket until the game is over. Gives every update that it saw."""
    updates, answered = [], 0
    async with player.socket() as socket:
        async for update in await socket.subscribe(_IN_ANY_RELEASE, tableId=table_id):
            updates.append(update)
            table = update["table"]
            if table["status"] in ("FINISHED", "CLOSED"):
                break
            if table["version"] >= answered and (move := own_move(table)):
                # A refusal means that someone else got in first, and an update is on its way.
                payload = await socket.mutate("movePlay", seenVersion=table["version"], **move)
                answered = payload["table"]["version"] if payload["table"] else answered
    return updates


async def play_out(players, table_id):
    """Gives each player's updates."""
    return await asyncio.gather(*(play_seat(player, table_id) for player in players))
