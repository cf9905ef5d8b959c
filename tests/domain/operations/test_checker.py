"""Each of the checker's promises fails when the records of a good game are falsified to break it."""

import pytest
from msgspec.structs import replace

from durak_online.domain.game.events import MovePlayed
from durak_online.domain.tables.events import LeaveReason, SeatLeft
from tests.domain.operations.scenario import TIMING, simulate
from tests.faults.checker import Broken, broken_promises
from tests.faults.party import Habits
from tests.faults.records import Outage, Request, Whereabouts


class Records:
    def __init__(self):
        world, [self.account], findings = simulate(0, [Habits(dozes=0.2)])
        assert findings == {}
        self.writes, self.timing, self.outages = world.store.writes[self.account.table_id], TIMING, []
        self.player = self.account.witnesses[0]
        self.moves = [request for request in self.player.requests if request.reply]

    def broken(self):
        return list(broken_promises([self.account], {self.account.table_id: self.writes}, self.timing, self.outages))


@pytest.fixture
def records():
    return Records()


def test_an_acknowledged_move_that_is_not_stored(records):
    records.player.requests.append(Request("ATTACK 2C", 1, 1, is_answered=True, is_acknowledged=True))
    assert records.broken() == [Broken.EXACTLY_ONCE]


def test_a_stored_move_that_was_refused(records):
    records.moves[0].is_acknowledged, records.moves[0].reply = False, None
    assert records.broken() == [Broken.EXACTLY_ONCE]


def test_moves_stored_out_of_order(records):
    records.player.requests.reverse()
    assert records.broken() == [Broken.EXACTLY_ONCE]


def test_a_hand_that_was_never_stored(records):
    update = records.player.updates[-1]
    records.player.updates[-1] = update._replace(position=update.position._replace(hand=("2C",)))
    assert records.broken() == [Broken.ONLY_STORED]


def test_an_update_that_is_missed_without_a_word(records):
    del records.player.updates[5]
    assert records.broken() == [Broken.ONLY_STORED]


def test_a_version_that_goes_back(records):
    records.player.updates.insert(5, records.player.updates[3])
    assert Broken.FORWARD in records.broken()


def test_a_timeout_before_its_time(records):
    records.timing = replace(TIMING, grace_seconds=1)
    assert records.broken() == [Broken.TIMEOUTS]


def test_a_timeout_for_an_outage(records):
    events = [event for write in records.writes for event in write.events]
    timeout = next(event for event in events if isinstance(event, MovePlayed) and event.timed_out)
    for number, write in enumerate(records.writes):
        if write.table.version == timeout.version:
            late = tuple(replace(event, at=event.at + 10) for event in write.events)
            records.writes[number] = write._replace(events=late)
    records.outages.append(Outage(timeout.at - 0.1, timeout.at + 9))
    assert records.broken() == [Broken.OUTAGE]


def test_a_seat_freed_while_its_holder_watched(records):
    assert any(isinstance(event, SeatLeft) and event.reason is LeaveReason.IDLE for event in records.writes[-1].events)
    records.account.left_at = float("inf")
    assert Broken.SEATS in records.broken()


@pytest.mark.parametrize(("status", "broken"), [("FINISHED", []), ("PLAYING", [Broken.CAUGHT_UP])])
def test_a_viewer_who_never_hears_that_the_game_is_over(records, status, broken):
    records.player.whereabouts = [Whereabouts(records.account.table_id, status, False)]
    assert records.broken() == broken


def test_a_player_shown_as_offline_at_the_table(records):
    records.player.whereabouts = [Whereabouts(records.account.table_id, "FINISHED", False)]
    table = records.writes[5].table
    seat = replace(table.seat_of(records.player.user_id), is_offline=True)
    records.writes[5] = records.writes[5]._replace(table=table.with_seat(seat))
    assert records.broken() == [Broken.ONLINE]


def test_a_game_that_never_ends(records):
    del records.writes[10:]
    assert Broken.ENDED in records.broken()
