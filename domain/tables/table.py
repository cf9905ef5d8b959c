"""A table with every secret in it, and a change to one. It is stored: see `persistence/formats.py`."""

from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.accounts.users import MODERATOR_ID, SITE_ID, User
from durak_online.domain.common import refusals
from durak_online.domain.common.stored import Stored
from durak_online.domain.game.events import MovePlayed
from durak_online.domain.game.rules import Rules
from durak_online.domain.tables.events import Event, GameEnded, GameStarted, MessageSent, SeatTaken
from durak_online.domain.tables.invitation import Invitation
from durak_online.domain.tables.match import Match
from durak_online.domain.tables.policy import Group, OthersStart, Policy
from durak_online.domain.tables.stakes import Stakes
from durak_online.domain.tables.timing import HostWait, Moment

TABLE_NAME_LIMIT: Final = 60
UNNAMED_TABLE: Final = "Table"
MISSED_TURNS_TO_BE_AWAY: Final = 2


class TableStatus(StrEnum):
    WAITING = "WAITING"
    PLAYING = "PLAYING"
    FINISHED = "FINISHED"
    CLOSED = "CLOSED"


class Seat(Stored, frozen=True, omit_defaults=True):
    number: int
    user: User
    taken_version: int
    taken_at: float
    entropy: str = ""
    gift_id: str | None = None
    is_ready: bool = False
    # Whether they have said so since the last deal. A change of seats clears only `is_ready`.
    was_ready: bool = False
    is_offline: bool = False
    # When a request of their own last ended their being offline. Other nodes learn of that sighting later.
    returned_at: float = 0.0
    # How often in a row the clock has opened or taken for them.
    missed_turns: int = 0
    # Whether they have said that they are back, in this game, since their last move.
    has_returned: bool = False
    # Whether the site has been told that they are awaited, since they went offline.
    is_called: bool = False

    @property
    def is_away(self) -> bool:
        return self.missed_turns >= MISSED_TURNS_TO_BE_AWAY

    @property
    def is_present(self) -> bool:
        return not (self.is_offline or self.is_away)


