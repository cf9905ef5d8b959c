"""What viewers may see of a table: a view, or a card in a list. Both copy allowed fields, and nothing else leaves."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.accounts.names import labels_for
from durak_online.domain.accounts.users import MODERATOR_ID, SITE_ID, User
from durak_online.domain.common.ids import Id
from durak_online.domain.common.stored import Stored
from durak_online.domain.game.bout import Pair, Phase
from durak_online.domain.game.cards import Card
from durak_online.domain.game.legality import RoundButton, legal_moves, round_button
from durak_online.domain.game.moves import Move
from durak_online.domain.game.position import Game
from durak_online.domain.game.rules import Rules
from durak_online.domain.game.shuffle import Deal, commitment_to
from durak_online.domain.tables.dealer import rating_obstacles
from durak_online.domain.tables.events import Event, Player
from durak_online.domain.tables.invitation import Invitation
from durak_online.domain.tables.match import Match, PuzzleTry
from durak_online.domain.tables.messages import readable_events
from durak_online.domain.tables.origin import SourceFrame
from durak_online.domain.tables.policy import Group
from durak_online.domain.tables.presence import may_come_back
from durak_online.domain.tables.replays import Hand
from durak_online.domain.tables.seating import may_start
from durak_online.domain.tables.stakes import UnratedReason
from durak_online.domain.tables.table import Seat, Table, TableStatus
from durak_online.domain.tables.unread import messages_behind, unread_count


class PlayerView(Struct, frozen=True):
    seat: int
    hand: tuple[Card, ...]
    legal_moves: Sequence[Move]
    button: RoundButton | None


class GameView(Struct, frozen=True):
    id: str
    version: int
    bout: int
    phase: Phase
    trump: Card
    stock_count: int
    discard_count: int
    players: tuple[Player, ...]
    attacker_seat: int | None
    defender_seat: int | None
    deadline: float | None
    clock_seconds: float | None
    attack_limit: int
    pairs: tuple[Pair, ...]
    deal: Deal
    is_rated: bool
    viewer: PlayerView | None = None


class SeatView(Struct, frozen=True):
    number: int
    user: User
    label: str
    gift_id: str | None
    is_online: bool
    is_away: bool
    is_ready: bool


class PracticeView(Struct, frozen=True):
    source: SourceFrame | None
    puzzle_try: PuzzleTry | None
    open_hands: Sequence[Hand] = ()


class TableView(Struct, frozen=True):
    id: str
    version: int
    name: str
    status: TableStatus
    is_private: bool
    rules: Rules
    host: User | None
    seats: tuple[SeatView, ...]
    free_seats: int
    game: GameView | None
    next_deal_commitment: str
    anyone_can_start_at: float | None
    invitation: Invitation | None
    absent_invitees: Sequence[User]
    is_watchable: bool
    last_message_number: int
    viewer_last_read_number: int
    unrated_reason: UnratedReason | None
    practice: PracticeView | None
    has_host: bool
    tournament_id: str | None
    # The number of the first message that the viewer may read. None if they may not read the chat.
    first_readable: int | None = 1
    viewer_unread_count: int = 0
    viewer_seat: int | None = None
    viewer_can_join: bool = False
    viewer_can_start: bool = False
    viewer_can_return: bool = False
    viewer_can_chat: bool = False

    @property
    def viewer_can_read_chat(self) -> bool:
        return self.first_readable is not None


class TableUpdate(Struct, frozen=True):
    table: TableView
    events: Sequence[Event]
    events_skipped: bool
    server_time: float


class _Standpoint(NamedTuple):
    """All that a view may depend on besides the table. It is never an id, so it is the same for many spectators."""

    seat: int | None = None
    # Their seat in the table's game, which they may since have left.
    dealt_in: int | None = None
    can_join: bool = False
    messages_behind: int = 0
    first_readable: int | None = 1


# Someone with no part in the table who may read all its chat. Every other view is made from theirs.
_ONLOOKER: Final = _Standpoint()


class Views:
    """The views of one version of a table.

    A view is built from the table and a standpoint alone, and kept under that same standpoint. So two viewers
    share one only where nothing could have told them apart.
    """

    __slots__ = ("_anonymous", "_built", "table")

    def __init__(self, table: Table) -> None:
        self.table = table
        self._built = {_ONLOOKER: _public_view(table)}
        # For a crowd of spectators with no token, even finding the standpoint would be a tenth of the work.
        self._anonymous: TableView | None = None

    def seen_by(
        self, viewer_id: str | None, read_marker: int | None = None, is_barred: bool = False
    ) -> TableView | None:
        """Gives a viewer's view, or None if they have none. `is_barred` says that they may not sit down."""
        if viewer_id is None and self._anonymous:
            return self._anonymous
        if not self.table.is_seen_by(viewer_id):
            return None
        standpoint = _standpoint_of(self.table, viewer_id, read_marker, is_barred)
        view = self._built.get(standpoint)
        if view is None:
            view = self._built[standpoint] = _view_from(standpoint, self.table, self._built[_ONLOOKER])
        if viewer_id is None:
            self._anonymous = view
        return view


