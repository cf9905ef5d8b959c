"""Runs the game at a table: the deal, the players' moves and the clock."""

from msgspec.structs import replace

from durak_online.domain.accounts.users import User
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import new_id
from durak_online.domain.game import play
from durak_online.domain.game.bout import Phase
from durak_online.domain.game.events import MovePlayed
from durak_online.domain.game.moves import Move, MoveKind
from durak_online.domain.game.position import Game, Outcome, deal
from durak_online.domain.game.rules import Rules
from durak_online.domain.game.shuffle import SEED_BYTES, commitment_to, shuffled
from durak_online.domain.tables.events import Event, GameEnded, GameStarted
from durak_online.domain.tables.match import Match, PuzzleTry
from durak_online.domain.tables.origin import Origin
from durak_online.domain.tables.policy import Policy
from durak_online.domain.tables.stakes import Stakes, UnratedReason
from durak_online.domain.tables.table import Change, Table, changed
from durak_online.domain.tables.timing import HostWait, Moment, Timing

# A table on its way to its next version, with the events so far.
Draft = tuple[Table, list[Event]]


def new_seed(moment: Moment) -> str:
    return moment.rng.randbytes(SEED_BYTES).hex()


def new_table(name: str, rules: Rules, policy: Policy, moment: Moment) -> Table:
    """Makes version 0 of a table, which its first change starts from."""
    return Table(new_id(moment.rng), 0, name, rules, policy, moment.now, new_seed(moment), epoch=moment.epoch)


def renew_seed(table: Table, moment: Moment) -> Change:
    """Replaces a table's seed after a long outage. That may be a restored backup, whose seeds are known."""
    seats = tuple(replace(seat, entropy="") for seat in table.seats)
    draft = replace(table, seed=new_seed(moment), epoch=moment.epoch, seats=seats)
    if match := table.live_match:
        draft = replace(draft, match=replace(match, stakes=match.stakes.with_obstacles(UnratedReason.OUTAGE)))
    return changed(table, draft, [], moment.now)


def rating_obstacles(table: Table, starter: int | None) -> list[UnratedReason]:
    """Lists what the table has against rating a game that is dealt now, by `starter` if anyone starts it."""
    last_deal = table.match.started_version if table.match else 0
    others = [seat for seat in table.people if seat.number != starter]
    applies = {
        UnratedReason.KIND_OF_TABLE: not table.policy.may_be_rated,
        UnratedReason.TEAMS: table.rules.teams,
        UnratedReason.BOTS: any(seat.user.is_bot for seat in table.seats),
        UnratedReason.SOMEONE_ABSENT: not all(seat.is_present for seat in table.people),
        UnratedReason.NOT_ASKED_BY_ALL: any(seat.taken_version <= last_deal and not seat.was_ready for seat in others),
    }
    return [reason for reason, holds in applies.items() if holds]


def deal_game(table: Table, moment: Moment, starter: int | None = None) -> Draft:
    """Deals a game, which uses up the table's seed, the players' contributions and their ready marks."""
    entropy = tuple(seat.entropy for seat in table.seats)
    numbers, last_durak = [seat.number for seat in table.seats], _seat_of_last_durak(table)
    game = deal(table.rules, numbers, shuffled(table.seed, entropy, table.rules.deck_size), last_durak=last_durak)
    match = replace(
        _new_match(table, game, moment, starter),
        seed=table.seed,
        commitment=commitment_to(table.seed),
        entropy=entropy,
        last_durak=last_durak,
    )
    seats = tuple(
        replace(seat, entropy="", is_ready=False, was_ready=False, has_returned=False) for seat in table.seats
    )
    if invitation := table.invitation:
        played = dict.fromkeys([*invitation.played, *(seat.user.id for seat in table.people)])
        is_over = invitation.is_over or table.policy.has_one_game
        table = replace(table, invitation=replace(invitation, played=tuple(played), is_over=is_over))
    return replace(table, match=match, seats=seats, seed=new_seed(moment), host_wait=None), [GameStarted(match.id)]


def begin_from(table: Table, origin: Origin, puzzle_try: PuzzleTry | None, moment: Moment) -> Draft:
    """Begins a game from a position, in place of a deal."""
    match = replace(_new_match(table, origin.resumed()[0], moment), origin=origin, puzzle_try=puzzle_try)
    return replace(table, match=match), [GameStarted(match.id)]