class Table(Stored, frozen=True):
    id: str
    version: int
    name: str
    rules: Rules
    policy: Policy
    created_at: float
    # For the next deal.
    seed: str
    # In order.
    seats: tuple[Seat, ...] = ()
    match: Match | None = None
    last_message_number: int = 0
    # The id of whoever typed the name, which goes if they are erased.
    named_by: str | None = None
    host_wait: HostWait | None = None
    # Those whom the host has removed, and until when they may not sit here.
    removed: Mapping[str, float] = {}
    invitation: Invitation | None = None
    # Banned or erased people who wrote here, or typed the name.
    hidden_authors: tuple[str, ...] = ()
    # The numbers of the latest messages that are gone: by the hidden author, or under "" if removed for good.
    removed_messages: Mapping[str, tuple[int, ...]] = {}
    # The `Moment.epoch` in which the seed was drawn.
    epoch: int = 0
    # What the accounts and records of those seated would make of a game that was dealt now.
    stakes: Stakes = Stakes()
    # Where only those seated read the chat: by user, the number of the first message after they first sat down.
    chat_starts: Mapping[str, int] = {}
    # Until when it stays open with nobody seated.
    open_until: float | None = None
    tournament_id: str | None = None
    # The label of the league that its game counts for.
    league: str | None = None

    @property
    def shown_name(self) -> str:
        return UNNAMED_TABLE if self.named_by in self.hidden_authors else self.name

    @property
    def open_invitation(self) -> Invitation | None:
        return self.invitation if self.invitation and not self.invitation.is_over else None

    @property
    def is_closed(self) -> bool:
        return not self.seats and self.open_invitation is None and self.open_until is None

    @property
    def absent_invitees(self) -> list[User]:
        """The invited for whom a free seat is kept."""
        invitation = self.open_invitation
        return [user for user in invitation.party if not self.seat_of(user.id)] if invitation else []

    @property
    def pending_ids(self) -> set[str]:
        """The ids of those whose list of invitations has this one."""
        played = self.invitation.played if self.invitation else ()
        return {user.id for user in self.absent_invitees if user.id not in played}

    @property
    def status(self) -> TableStatus:
        if not self.seats:
            return TableStatus.CLOSED if self.is_closed else TableStatus.WAITING
        if self.match is None:
            return TableStatus.WAITING
        return TableStatus.FINISHED if self.match.game.is_over else TableStatus.PLAYING

    @property
    def live_match(self) -> Match | None:
        return self.match if self.match and not self.match.game.is_over else None

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.user.has_account]

    @property
    def host(self) -> User | None:
        """The longest-seated person, if the table has a host."""
        people = self.people if self.policy.has_host else []
        return min(people, key=lambda seat: seat.taken_version).user if people else None

    @property
    def awaited_ids(self) -> set[str]:
        """The people for whom a clock is running."""
        if (match := self.match) is None:
            return set()
        return {user.id for seat in match.game.awaited if (user := match.users[seat]).has_account}

    @property
    def waits_for_host(self) -> bool:
        """Whether there are strangers here whom a host who has walked off could trap."""
        has_wait = self.policy.others_start is OthersStart.AFTER_A_WAIT
        return has_wait and self.live_match is None and len(self.people) >= 2

    @property
    def running_host_wait(self) -> HostWait | None:
        return self.host_wait if self.host_wait and self.waits_for_host else None

    @property
    def free_seats(self) -> int:
        return self.rules.max_players - len(self.seats)

    @property
    def is_between_games(self) -> bool:
        """Whether no game is in progress, and another may be dealt."""
        return self.live_match is None and not self.is_spent

    @property
    def is_spent(self) -> bool:
        """Whether its only game is over, so that a seat there is worth nothing."""
        return self.policy.has_one_game and self.match is not None and self.match.game.is_over

    @property
    def is_joinable(self) -> bool:
        is_open = not self.invitation.is_over if self.invitation else not self.is_closed
        return is_open and self.free_seats > 0 and self.is_between_games

    def is_in(self, group: Group, user_id: str | None) -> bool:
        if group is Group.ANYONE:
            return True
        if group is Group.INVITED:
            return self.invitation is not None and self.invitation.includes(user_id)
        if group is Group.DEALT_IN:
            return self.match is not None and self.match.seat_of(user_id) is not None
        return self.seat_of(user_id) is not None

    def is_seen_by(self, viewer_id: str | None) -> bool:
        """Whether someone may see the table. Whoever loses the right in mid-game can still finish it."""
        if viewer_id == MODERATOR_ID:
            return self.policy.is_recorded
        return self.is_in(self.policy.seen_by, viewer_id) or viewer_id == SITE_ID or self.seat_of(viewer_id) is not None

    def viewer_for(self, user_id: str | None, is_moderator: bool) -> str | None:
        """Whose view someone gets: their own, or failing that a moderator's."""
        return MODERATOR_ID if is_moderator and not self.is_seen_by(user_id) else user_id

    def first_readable(self, viewer_id: str | None) -> int | None:
        """The number of the first message that someone may read. None if they may not read the chat."""
        if viewer_id == SITE_ID:
            return 1
        return self.chat_starts.get(viewer_id or "", 1) if self.is_in(self.policy.chat_read_by, viewer_id) else None

    def require_seen_by(self, viewer_id: str) -> None:
        """Refuses someone who may not see the table, as if it did not exist."""
        if not self.is_seen_by(viewer_id):
            raise refusals.NO_SUCH_TABLE()

    def require_host(self) -> None:
        """Refuses what only a table with a host allows."""
        if not self.policy.has_host:
            raise refusals.NO_HOST()

    def require_no_game(self) -> None:
        if self.live_match:
            raise refusals.GAME_IN_PROGRESS()

    def require_between_games(self) -> None:
        self.require_no_game()
        if not self.is_between_games:
            raise refusals.ONE_GAME_ONLY()

    def admits(self, user_id: str) -> bool:
        return user_id not in self.removed and self.is_in(self.policy.seats_for, user_id)

    def seat_of(self, user_id: str | None) -> Seat | None:
        for seat in self.seats:
            if seat.user.id == user_id:
                return seat
        return None

    def seat_numbered(self, number: int) -> Seat | None:
        for seat in self.seats:
            if seat.number == number:
                return seat
        return None

    def own_seat(self, user: User) -> Seat:
        """Gives a user's seat, or refuses someone who has none."""
        seat = self.seat_of(user.id)
        if seat is None:
            self.require_seen_by(user.id)
            raise refusals.TABLE_CLOSED() if self.is_closed else refusals.NOT_SEATED()
        return seat

    def is_still_playing(self, seat: Seat) -> bool:
        match = self.live_match
        return match is not None and seat.number not in match.game.results

    def would_forfeit(self, seat: Seat) -> bool:
        return self.policy.is_recorded and self.is_still_playing(seat)

    def with_seat(self, seat: Seat) -> "Table":
        others = [other for other in self.seats if other.number != seat.number]
        return replace(self, seats=tuple(sorted([*others, seat], key=lambda each: each.number)))


class Change(Struct, frozen=True):
    """One step from a table's version to the next. A new table starts from version 0."""

    before: Table
    table: Table
    events: tuple[Event, ...]

    @property
    def is_deal(self) -> bool:
        return bool(self.events) and isinstance(self.events[-1], GameStarted)

    @property
    def is_end(self) -> bool:
        """Whether it ends a game."""
        return bool(self.events) and isinstance(self.events[-1], GameEnded)

    @property
    def is_ordinary(self) -> bool:
        """Whether a game simply goes on, with the same seats and nobody offline, as it does for most moves."""
        seats, match = self.table.seats, self.table.live_match
        # Each move of a puzzle is judged.
        is_same_game = seats is self.before.seats and match is not None and match.puzzle_try is None
        return is_same_game and not any(seat.is_offline for seat in seats)

    @property
    def is_plain_move(self) -> bool:
        """Whether it is a move that changes the game in progress, and nothing else about the table."""
        before, table, events = self.before, self.table, self.events
        is_move = bool(events) and isinstance(events[0], MovePlayed) and not isinstance(events[-1], GameEnded)
        return is_move and table.seats is before.seats and table.created_at == before.created_at


def changed(before: Table, table: Table, events: Iterable[Event], now: float) -> Change:
    version = before.version + 1
    stamped = tuple([replace(event, version=version, at=now) for event in events])
    return Change(before, replace(table, version=version), stamped)


def caught_up_readers(events: Iterable[Event]) -> list[str]:
    """Lists the users whose read marker these events move to the latest message."""
    readers = []
    for event in events:
        if isinstance(event, MessageSent):
            readers.append(event.message.author.id)
        elif isinstance(event, SeatTaken) and event.user.has_account:
            readers.append(event.user.id)
    return readers


# Gives a table's next change, or None to leave it as it is. It may raise a `Refusal`.
Decide = Callable[[Table, Moment], Change | None]
