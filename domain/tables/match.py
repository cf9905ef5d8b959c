"""A game as played at a table: who plays it, how it was shuffled, and its clock."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Final

from durak_online.domain.accounts.users import User
from durak_online.domain.common.stored import Stored
from durak_online.domain.game.position import Game
from durak_online.domain.game.shuffle import Deal
from durak_online.domain.tables.events import Player
from durak_online.domain.tables.origin import Origin
from durak_online.domain.tables.stakes import Stakes

# A leave before this bout wins little for those who stay.
_FIRST_REAL_BOUT: Final = 5


class PuzzleState(StrEnum):
    UNDER_WAY = "UNDER_WAY"
    SOLVED = "SOLVED"
    FAILED = "FAILED"


class PuzzleTry(Stored, frozen=True):
    puzzle_id: str
    state: PuzzleState = PuzzleState.UNDER_WAY
    was_hinted: bool = False


class Match(Stored, frozen=True):
    id: str
    game: Game
    # By seat. A leaver stays here.
    users: Mapping[int, User]
    seed: str
    commitment: str
    entropy: tuple[str, ...]
    # The table versions at which the game and the bout began, and a card was last beaten.
    started_version: int
    bout_version: int
    beaten_version: int
    # Once the game is over, the clock's start is the time that it ended.
    clock_started_at: float
    clock_seconds: float
    stakes: Stakes = Stakes()
    # Where the durak of the table's last game sat at the deal, if there was one and they were still seated.
    last_durak: int | None = None
    # By seat, once the game is over.
    rating_changes: Mapping[int, float] = {}
    # Whether a moderator ended it.
    was_stopped: bool = False
    # A practice game has this, and no seed, commitment or entropy.
    origin: Origin | None = None
    puzzle_try: PuzzleTry | None = None

    @property
    def deadline(self) -> float:
        return self.clock_started_at + self.clock_seconds

    @property
    def ended_early(self) -> bool:
        # While the stock lasts nobody goes out, so only a leave can have ended it this early.
        return bool(self.game.stock) and self.game.bout.number < _FIRST_REAL_BOUT

    @property
    def deal(self) -> Deal:
        return Deal(self.commitment, self.entropy, self.seed if self.game.is_over and not self.origin else None)

    @property
    def players(self) -> tuple[Player, ...]:
        game, stakes = self.game, self.stakes
        awaited, team_of, is_over = game.awaited, game.rules.team_of, game.is_over
        players = []
        for seat, hand in game.hands.items():
            user, result = self.users[seat], game.results.get(seat)
            place, outcome = (result.place, result.outcome) if result else (None, None)
            turn = seat in awaited, seat in game.bout.passed
            change = self.rating_changes.get(seat)
            shown = tuple([card for card in game.shown[seat] if card in hand]) if seat in game.shown else ()
            is_rated = change is not None if is_over else not (stakes.obstacles or user.id in stakes.exempt)
            players.append(Player(seat, user, len(hand), *turn, place, outcome, change, team_of(seat), shown, is_rated))
        return tuple(players)

    def seat_of(self, user_id: str | None) -> int | None:
        for seat, user in self.users.items():
            if user.id == user_id:
                return seat
        return None