def _new_match(table: Table, game: Game, moment: Moment, starter: int | None = None) -> Match:
    """Starts a game's clock for those seated. The match has no shuffle yet."""
    version = table.version + 1
    match = Match(
        id=new_id(moment.rng),
        game=game,
        users={seat.number: seat.user for seat in table.seats},
        seed="",
        commitment="",
        entropy=(),
        started_version=version,
        bout_version=version,
        beaten_version=0,
        clock_started_at=moment.now,
        clock_seconds=0,
        stakes=Stakes().with_obstacles(*rating_obstacles(table, starter)),
    )
    return with_new_clock(table, match, moment)


def _seat_of_last_durak(table: Table) -> int | None:
    """Finds where the last game's durak sits now."""
    if match := table.match:
        for number, result in match.game.results.items():
            if result.outcome is Outcome.DURAK and (seat := table.seat_of(match.users[number].id)):
                return seat.number
    return None


def after_step(table: Table, match: Match, step: play.Played, moment: Moment) -> Draft:
    """The table after a step of its game."""
    game = step[0]
    events: list[Event] = list(step[1])
    before, bout = match.game.bout, game.bout
    version = table.version + 1
    move = events[0].move if events and isinstance(events[0], MovePlayed) else None
    match = replace(match, game=game)
    if bout.number != before.number:
        match = replace(match, bout_version=version)
    if move and move.kind is MoveKind.DEFEND:
        match = replace(match, beaten_version=version)
    if (move and move.card) or bout.number != before.number or bout.phase is not before.phase:
        match = with_new_clock(table, match, moment)
    if game.is_over:
        events = [*events, GameEnded(match.id, match.players, match.deal)]
        table = replace(table, host_wait=HostWait.begun(moment))
    return replace(table, match=match), events


def play_move(table: Table, user: User, move: Move, seen_version: int | None, moment: Moment) -> Change:
    seat = table.own_seat(user)
    match = table.live_match
    if match is None:
        raise refusals.NO_GAME()
    if seen_version is not None:
        if seen_version > table.version:
            raise refusals.FUTURE_VERSION(version=seen_version)
        if seen_version < match.bout_version:
            raise refusals.STALE_BOUT()
        if move.kind is MoveKind.PASS and seen_version < match.beaten_version:
            raise refusals.STALE_PASS()
    played = play.play(match.game, seat.number, move)
    draft = table
    if seat.missed_turns or seat.has_returned:
        draft = table.with_seat(replace(seat, missed_turns=0, has_returned=False))
    return changed(table, *after_step(draft, match, played, moment), moment.now)


def enforce_clock(table: Table, checked_at: float | None, outage_ended_at: float, moment: Moment) -> Change | None:
    """Restarts a clock that ran in an outage, or moves for those whose time had run out by `checked_at`, if given."""
    match = table.live_match
    if match is None:
        return None
    if match.clock_started_at < outage_ended_at:
        # Our time may be a moment behind the database's, and the restart must happen only once.
        restarted = with_new_clock(table, match, replace(moment, now=max(moment.now, outage_ended_at)))
        return changed(table, replace(table, match=restarted), [], moment.now)
    if checked_at is None or checked_at < match.deadline + moment.timing.grace_seconds or not table.policy.has_clock:
        return None
    return time_out(table, match, moment)


def time_out(table: Table, match: Match, moment: Moment) -> Change:
    draft = _with_missed_turn(table, match.game)
    return changed(table, *after_step(draft, match, play.time_out(match.game), moment), moment.now)


def usual_seconds(game: Game, timing: Timing) -> float:
    return game.rules.clock_seconds(game.bout.phase, timing.move_seconds, timing.add_seconds)


def with_new_clock(table: Table, match: Match, moment: Moment) -> Match:
    seconds = usual_seconds(match.game, moment.timing)
    away = [seat.number for seat in table.seats if seat.missed_turns and seat.is_away]
    if away and set(match.game.awaited) <= set(away):
        seconds = min(seconds, moment.timing.away_seconds)
    return replace(match, clock_started_at=moment.now, clock_seconds=seconds)


def _with_missed_turn(table: Table, game: Game) -> Table:
    """Counts a missed turn against whoever should have opened or defended. Not adding a card is no miss."""
    if game.bout.phase in (Phase.OPENING, Phase.DEFENDING):
        for seat in table.people:
            if seat.number in game.awaited and not seat.is_away:
                return table.with_seat(replace(seat, missed_turns=seat.missed_turns + 1))
    return table
