"""A real server that starts with a chosen position already in its database."""

import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from durak_online.domain.common.ids import new_id
from durak_online.domain.operations.accounts import credential
from durak_online.domain.operations.ports import Commit
from durak_online.domain.people.users import User
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.table import Seat, Table, changed
from durak_online.persistence.store import open_store
from tests.support.server import running_server

NAMES = ["Anna", "Boris", "Константин Константинопольский", "Dana", "Eugene", "Fatima"]
CLOCK_SECONDS = 250


@dataclass
class Stage:
    server: object
    table_url: str
    # By seat.
    tokens: list[str]


@asynccontextmanager
async def staged(tmp_path, game, gift_id=None):
    rng, now = Random(1), time.time()
    users = {seat: User(new_id(rng), NAMES[seat]) for seat in game.hands}
    tokens = [rng.randbytes(32).hex() for _ in users]
    seed = rng.randbytes(32).hex()
    empty = Table(new_id(rng), 0, "Friday night", game.rules, False, now, seed)
    match = Match(new_id(rng), game, users, seed, seed, ("",) * len(users), 1, 1, 1, now, CLOCK_SECONDS)
    seats = tuple(Seat(seat, user, 1, now, gift_id=gift_id) for seat, user in users.items())
    change = changed(empty, replace(empty, seats=seats, match=match), [], now)

    database_url = f"sqlite:///{tmp_path / 'staged.db'}"
    async with open_store(database_url) as store:
        for user, token in zip(users.values(), tokens, strict=True):
            await store.add_account(user, credential("guest", token), True, now)
        await store.commit(Commit([change], [match.deadline], now))

    settings = {"MOVE_SECONDS": str(CLOCK_SECONDS), "ADD_SECONDS": str(CLOCK_SECONDS)}
    async with running_server(tmp_path, DATABASE_URL=database_url, **settings) as server:
        yield Stage(server, f"{server.url}/#/table/{empty.id}", tokens)
