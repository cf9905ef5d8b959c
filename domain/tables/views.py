"""What one viewer may see of a table. This is the only way out for a table, and it copies allowed fields."""

from collections.abc import Sequence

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
from durak_online.domain.people.users import User
from durak_online.domain.tables.events import Event, Player
from durak_online.domain.tables.match import Match, players_of
from durak_online.domain.tables.seating import can_start
from durak_online.domain.tables.table import Table, TableStatus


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
    viewer: PlayerView | None = None


class SeatView(Struct, frozen=True):
    number: int
    user: User
    latest_gift: Gift | None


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


class Views:
    """The views of one version of a table. The public part is built once."""

    __slots__ = ("_public", "_table")

    def __init__(self, table: Table) -> None:
        self._table = table
        self._public = _public_view(table)

    def seen_by(self, viewer_id: str | None, read_marker: int | None = None) -> TableView:
        """Viewers with nothing of their own at the table get the very same object."""
        table, view = self._table, self._public
        if viewer_id is None:
            return view
        if read_marker is not None and (unread := table.last_message_number - read_marker) > 0:
            view = replace(view, viewer_last_read_number=read_marker, viewer_unread_count=unread)
        if seat := table.seat_of(viewer_id):
            starts = seat.user == view.host and can_start(table)
            view = replace(view, viewer_seat=seat.number, viewer_can_chat=True, viewer_can_start=starts)
        elif table.is_joinable:
            view = replace(view, viewer_can_join=True)
        if table.match and view.game and (dealt_in := table.match.seat_of(viewer_id)) is not None:
            view = replace(view, game=replace(view.game, viewer=_player_view(table.match.game, dealt_in)))
        return view


def _public_view(table: Table) -> TableView:
    return TableView(
        id=table.id,
        version=table.version,
        name=table.name,
        status=table.status,
        is_private=table.is_private,
        rules=table.rules,
        host=table.host,
        seats=tuple([SeatView(seat.number, seat.user, GIFTS.get(seat.gift_id or "")) for seat in table.seats]),
        free_seats=table.free_seats,
        game=_game_view(table.match, table.version) if table.match else None,
        next_deal_commitment=commitment_to(table.seed),
        last_message_number=table.last_message_number,
        viewer_last_read_number=table.last_message_number,
    )


def _game_view(match: Match, version: int) -> GameView:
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
        players=players_of(game, match.users),
        attacker_seat=None if over else bout.attacker,
        defender_seat=None if over else bout.defender,
        deadline=None if over else match.deadline,
        clock_seconds=None if over else match.clock_seconds,
        attack_limit=bout.limit,
        pairs=bout.pairs,
        deal=match.deal,
    )


def _player_view(game: Game, seat: int) -> PlayerView:
    moves = legal_moves(game, seat)
    return PlayerView(seat, game.hands[seat], moves, round_button(game, seat, moves))
