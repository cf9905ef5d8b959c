"""Holds what clients saw and were told against every write that the store took."""

from collections import Counter, defaultdict
from enum import StrEnum
from functools import cache
from itertools import pairwise

from durak_online.domain.common.refusals import Refusal
from durak_online.domain.game import play
from durak_online.domain.game.events import MovePlayed
from durak_online.domain.tables.events import GameEnded, LeaveReason, MessageSent, SeatLeft
from durak_online.domain.tables.views import Views
from tests.faults import waits
from tests.faults.records import Happening, Position

# The heartbeat comes once a second, so a gap of five seconds is certain only in a longer outage.
CERTAIN_OUTAGE_SECONDS = 7
# How far apart the nodes' reckonings of the time may be.
_AGREEMENT_SECONDS = 0.5


class Broken(StrEnum):
    HISTORY = "each version is stored once, and follows from the one before"
    EXACTLY_ONCE = "every acknowledged move and message is stored exactly once and in order"
    ONLY_STORED = "no client sees a state or an event before it is stored"
    FORWARD = "no client sees a version go back"
    TIMEOUTS = "a timeout fires once, when its time has run out"
    OUTAGE = "nobody is timed out for an outage"
    WAITS = "no wait is stored that ends further ahead than its own length"
    REWOUND = "no table keeps a wait from the future once the time is put back"
    SEATS = "nobody loses a seat while at the table"
    ONLINE = "nobody who is at the table is shown as offline"
    CAUGHT_UP = "every subscriber catches up"
    ENDED = "every game ends"


def broken_promises(accounts, writes, timing, outages=(), clock_steps=(), now=0):
    """Gives each broken promise with its instances.

    `writes` has each table's in the order that they were made, as read at the true time `now`.
    `clock_steps` are the spans in which the database's clock was wrong.
    """
    found = defaultdict(list)
    for account in accounts:
        stored = writes.get(account.table_id, [])
        for promise, instance in (
            *_audit(account, stored, timing, outages),
            *((Broken.WAITS, each) for each in waits.stored_too_long(stored, timing)),
            *((Broken.REWOUND, each) for each in waits.left_too_long(stored, timing, [*outages, *clock_steps], now)),
        ):
            found[promise].append(f"table {account.table_id}: {instance}")
    return dict(found)


def _audit(account, writes, timing, outages):
    for before, after in pairwise(writes):
        yield from _step(before.table, after, timing, outages)
    yield from _clocks(writes, timing)
    if sum(isinstance(event, GameEnded) for write in writes for event in write.events) != 1:
        yield Broken.ENDED, f"it stands at version {len(writes)}"
    present = [write for write in writes if write.at < account.left_at]
    for write in present:
        if any(isinstance(event, SeatLeft) and event.reason is LeaveReason.IDLE for event in write.events):
            yield Broken.SEATS, f"version {write.table.version}"
    owed = [write.table for write in writes if write.table.version <= account.last_version]
    stored = {write.table.version: write for write in writes}
    views_of = cache(lambda version: Views(stored[version].table))
    for witness in account.witnesses:
        yield from _states(witness, stored, views_of)
        yield from _stream(witness, stored)
        if witness.user_id:
            yield from _requests(witness, writes)
        if witness.whereabouts is not None:
            yield from _presence(witness, present)
        # Asked in mid-play, the checker may know of a table that was made after the writes were read.
        if owed:
            yield from _caught_up(witness, owed[-1])


def _step(before, write, timing, outages):
    version = write.table.version
    if version != before.version + 1:
        yield Broken.HISTORY, f"version {version} was written over {before.version}"
        return
    if (match := before.live_match) is None:
        return
    moves = [event for event in write.events if isinstance(event, MovePlayed)]
    is_timeout = any(move.timed_out for move in moves)
    if is_timeout:
        if moves[0].at < match.deadline + timing.grace_seconds:
            yield Broken.TIMEOUTS, f"version {version} came {match.deadline - moves[0].at:.2f} s before the deadline"
        started_at, fired_at = write.true_time(match.clock_started_at), write.true_time(moves[0].at)
        for start, end in outages:
            if end - start > CERTAIN_OUTAGE_SECONDS and started_at < start and fired_at > end:
                yield Broken.OUTAGE, f"version {version}, after an outage of {end - start:.1f} s"
    try:
        game = match.game
        if moves:
            game, _ = play.time_out(game) if is_timeout else play.play(game, moves[0].seat, moves[0].move)
    except Refusal:
        game = None
    if game != write.table.match.game and not any(isinstance(event, SeatLeft) for event in write.events):
        yield Broken.HISTORY, f"the game at version {version} does not follow from its events"


