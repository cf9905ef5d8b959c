"""Fills a database with accounts, open tables and finished games, through the store's own writes."""

import time
from functools import partial
from pathlib import Path
from random import Random
from typing import Final

from msgspec.structs import replace

from benchmarks.servers import several
from benchmarks.tables import PLAYERS
from durak_online.domain.bots import choose_move
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.common.ids import new_id
from durak_online.domain.game.rules import Rules
from durak_online.domain.operations.accounts import Accounts
from durak_online.domain.operations.ports import Commit, FinishedGame, IdempotencyKey
from durak_online.domain.people.users import BotLevel, User
from durak_online.domain.records.replays import Replay, replay_of
from durak_online.domain.tables import dealer, seating
from durak_online.domain.tables.deadlines import due_at
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment, Timing
from durak_online.persistence.history_store import game_writes
from durak_online.persistence.store import SqlStore, open_store
from durak_online.web.clock import SystemClock

# Nobody is at these tables yet, and their timeouts would be work that no player caused.
_LONG_CLOCKS: Final = Timing(move_seconds=3600, add_seconds=3600, idle_seat_seconds=3600)
_MOVES_PLAYED: Final = 10
_GAMES_A_COMMIT: Final = 250


async def seed_lobby(path: Path, tables: int, games: int) -> None:
    """Every other table waits with three free seats. The rest are some moves into a game."""
    moment = Moment(time.time(), _LONG_CLOCKS, Random(0))
    async with open_store(f"sqlite:///{path}") as store:
        playing = await several(tables // 2, partial(_store_table, store, PLAYERS, _MOVES_PLAYED, moment))
        await several(tables - tables // 2, partial(_store_table, store, 1, 0, moment))
        users = [seat.user for table, _ in playing for seat in table.seats]
        finished, rng = _finished_game(users[:PLAYERS], moment), moment.rng
        for start in range(0, games, _GAMES_A_COMMIT):
            number = min(_GAMES_A_COMMIT, games - start)
            copies = [FinishedGame(_copy(finished, rng.sample(users, PLAYERS), rng), {}) for _ in range(number)]
            await store.database.write(*(write for copy in copies for write in game_writes(copy)))


async def seed_deals(path: Path, tables: int) -> list[tuple[str, list[str]]]:
    """Tables just dealt, each as its id and its players' tokens. From the first move on, clocks are the server's."""
    moment = Moment(time.time(), _LONG_CLOCKS, Random(0))
    async with open_store(f"sqlite:///{path}") as store:
        stored = await several(tables, partial(_store_table, store, PLAYERS, 0, moment))
    return [(table.id, tokens) for table, tokens in stored]


async def _store_table(store: SqlStore, players: int, moves: int, moment: Moment) -> tuple[Table, list[str]]:
    accounts = Accounts(store, SystemClock(), moment.rng)
    guests = dict([await accounts.sign_in_guest(f"Player {seat}") for seat in range(players)])
    users = list(guests.values())
    changes = _seated(users, moment)
    for _ in range(moves):
        changes.append(_moved(changes[-1].table, moment))
    for change in changes:
        key = IdempotencyKey(moment.rng.choice(users).id, moment.rng.randbytes(16).hex(), f"move {change.table.id}")
        await store.commit(Commit([change], [due_at(change.table, moment.timing)], moment.now, key))
    return changes[-1].table, list(guests)


def _seated(users: list[User], moment: Moment) -> list[Change]:
    changes = [seating.open_table(users[0], "Benchmark", Rules(), False, moment)]
    for user in users[1:]:
        changes.append(seating.join(changes[-1].table, user, "", moment))
    return changes


def _moved(table: Table, moment: Moment) -> Change:
    match = table.live_match
    assert match is not None
    seat = min(match.game.awaited)
    move = choose_move(BotLevel.NORMAL, sight_of(match.game, seat), moment.rng)
    return dealer.play_move(table, match.users[seat], move, None, moment)


def _finished_game(users: list[User], moment: Moment) -> Replay:
    changes = _seated(users, moment)[-1:]
    while changes[-1].table.live_match:
        changes.append(_moved(changes[-1].table, moment))
    table = changes[-1].table
    assert table.match is not None
    return replay_of(table, table.match, [event for change in changes for event in change.events])


def _copy(replay: Replay, users: list[User], rng: Random) -> Replay:
    players = tuple(replace(player, user=user) for player, user in zip(replay.players, users, strict=True))
    return replace(replay, id=new_id(rng), players=players, ended_at=replay.ended_at - rng.uniform(1, 30) * 86_400)
