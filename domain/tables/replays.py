"""A finished game, kept as its shuffle and its steps. The engine plays it again to show it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.accounts.users import SITE_ID, User
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import Id
from durak_online.domain.common.stored import Stored
from durak_online.domain.game import play
from durak_online.domain.game.bout import Pair, Phase
from durak_online.domain.game.cards import Card
from durak_online.domain.game.events import MovePlayed
from durak_online.domain.game.legality import legal_moves
from durak_online.domain.game.moves import Move
from durak_online.domain.game.position import Game, Outcome, deal
from durak_online.domain.game.rules import Rules
from durak_online.domain.game.shuffle import Deal, shuffled
from durak_online.domain.tables.events import Event, GameEnded, GameStarted, LeaveReason, Player, SeatLeft
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.origin import Action, Origin, SourceFrame
from durak_online.domain.tables.table import Table

# Ended at, id.
ReplayKey = tuple[float, Id]


# A long replay has so many steps and moves that a full garbage collection would pause to walk them.
class Step(Stored, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """A move or a leave by `seat`. Without a seat it is the deal, if first, or else a timeout."""

    version: int
    at: float
    seat: int | None = None
    move: Move | None = None
    leave_reason: LeaveReason | None = None
    # A moderator ended the game here.
    is_stop: bool = False


class Replay(Stored, frozen=True):
    id: str
    rules: Rules
    trump: Card
    players: tuple[Player, ...]
    deal: Deal
    ended_at: float
    is_rated: bool
    steps: tuple[Step, ...]
    last_durak: int | None = None
    origin: Origin | None = None

    def key(self) -> ReplayKey:
        return self.ended_at, self.id

    @property
    def is_practice(self) -> bool:
        return self.origin is not None

    @property
    def earlier_steps(self) -> int:
        """How many steps of other games lead to its first frame."""
        return len(self.origin.actions) if self.origin else 0

    def is_seen_by(self, viewer_id: str | None) -> bool:
        return not self.is_practice or viewer_id == SITE_ID or any(each.user.id == viewer_id for each in self.players)

    def seat_of(self, user_id: str) -> int:
        for player in self.players:
            if player.user.id == user_id:
                return player.seat
        raise refusals.NOT_YOUR_GAME()


class Hand(Struct, frozen=True):
    seat: int
    cards: tuple[Card, ...]


class Frame(Struct, frozen=True):
    events: Sequence[Event]
    phase: Phase
    attacker_seat: int | None
    defender_seat: int | None
    hands: Sequence[Hand]
    pairs: tuple[Pair, ...]
    stock_count: int
    discard_count: int
    game: Game

    @property
    def seats_to_move(self) -> list[int]:
        return [seat for seat in self.game.hands if legal_moves(self.game, seat)]


def replay_of(table: Table, match: Match, events: Iterable[Event]) -> Replay:
    """Makes a replay from a match that has just ended, and the table's events from the deal to the end."""
    players = match.players
    is_rated = all(player.is_rated for player in players)
    steps: dict[int, Step] = {}
    for event in events:
        if step := _step_of(event, match, table.version):
            # A timeout gives one event for each player that it moves for.
            steps.setdefault(step.version, step)
    ended_at = match.clock_started_at
    return Replay(
        match.id,
        match.game.rules,
        match.game.trump,
        players,
        match.deal,
        ended_at,
        is_rated,
        tuple(steps.values()),
        match.last_durak,
        match.origin,
    )


def deck_behind(replay: Replay) -> list[Card]:
    assert replay.deal.seed is not None, "only finished games are kept"
    return shuffled(replay.deal.seed, replay.deal.entropy, replay.rules.deck_size)


def _origin_of(replay: Replay) -> Origin:
    if replay.origin:
        return replay.origin
    seats = [player.seat for player in replay.players]
    return Origin(deal(replay.rules, seats, deck_behind(replay), replay.rules.revision, replay.last_durak))


def origin_at(replay: Replay, frame: int) -> Origin:
    """Gives the origin of a game that goes on from a frame, which must not be the last."""
    origin, steps = _origin_of(replay), replay.steps[1 : frame + 1]
    actions = *origin.actions, *(Action(step.seat, step.move) for step in steps)
    return Origin(origin.position, actions, source=SourceFrame(replay.id, frame))


def positions_of(replay: Replay) -> Iterator[tuple[Game, list[Event]]]:
    """Yields the game after the deal and after each later step, with the events that led there."""
    users = {player.seat: player.user for player in replay.players}
    game, _ = _origin_of(replay).resumed()
    events: Sequence[Event]
    for step in replay.steps:
        if step is replay.steps[0]:
            events = [GameStarted(replay.id)]
        elif step.is_stop:
            events = []
        else:
            game, events = Action(step.seat, step.move).applied_to(game)
            if step.seat is not None and step.move is None:
                events = [SeatLeft(step.seat, users[step.seat], step.leave_reason or LeaveReason.LEFT), *events]
        if step is replay.steps[-1]:
            game = game if game.is_over else play.abandon(game)
            events = [*events, GameEnded(replay.id, replay.players, replay.deal)]
        yield game, [replace(event, version=step.version, at=step.at) for event in events]


def with_users(replay: Replay, users: Mapping[str, User]) -> Replay:
    players = tuple(replace(player, user=users.get(player.user.id, player.user)) for player in replay.players)
    return replace(replay, players=players)


def _step_of(event: Event, match: Match, last_version: int) -> Step | None:
    if match.was_stopped and event.version == last_version:
        return Step(event.version, event.at, is_stop=True)
    match event:
        case GameStarted() | MovePlayed(timed_out=True):
            return Step(event.version, event.at)
        case MovePlayed():
            return Step(event.version, event.at, event.seat, event.move)
        # A leave by someone already out changes nothing, unless it leaves the bots alone.
        case SeatLeft() if match.game.results[event.seat].outcome is Outcome.LEFT or event.version == last_version:
            return Step(event.version, event.at, event.seat, None, event.reason)
    return None


def frame_of(game: Game, events: list[Event]) -> Frame:
    bout = game.bout
    attacker, defender = (None, None) if game.is_over else (bout.attacker, bout.defender)
    hands = [Hand(seat, cards) for seat, cards in game.hands.items()]
    return Frame(events, bout.phase, attacker, defender, hands, bout.pairs, len(game.stock), len(game.discard), game)
