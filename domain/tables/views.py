"""What one viewer may see of a table. This is the only way out for a table, and it copies allowed fields."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.catalogues.gifts import GIFTS, Gift
from durak_online.domain.game.bout import Pair, Phase
from durak_online.domain.game.cards import Card
from durak_online.domain.game.legality import RoundButton, legal_moves, round_button
from durak_online.domain.game.moves import Move
from durak_online.domain.game.position import Game
from durak_online.domain.game.rules import Rules
from durak_online.domain.game.shuffle import Deal, commitment_to
from durak_online.domain.people.names import labels_for
from durak_online.domain.people.users import User
from durak_online.domain.tables.events import Event, Player
from durak_online.domain.tables.invitation import Invitation
from durak_online.domain.tables.match import Match, players_of
from durak_online.domain.tables.seating import may_start
from durak_online.domain.tables.table import Seat, Table, TableStatus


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
    latest_gift: Gift | None
    is_online: bool
    is_away: bool
    is_ready: bool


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
    last_message_number: int
    viewer_last_read_number: int
    viewer_unread_count: int = 0
    viewer_seat: int | None = None
    viewer_can_join: bool = False
    viewer_can_start: bool = False
    viewer_can_chat: bool = False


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
    unread_count: int = 0


_STRANGER: Final = _Standpoint()


class Views:
    """The views of one version of a table.

    A view is built from the table and a standpoint alone, and kept under that same standpoint. So two viewers
    share one only where nothing could have told them apart.
    """

    __slots__ = ("_built", "table")

    def __init__(self, table: Table) -> None:
        self.table = table
        self._built = {_STRANGER: _public_view(table)}

    def seen_by(self, viewer_id: str | None, read_marker: int | None = None) -> TableView:
        standpoint = _standpoint_of(self.table, viewer_id, read_marker) if viewer_id else _STRANGER
        view = self._built.get(standpoint)
        if view is None:
            view = self._built[standpoint] = _view_from(standpoint, self.table, self._built[_STRANGER])
        return view


class Updates:
    """One version with the events that led to it, or None if some are left out. One view makes one update."""

    __slots__ = ("_built", "_events", "_now", "views")

    def __init__(self, views: Views, events: Sequence[Event] | None, now: float) -> None:
        self.views, self._events, self._now = views, events, now
        # By the identity of the view, which `views` keeps alive.
        self._built: dict[int, TableUpdate] = {}

    def seen_by(self, viewer_id: str | None, read_marker: int | None = None) -> TableUpdate:
        view = self.views.seen_by(viewer_id, read_marker)
        update = self._built.get(id(view))
        if update is None:
            update = self._built[id(view)] = TableUpdate(view, self._events or (), self._events is None, self._now)
        return update


def unread_count(table: Table, read_marker: int | None) -> int:
    return 0 if read_marker is None else max(0, table.last_message_number - read_marker)


def _standpoint_of(table: Table, viewer_id: str, read_marker: int | None) -> _Standpoint:
    seat = table.seat_of(viewer_id)
    return _Standpoint(
        seat.number if seat else None,
        table.match.seat_of(viewer_id) if table.match else None,
        seat is None and table.is_joinable and table.admits(viewer_id),
        unread_count(table, read_marker),
    )


def _view_from(standpoint: _Standpoint, table: Table, public: TableView) -> TableView:
    seat, dealt_in, can_join, unread = standpoint
    game = public.game
    if table.match and game and dealt_in is not None:
        game = replace(game, viewer=_player_view(table.match.game, dealt_in))
    return replace(
        public,
        game=game,
        viewer_seat=seat,
        viewer_can_join=can_join,
        viewer_can_start=seat is not None and may_start(table, seat),
        viewer_can_chat=seat is not None,
        viewer_unread_count=unread,
        viewer_last_read_number=table.last_message_number - unread,
    )


def _public_view(table: Table) -> TableView:
    return TableView(
        id=table.id,
        version=table.version,
        name=table.shown_name,
        status=table.status,
        is_private=table.is_private,
        rules=table.rules,
        host=table.host,
        seats=_seat_views(table.seats),
        free_seats=table.free_seats,
        game=_game_view(table.match, table.version, table.may_be_rated) if table.match else None,
        next_deal_commitment=commitment_to(table.seed),
        anyone_can_start_at=wait.ends_at if (wait := table.running_host_wait) else None,
        invitation=table.invitation,
        last_message_number=table.last_message_number,
        viewer_last_read_number=table.last_message_number,
    )


@lru_cache(maxsize=10_000)
def _seat_views(seats: tuple[Seat, ...]) -> tuple[SeatView, ...]:
    """Cached, since a move changes no seat."""
    earliest_first = sorted(seats, key=lambda seat: seat.taken_version)
    labels = dict(zip(earliest_first, labels_for(*[seat.user.name for seat in earliest_first]), strict=True))
    return tuple(
        SeatView(
            number=seat.number,
            user=seat.user,
            label=labels[seat],
            latest_gift=GIFTS.get(seat.gift_id or ""),
            is_online=not seat.is_offline,
            is_away=seat.is_away,
            is_ready=seat.is_ready,
        )
        for seat in seats
    )


def _game_view(match: Match, version: int, is_rated: bool) -> GameView:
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
        players=players_of(game, match.users, match.rating_changes),
        attacker_seat=None if over else bout.attacker,
        defender_seat=None if over else bout.defender,
        deadline=None if over else match.deadline,
        clock_seconds=None if over else match.clock_seconds,
        attack_limit=bout.limit,
        pairs=bout.pairs,
        deal=match.deal,
        is_rated=is_rated,
    )


def _player_view(game: Game, seat: int) -> PlayerView:
    moves = legal_moves(game, seat)
    return PlayerView(seat, game.hands[seat], moves, round_button(game, seat, moves))