class Updates:
    """One version with the events that led to it, or None if some are left out. One view makes one update."""

    __slots__ = ("_built", "_events", "_now", "views")

    def __init__(self, views: Views, events: Sequence[Event] | None, now: float) -> None:
        self.views, self._events, self._now = views, events, now
        # By the identity of the view, which `views` keeps alive.
        self._built: dict[int, TableUpdate] = {}

    def with_view(self, view: TableView) -> TableUpdate:
        """Gives the update for whoever was given that one of `views`."""
        update = self._built.get(id(view))
        if update is None:
            events = readable_events(self._events or (), view.first_readable)
            update = self._built[id(view)] = TableUpdate(view, events, self._events is None, self._now)
        return update


def _standpoint_of(table: Table, viewer_id: str | None, read_marker: int | None, is_barred: bool) -> _Standpoint:
    if viewer_id is None or viewer_id in (SITE_ID, MODERATOR_ID):
        return _Standpoint(first_readable=table.first_readable(viewer_id))
    seat = table.seat_of(viewer_id)
    return _Standpoint(
        seat.number if seat else None,
        table.match.seat_of(viewer_id) if table.match else None,
        seat is None and not is_barred and table.is_joinable and table.admits(viewer_id),
        0 if read_marker is None else messages_behind(table, viewer_id, read_marker),
        table.first_readable(viewer_id),
    )


def _view_from(standpoint: _Standpoint, table: Table, public: TableView) -> TableView:
    number, dealt_in, can_join, behind, first_readable = standpoint
    seat = None if number is None else table.seat_numbered(number)
    game, match, practice, can_start = public.game, table.match, public.practice, False
    if match and game and dealt_in is not None:
        game = replace(game, viewer=_player_view(match.game, dealt_in))
        practice = practice and replace(practice, open_hands=_open_hands(match, dealt_in))
    if match and public.status is TableStatus.PLAYING:
        reason = match.stakes.unrated_reason(None if dealt_in is None else match.users[dealt_in].id)
    elif seat:
        can_start = may_start(table, seat)
        reason = _reason_before_deal(table, seat, can_start)
    else:
        reason = public.unrated_reason
    last_message_number = 0 if first_readable is None else table.last_message_number
    return replace(
        public,
        game=game,
        practice=practice,
        unrated_reason=reason,
        first_readable=first_readable,
        last_message_number=last_message_number,
        viewer_seat=number,
        viewer_can_join=can_join,
        viewer_can_start=can_start,
        viewer_can_return=seat is not None and may_come_back(table, seat),
        viewer_can_chat=seat is not None and first_readable is not None,
        viewer_unread_count=behind and unread_count(table, behind),
        viewer_last_read_number=last_message_number - behind,
    )


def _reason_before_deal(table: Table, seat: Seat | None, can_start: bool) -> UnratedReason | None:
    """Says why the next game would be unrated, if the viewer started it or, if they cannot, the host."""
    starter = table.seat_of(table.host.id) if table.host else None
    if seat and can_start:
        starter, table = seat, table.with_seat(replace(seat, missed_turns=0))
    stakes = table.stakes.with_obstacles(*rating_obstacles(table, starter.number if starter else None))
    return stakes.unrated_reason(seat.user.id if seat else None)


