"""Tournaments, as a client makes, enters and reads them."""

import time

from durak_online.api.schema.instants import write_instant
from durak_online.persistence.database.statements import Statement, update
from durak_online.persistence.models import TournamentRow, table_of
from tests.support.waiting import eventually

STANDING = "{ user { id name } rank points games state canReturnAt }"
TOURNAMENT = f"""{{
  id version name status startsAt endsAt isPrivate allowsBots createdBy {{ id }} rules {{ maxPlayers deckSize }}
  entrantCount playingCount waitingCount standings {{ nodes {STANDING} }} tables {{ id seated {{ id }} }}
  viewerStanding {STANDING}
}}"""
UPDATED = f"subscription ($id: ID!) {{ tournamentUpdated(tournamentId: $id) {TOURNAMENT} }}"
_PAYLOAD = f"{{ tournament {TOURNAMENT} userErrors {{ code field message }} }}"


async def try_to_create(client, **fields):
    document = f"mutation ($input: TournamentInput!) {{ tournamentCreate(input: $input) {_PAYLOAD} }}"
    return (await client.query(document, input={"name": "Cup", **fields}))["tournamentCreate"]


async def try_to(client, verb, tournament_id):
    """`verb` is Join, Pause or Cancel."""
    document = f"mutation ($id: ID!) {{ done: tournament{verb}(tournamentId: $id) {_PAYLOAD} }}"
    return (await client.query(document, id=tournament_id))["done"]


def accepted(payload):
    assert payload["userErrors"] == []
    return payload["tournament"]


async def create(client, **fields):
    return accepted(await try_to_create(client, **fields))["id"]


async def join(client, tournament_id):
    return accepted(await try_to(client, "Join", tournament_id))


async def read(client, tournament_id):
    return (await client.query(f"query ($id: ID!) {{ tournament(id: $id) {TOURNAMENT} }}", id=tournament_id))[
        "tournament"
    ]


async def dealt_table_of(client):
    """Waits until the client plays at a tournament's table, and gives its id."""

    async def table_id():
        table = (await client.query("{ viewer { table { id status tournamentId } } }"))["viewer"]["table"]
        return table and table["tournamentId"] and table["status"] == "PLAYING" and table["id"]

    return await eventually(table_id)


async def bring_forward(anyone, tournament_id, *columns):
    """Sets a tournament's `starts_at` or `ends_at` to now, as if that time had come."""
    app, columns = anyone.server.app, (*columns, *(["order_at"] if "starts_at" in columns else []))
    change = Statement(update(table_of(TournamentRow), *columns))
    await app.store.database.write((change, {"id": tournament_id, **dict.fromkeys(columns, app.node.clock.now())}))


def in_seconds(seconds):
    return write_instant(time.time() + seconds)


async def with_status(client, tournament_id, status):
    async def once_it_is():
        found = await read(client, tournament_id)
        return found["status"] == status and found

    return await eventually(once_it_is)


def rows_of(tournament):
    return [(row["user"]["id"], row["rank"], row["points"], row["games"]) for row in tournament["standings"]["nodes"]]
