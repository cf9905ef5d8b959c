"""A real server that starts with an ordinary table in its database.

It is for what the `practice` fixture cannot give: a second person, a spectator, the lobby or a next game.
"""

import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from random import Random

from msgspec.structs import replace

from durak_online.domain.accounts.operations import credential
from durak_online.domain.accounts.users import User
from durak_online.domain.common.ids import new_id
from durak_online.domain.game.cards import deck_of
from durak_online.domain.game.rules import Variant
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.operations.commits import Commit
from durak_online.domain.tables.policy import PUBLIC
from durak_online.domain.tables.table import Seat, Table, changed
from durak_online.persistence.store import open_store
from tests.support.client import visitor
from tests.support.notation import position
from tests.support.server import embedded_server, running_server

NAMES = ["Anna", "Boris", "Константин Константинопольский", "Dana", "Eugene", "Fatima"]
CLOCK_SECONDS = 250


def fullest_table():
    """Six players, six pairs, and 30 cards in the defender's hand."""
    table = "2S/3S 2D/3D 2C/3C 4S/5S 4D/5D 4C"
    others, stock = ["AS", "AD KD", "AC", "KS QS", "KC"], "QD QC JS AH"
    placed = " ".join([table.replace("/", " "), *others, stock]).split()
    hand = " ".join(card.code for card in deck_of(52) if card.code not in placed)
    rules = {"deck_size": 52, "variant": Variant.TRANSFER}
    return position(trump="H", hands=[hand, *others], table=table, defender=0, stock=stock, **rules)


@dataclass
class Stage:
    server: object
    table_id: str
    # By seat.
    tokens: list[str]

    @property
    def table_url(self):
        return f"{self.server.url}/#/table/{self.table_id}"

    @asynccontextmanager
    async def client(self, seat):
        """A player who needs no browser."""
        async with visitor(self.server.url) as anyone:
            yield anyone.but(token=self.tokens[seat])


@asynccontextmanager
async def waiting_room(tmp_path, names=("Anna", "Boris"), **settings):
    """A table for four with the smallest deck. Gives a client that has the host as `anna` and a guest as `boris`."""
    database_url = f"sqlite:///{tmp_path / 'room.db'}"
    async with embedded_server(DATABASE_URL=database_url, **settings) as server, visitor(server.url) as room:
        room.anna, room.boris = [await room.guest(name) for name in names]
        table = await room.anna.do("tableCreate", name="Friday night", deckSize=24, maxPlayers=4)
        room.table_id, room.table_url = table["id"], f"{server.url}/#/table/{table['id']}"
        await room.boris.do("tableJoin", tableId=table["id"])
        yield room


@asynccontextmanager
async def staged(tmp_path, game, gift_id=None, *, as_process=False, clock_seconds=CLOCK_SECONDS, **settings):
    rng, now = Random(1), time.time()
    users = {seat: User(new_id(rng), NAMES[seat]) for seat in game.hands}
    tokens = [rng.randbytes(32).hex() for _ in users]
    seed = rng.randbytes(32).hex()
    empty = Table(new_id(rng), 0, "Friday night", game.rules, PUBLIC, now, seed)
    match = Match(new_id(rng), game, users, seed, seed, ("",) * len(users), 1, 1, 1, now, clock_seconds)
    seats = tuple(Seat(seat, user, 1, now, gift_id=gift_id) for seat, user in users.items())
    change = changed(empty, replace(empty, seats=seats, match=match), [], now)

    database_url = f"sqlite:///{tmp_path / 'staged.db'}"
    async with open_store(database_url) as store:
        for user, token in zip(users.values(), tokens, strict=True):
            await store.add_account(user, credential("guest", token), True, now)
        await store.commit(Commit([change], [match.deadline], now))

    settings = {"MOVE_SECONDS": str(CLOCK_SECONDS), "ADD_SECONDS": str(CLOCK_SECONDS), **settings}
    serving = partial(running_server, tmp_path) if as_process else embedded_server
    async with serving(DATABASE_URL=database_url, **settings) as server:
        yield Stage(server, empty.id, tokens)