def _clocks(writes, timing):
    """A node with a wrong clock thinks its timeout is on time, so this goes by the true time of the writes."""
    started_at = not_before = None
    if writes and (match := writes[0].table.live_match):
        # A tournament's table is dealt in its first version, so no earlier write bounds that clock's start.
        started_at = match.clock_started_at
        not_before = min(writes[0].true_time(started_at), writes[0].at)
    for before, write in pairwise(writes):
        if any(isinstance(event, MovePlayed) and event.timed_out for event in write.events):
            owed = before.table.match.clock_seconds + timing.grace_seconds
            if (had := write.at - not_before) < owed - _AGREEMENT_SECONDS:
                yield Broken.TIMEOUTS, f"version {write.table.version} came after {had:.2f} s of {owed} s"
        if (match := write.table.live_match) and match.clock_started_at != started_at:
            # The clock was set after the version before it was stored, however late its own commit was.
            started_at, not_before = match.clock_started_at, before.at


def _presence(witness, present):
    """Of a player who kept two subscriptions open whenever a node let them."""
    for table, *_ in present:
        if (seat := table.seat_of(witness.user_id)) and seat.is_offline:
            yield Broken.ONLINE, f"{witness.user_id} at version {table.version}"


def _caught_up(witness, last):
    if witness.version < last.version:
        yield Broken.CAUGHT_UP, f"{witness.user_id} is at {witness.version} of {last.version}"
    if last.match and not last.live_match and not witness.knows_of(last.id, last.status.name):
        yield Broken.CAUGHT_UP, f"{witness.user_id} was last told {witness.whereabouts[-1:]} of themselves"


def _states(witness, stored, views_of):
    replies = [(request.reply, request.answered_at) for request in witness.requests if request.reply]
    for position, at in [*replies, *((update.position, update.at) for update in witness.updates)]:
        write = stored.get(position.version)
        if write is None or write.at > at:
            yield Broken.ONLY_STORED, f"{witness.user_id} saw version {position.version} before the store did"
        elif position != Position.of_view(views_of(position.version).seen_by(witness.user_id)):
            yield Broken.ONLY_STORED, f"{witness.user_id} saw another version {position.version}: {position}"


def _stream(witness, stored):
    for before, update in pairwise(witness.updates):
        last, version = before.position.version, update.position.version
        if version < last or (version == last and not update.is_first):
            yield Broken.FORWARD, f"{witness.user_id} saw version {version} after {last}"
        elif update.events is not None:
            between = [stored[number] for number in range(last + 1, version + 1) if number in stored]
            if update.events != tuple(Happening.of_event(event) for write in between for event in write.events):
                yield Broken.ONLY_STORED, f"{witness.user_id} got other events from {last} to {version}"
    for request in witness.requests:
        if request.reply and request.reply.version <= request.seen_version:
            yield Broken.FORWARD, f"{witness.user_id} was answered with version {request.reply.version}: {request}"


def _requests(witness, writes):
    unclaimed = list(_actions_of(witness.user_id, writes))
    last = 0
    for request in witness.requests:
        if request.is_acknowledged:
            first = max(last, request.seen_version) + 1
            window = range(first, (request.reply or writes[-1].table).version + 1)
            found = next((each for each in unclaimed if each[0] in window and each[1] == request.action), None)
            if found is None:
                yield Broken.EXACTLY_ONCE, f"{witness.user_id} has no stored {request}"
            else:
                unclaimed.remove(found)
                last = found[0]
    # An attempt that got no answer may have been stored, even after a later one was refused.
    doubtful = Counter(
        request.action
        for request in witness.requests
        if not request.is_acknowledged and (request.attempts > 1 or not request.is_answered)
    )
    for action in Counter(action for _, action in unclaimed) - doubtful:
        yield Broken.EXACTLY_ONCE, f"{witness.user_id} has {action} stored more often than it was acknowledged"


def _actions_of(user_id, writes):
    for table, events, *_ in writes:
        for event in events:
            if isinstance(event, MovePlayed) and not event.timed_out and table.match.users[event.seat].id == user_id:
                yield event.version, str(event.move)
            elif isinstance(event, MessageSent) and event.message.author.id == user_id:
                yield event.version, f"SAY {event.message.text}"
