"""Whole tournaments in virtual time. A run follows from the numbers in its test's name."""

from random import Random

import pytest
from msgspec.structs import replace

from durak_online.domain.features.tournaments import director, pairing, tables
from durak_online.persistence.database.statements import Statement
from durak_online.persistence.stores import tables as table_store
from durak_online.persistence.stores.tournaments import writes
from durak_online.persistence.stores.tournaments.reads import SqlTournamentReader
from tests.domain.operations.world import Fault, faults_of
from tests.domain.tournaments.evening import simulate
from tests.domain.tournaments.referee import Broken

pytestmark = pytest.mark.usefixtures("clean_log")


def storm(seed, has_steps):
    rng = Random(seed)

    def choose_fault(_number, call):
        fault = rng.choice(faults_of(call)) if rng.random() < 1 / 40 else None
        return fault if has_steps or fault is not Fault.STEP else None

    return choose_fault


@pytest.mark.parametrize(
    "entrants,table_size,minutes",
    [(2, 4, 4), (3, 2, 4), (5, 4, 4), (12, 3, 4), pytest.param(200, 4, 3, marks=pytest.mark.slow)],
)
def test_a_tournament_keeps_its_rules_whatever_its_entrants_do(request, entrants, table_size, minutes):
    for seed in range(1, 11 if request.config.getoption("--long") else 2):
        evening = simulate(seed, entrants, table_size, minutes)
        print(f"seed {seed}: {evening.games} games, longest waits", *map(round, evening.referee.longest_waits))

        assert evening.referee.broken == {}
        assert evening.games >= entrants // 2
        assert len(evening.whims) >= (6 if entrants > 12 else 2)


def test_a_tournament_keeps_its_rules_when_one_call_in_forty_goes_wrong(request):
    outages = []
    for seed in range(100 if request.config.getoption("--long") else 1):
        # A step forward ends the tournament early, so only half the storms have steps.
        has_steps = seed % 2 == 1
        evening = simulate(seed, 8, 3, minutes=2, choose_fault=storm(seed, has_steps))

        assert evening.referee.broken == {}, seed
        assert has_steps or evening.games >= 2
        outages += evening.world.outages
    assert outages


def _ignore_blocks(patch):
    patch.setattr(pairing._Seating, "_fits", lambda _self, other, table: other not in table)


def _wait_for_a_full_table(patch):
    patch.setattr(pairing.Pool, "is_due", property(lambda pool: len(pool.ready) >= pool.table_size))


def _skip_the_results(patch):
    patch.setattr(director, "RESULTS_SECONDS", 0)


def _score_twice(patch):
    patch.setitem(
        writes.SqlTournamentWriter.upkeep.writers, tables.GameScored, lambda game: [*writes._score_writes(game)] * 2
    )


def _pause_everyone(patch):
    def score(game):
        return writes._score_writes(replace(game, absent=game.points.keys()))

    patch.setitem(writes.SqlTournamentWriter.upkeep.writers, tables.GameScored, score)


def _overlook_leavers(patch):
    patch.setitem(writes.SqlTournamentWriter.upkeep.writers, tables.EntrantLeft, lambda _left: [])


def _finish_at_once(patch):
    async def no_games(*_):
        return {}

    patch.setattr(SqlTournamentReader, "tournament_games", no_games)


def _keep_old_seats(patch):
    patch.setattr(director, "deal_in", lambda cup, users, _old, moment: tables.deal_in(cup, users, [], moment))
    patch.setattr(table_store, "INSERT_SEAT", Statement(table_store.INSERT_SEAT.change.on_conflict_do_nothing()))


@pytest.mark.slow
@pytest.mark.parametrize(
    "plant,rule",
    [
        (_ignore_blocks, Broken.BLOCKS),
        (_wait_for_a_full_table, Broken.WAITS),
        (_skip_the_results, Broken.RESULTS),
        (_score_twice, Broken.STANDINGS),
        (_pause_everyone, Broken.NOT_PAUSED),
        (_overlook_leavers, Broken.PAUSED),
        (_finish_at_once, Broken.FINISHED),
        (_keep_old_seats, Broken.SEATED_ONCE),
    ],
)
def test_the_referee_finds_a_planted_bug(monkeypatch, plant, rule):
    plant(monkeypatch)
    assert any(rule in simulate(seed, 6, 4, minutes=2).referee.broken for seed in range(5))