def _public_view(table: Table) -> TableView:
    match = table.live_match
    return TableView(
        id=table.id,
        version=table.version,
        name=table.shown_name,
        status=table.status,
        is_private=not table.policy.is_listed,
        rules=table.rules,
        host=table.host,
        seats=_seat_views(table.seats),
        free_seats=table.free_seats,
        game=_game_view(table.match, table.version, table.policy.has_clock) if table.match else None,
        next_deal_commitment=commitment_to(table.seed),
        anyone_can_start_at=wait.ends_at if (wait := table.running_host_wait) else None,
        invitation=table.invitation,
        absent_invitees=table.absent_invitees,
        has_host=table.policy.has_host,
        tournament_id=table.tournament_id,
        is_watchable=table.policy.seen_by is Group.ANYONE,
        last_message_number=table.last_message_number,
        viewer_last_read_number=table.last_message_number,
        unrated_reason=match.stakes.unrated_reason(None) if match else _reason_before_deal(table, None, False),
        practice=PracticeView(table.match.origin.source, table.match.puzzle_try)
        if table.match and table.match.origin
        else None,
    )


@lru_cache(maxsize=10_000)
def _seat_views(seats: tuple[Seat, ...]) -> tuple[SeatView, ...]:
    """Builds the seats' views. They are cached, since a move changes no seat."""
    earliest_first = sorted(seats, key=lambda seat: seat.taken_version)
    labels = dict(zip(earliest_first, labels_for(*[seat.user.name for seat in earliest_first]), strict=True))
    return tuple(
        SeatView(
            number=seat.number,
            user=seat.user,
            label=labels[seat],
            gift_id=seat.gift_id,
            is_online=not seat.is_offline,
            is_away=seat.is_away,
            is_ready=seat.is_ready,
        )
        for seat in seats
    )


def _game_view(match: Match, version: int, has_clock: bool) -> GameView:
    game, bout = match.game, match.game.bout
    over = game.is_over
    return GameView(
        id=match.id,
        version=version,
        bout=bout.number,
        phase=bout.phase,
        trump=game.trump,
        stock_count=len(game.stock),
        discard_count=len(game.discard),
        players=match.players,
        attacker_seat=None if over else bout.attacker,
        defender_seat=None if over else bout.defender,
        deadline=match.deadline if has_clock and not over else None,
        clock_seconds=match.clock_seconds if has_clock and not over else None,
        attack_limit=bout.limit,
        pairs=bout.pairs,
        deal=match.deal,
        is_rated=not match.stakes.obstacles,
    )


def _open_hands(match: Match, own_seat: int) -> list[Hand]:
    others = [Hand(seat, cards) for seat, cards in match.game.hands.items() if seat != own_seat]
    return [hand for hand in others if match.puzzle_try or match.users[hand.seat].is_puppet]


def _player_view(game: Game, seat: int) -> PlayerView:
    moves = legal_moves(game, seat)
    return PlayerView(seat, game.hands[seat], moves, round_button(game, seat, moves))


# Cannot be joined, created at, id: so joinable tables come first, and then the oldest.
LobbyKey = tuple[bool, float, Id]


class TableSummary(Stored, frozen=True):
    id: str
    name: str
    status: TableStatus
    rules: Rules
    host: User | None
    seated: tuple[User, ...]
    free_seats: int
    is_joinable: bool
    next_deal_commitment: str
    created_at: float
    # For quick game alone. Only a table that can be joined is ever deserted.
    is_deserted: bool = False
    removed_ids: tuple[str, ...] = ()
    invitation: Invitation | None = None
    is_for_bots: bool = False
    has_host: bool = True

    def key(self) -> LobbyKey:
        return not self.is_joinable, self.created_at, self.id


def summary_of(table: Table) -> TableSummary:
    """A table's card, for a list of tables. It is the same for everyone who may see the table."""
    return TableSummary(
        id=table.id,
        name=table.shown_name,
        status=table.status,
        rules=table.rules,
        host=table.host,
        seated=tuple(seat.user for seat in table.seats),
        free_seats=table.free_seats,
        is_joinable=table.is_joinable,
        next_deal_commitment=commitment_to(table.seed),
        created_at=table.created_at,
        is_deserted=table.is_joinable and not any(seat.is_present for seat in table.people),
        removed_ids=tuple(table.removed),
        is_for_bots=table.policy.is_for_bots,
        has_host=table.policy.has_host,
        invitation=table.invitation,
    )
