"""Fills a database with accounts, open tables and finished games, through the store's own writes."""

import asyncio
import time
from functools import partial
from pathlib import Path
from random import Random
from typing import Final

from msgspec.structs import replace

from benchmarks.servers import several
from benchmarks.tables import PLAYERS
from durak_online.domain.accounts.operations import Accounts
from durak_online.domain.accounts.users import User
from durak_online.domain.bots.sight import sight_of
from durak_online.domain.bots.simple import normal_move
from durak_online.domain.common.ids import new_id
from durak_online.domain.features.blocks.operations import BLOCK_LIMIT
from durak_online.domain.features.tournaments.tournament import TournamentPlan, planned
from durak_online.domain.game.rules import Rules
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.tables import dealer, seating
from durak_online.domain.tables.deadlines import due_at
from durak_online.domain.tables.operations.commits import Commit, FinishedGame, IdempotencyKey
from durak_online.domain.tables.policy import PUBLIC
from durak_online.domain.tables.replays import Replay, replay_of
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.timing import Moment, Timing
from durak_online.persistence.database.statements import Statement, insert
from durak_online.persistence.models import BlockRow, table_of
from durak_online.persistence.store import SqlStore, open_store
from durak_online.web.clock import SystemClock
from durak_online.web.commands.local_node import NoBus

# Nobody is at these tables yet, and their timeouts would be work that no player caused.
_LONG_CLOCKS: Final = Timing(move_seconds=3600, add_seconds=3600, idle_seat_seconds=3600, host_wait_seconds=3600)
# The same goes for marking their players as offline.
UNATTENDED: Final = {"OFFLINE_SECONDS": "3600"}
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
            copies = [FinishedGame(_copy(finished, rng.sample(users, PLAYERS), rng)) for _ in range(number)]
            await store.database.write(*store.writes_for(*copies))


async def seed_deals(path: Path, tables: int) -> list[tuple[str, list[str]]]:
    """Tables just dealt, each as its id and its players' tokens. From the first move on, clocks are the server's."""
    moment = Moment(time.time(), _LONG_CLOCKS, Random(0))
    async with open_store(f"sqlite:///{path}") as store:
        stored = await several(tables, partial(_store_table, store, PLAYERS, 0, moment))
    return [(table.id, tokens) for table, tokens in stored]


async def seed_endless_game(path: Path, steps: int) -> str:
    """The id of a finished game whose three players only attacked, took and passed for so long, and then played on."""
    moment = Moment(time.time(), _LONG_CLOCKS, Random(1))
    async with open_store(f"sqlite:///{path}") as store:
        users = list((await _guests(store, 3, moment)).values())
        game = FinishedGame(_finished_game(users, moment, steps))
        await store.database.write(*store.writes_for(game))
    return game.replay.id


async def seed_blockers(path: Path, number: int) -> list[str]:
    """The tokens of guests who each block as many users as they may."""
    moment, insert_block = Moment(time.time(), _LONG_CLOCKS, Random(2)), Statement(insert(table_of(BlockRow)))
    async with open_store(f"sqlite:///{path}") as store:
        blockers, blocked = await _guests(store, number, moment), await _guests(store, BLOCK_LIMIT, moment)
        for user in blockers.values():
            rows = ({"user_id": user.id, "blocked_id": other.id, "at": moment.now} for other in blocked.values())
            await store.database.write(*((insert_block, row) for row in rows))
    return list(blockers)


async def seed_tournament(path: Path, entrants: int, lead_seconds: float) -> tuple[str, list[str], float]:
    """A tournament that starts so long from now: its id, its entrants' tokens, and its start."""
    moment = Moment(time.time(), _LONG_CLOCKS, Random(3))
    async with open_store(f"sqlite:///{path}") as store:
        guests = await _guests(store, entrants, moment)
        starts_at = time.time() + lead_seconds
        plan = TournamentPlan(
            "Benchmark", lambda seats: Rules(max_players=seats), PLAYERS, starts_at, 45, False, False, None
        )
        tournament = planned(plan, None, moment)
        await store.add_tournament(tournament, None)
        await asyncio.gather(*(store.enter(tournament, user.id, None, moment.now) for user in guests.values()))
    return tournament.id, list(guests), starts_at


async def _guests(store: SqlStore, number: int, moment: Moment) -> dict[str, User]:
    accounts = Accounts(store, Runtime(store, NoBus(), SystemClock(), moment.rng))
    return dict([await accounts.sign_in_guest(f"Player {seat}") for seat in range(number)])


async def _store_table(store: SqlStore, players: int, moves: int, moment: Moment) -> tuple[Table, list[str]]:
    guests = await _guests(store, players, moment)
    users = list(guests.values())
    changes = _seated(users, PLAYERS, moment)
    for _ in range(moves):
        changes.append(_moved(changes[-1].table, moment))
    for change in changes:
        key = IdempotencyKey(moment.rng.choice(users).id, moment.rng.randbytes(16).hex(), f"move {change.table.id}")
        await store.commit(Commit([change], [due_at(change.table, moment.timing)], moment.now, key))
    return changes[-1].table, list(guests)


def _seated(users: list[User], seats: int, moment: Moment) -> list[Change]:
    changes = [seating.open_table(users[0], "Benchmark", Rules(max_players=seats), PUBLIC, moment)]
    for user in users[1:]:
        changes.append(seating.join(changes[-1].table, user, "", moment))
    return changes


def _moved(table: Table, moment: Moment, *, is_stalling: bool = False) -> Change:
    match = table.live_match
    assert match is not None
    seat = min(match.game.awaited)
    sight = sight_of(match.game, seat)
    idle_moves = [move for move in sight.legal_moves if is_stalling and move.card is None]
    move = idle_moves[0] if idle_moves else normal_move(sight, moment.rng) or sight.legal_moves[0]
    return dealer.play_move(table, match.users[seat], move, None, moment)


def _finished_game(users: list[User], moment: Moment, stalling_steps: int = 0) -> Replay:
    dealt = _seated(users, len(users), moment)[-1]
    table, events = dealt.table, list(dealt.events)
    if stalling_steps and (match := table.match):
        # Only the first revision of the rules lets a game go on for ever.
        game = replace(match.game, rules=replace(match.game.rules, revision=1))
        table = replace(table, match=replace(match, game=game))
    while table.live_match:
        change = _moved(table, moment, is_stalling=table.version - dealt.table.version < stalling_steps)
        table = change.table
        events += change.events
    assert table.match is not None
    replay = replay_of(table, table.match, events)
    assert len(replay.steps) > stalling_steps, "the game ended early"
    return replay


def _copy(replay: Replay, users: list[User], rng: Random) -> Replay:
    players = tuple(replace(player, user=user) for player, user in zip(replay.players, users, strict=True))
    return replace(replay, id=new_id(rng), players=players, ended_at=replay.ended_at - rng.uniform(1, 30) * 86_400)
