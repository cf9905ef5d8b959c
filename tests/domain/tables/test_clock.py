"""When the clock restarts, and when a table next needs the server."""

import pytest
from msgspec.structs import replace

from durak_online.domain.accounts.users import BotLevel
from durak_online.domain.common.refusals import ErrorCode, Refusal
from durak_online.domain.features.chat import messages
from durak_online.domain.features.gifts.catalogue import GIFTS
from durak_online.domain.features.gifts.giving import send_gift
from durak_online.domain.game.moves import MoveKind, read_move
from durak_online.domain.game.rules import Rules
from durak_online.domain.tables import deadlines, dealer, seating
from durak_online.domain.tables.events import LeaveReason
from durak_online.domain.tables.invitation import Invitation
from durak_online.domain.tables.policy import INVITATION, PRIVATE, PUBLIC
from durak_online.domain.tables.timing import Timing
from tests.support.notation import position
from tests.support.random_games import at, person, seated


def table_at_1000():
    table = seated(Rules(max_players=3))[-1].table
    game = position(trump="H", hands=["7S 7C KD", "9S 9C AS", "7D QC"], auto_pass=False)
    return replace(table, match=replace(table.match, game=game))


def played(table, now, action, seen_version=None):
    seat, kind, *codes = action.split()
    return dealer.play_move(table, person(int(seat)), read_move(MoveKind(kind), *codes), seen_version, at(now)).table


def test_cards_restart_the_clock_and_passes_chat_and_gifts_do_not():
    table = played(table_at_1000(), 1005, "0 ATTACK 7S")
    assert (table.match.deadline, table.match.clock_seconds) == (1035, 30)

    table = played(table, 1010, "1 DEFEND 9S")
    assert (table.match.deadline, table.match.clock_seconds) == (1022, 12)

    table = played(table, 1015, "0 PASS")
    table = messages.send_message(table, person(0), "hi", at(1016)).table
    table = send_gift(table, person(0), person(1).id, next(iter(GIFTS)), at(1017)).table
    assert table.match.deadline == 1022


def test_the_server_acts_one_second_after_the_deadline():
    table = table_at_1000()

    assert deadlines.due_at(table, Timing()) == 1031
    assert dealer.enforce_clock(table, 1030.9, 0, at(1030.9)) is None
    assert dealer.enforce_clock(table, 1031, 0, at(1031)).events[0].timed_out


def test_a_clock_that_ran_in_an_outage_starts_afresh_once():
    change = dealer.enforce_clock(table_at_1000(), 1100, 1099, at(1100))

    assert (change.events, change.table.match.deadline) == ((), 1130)
    assert dealer.enforce_clock(change.table, 1101, 1099, at(1101)) is None


def test_a_move_is_stale_only_after_a_new_bout_or_for_a_pass_after_a_beaten_card():
    start = table_at_1000()
    table = played(played(start, 1001, "0 ATTACK 7S"), 1002, "1 DEFEND 9S")
    next_bout = played(played(table, 1003, "0 PASS"), 1004, "2 PASS", table.version)

    assert played(table, 1003, "2 ATTACK 7D", start.version).version == table.version + 1
    for stale_table, action in ((table, "0 PASS"), (next_bout, "1 ATTACK AS")):
        with pytest.raises(Refusal) as refused:
            played(stale_table, 1005, action, stale_table.version - 1)
        assert refused.value.code is ErrorCode.STALE


def test_a_seat_is_idle_from_the_later_of_sitting_down_and_being_seen():
    table = seated(Rules(), 2)[-1].table
    seen = {person(0).id: 1200.0}

    assert deadlines.free_idle_seats(table, seen, at(1299)) is None
    change = deadlines.free_idle_seats(table, seen, at(1300))

    assert [(event.user, event.reason) for event in change.events] == [(person(1), LeaveReason.IDLE)]
    assert deadlines.due_at(change.table, Timing(), seen) == 1500


def test_a_bot_pauses_before_it_moves():
    table = seating.add_bot(seated(Rules(max_players=2), 1)[-1].table, person(0), BotLevel.EASY, at(1000)).table
    bots_turn = replace(table, match=replace(table.match, game=position(trump="H", hands=["7S", "9S"], defender=0)))

    assert deadlines.due_at(bots_turn, Timing()) == 1001


def test_no_wait_of_any_kind_ends_further_ahead_than_its_own_length():
    future, present = at(5000), at(1000)

    def waits_made_at(moment):
        ann, bob, cat = map(person, range(3))
        public = seating.open_table(ann, "Test", Rules(), PUBLIC, moment).table
        for user in (bob, cat):
            public = seating.join(public, user, "", moment).table
        public = seating.remove_player(public, ann, cat.id, moment).table
        private = seating.open_table(ann, "Test", Rules(), PRIVATE, moment).table
        invitation = Invitation.of(None, [ann, bob], moment.now + 50)
        return [
            public,
            seating.start_game(public, ann, moment).table,
            seating.unseat(private, private.seats, LeaveReason.IDLE, moment).table,
            replace(dealer.new_table("Test", Rules(), INVITATION, moment), invitation=invitation),
        ]

    assert [deadlines.rewound(table, present) for table in waits_made_at(future)] == waits_made_at(at(1000))
    assert all(deadlines.rewound(table, future) is table for table in waits_made_at(future))
