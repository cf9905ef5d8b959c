"""A game as played at a table: who plays it, how it was shuffled, and its clock."""

from collections.abc import Mapping

from durak_online.domain.common.stored import Stored
from durak_online.domain.game.position import Game
from durak_online.domain.game.shuffle import Deal
from durak_online.domain.people.users import User
from durak_online.domain.tables.events import Player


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
    was_everyone_present: bool = True
    # The seats that stayed on from the last game, and have not yet asked for this one.
    unasked: tuple[int, ...] = ()
    # Where the durak of the table's last game sat at the deal, if there was one and they were still seated.
    last_durak: int | None = None
    # False if, at the deal, these people's accounts or recent games ruled a rating out.
    are_players_rateable: bool = True
    # By seat, once the game is over.
    rating_changes: Mapping[int, float] = {}
    # Whether a moderator ended it.
    was_stopped: bool = False

    @property
    def deadline(self) -> float:
        return self.clock_started_at + self.clock_seconds

    @property
    def deal(self) -> Deal:
        return Deal(self.commitment, self.entropy, self.seed if self.game.is_over else None)

    def seat_of(self, user_id: str | None) -> int | None:
        for seat, user in self.users.items():
            if user.id == user_id:
                return seat
        return None


def players_of(game: Game, users: Mapping[int, User], rating_changes: Mapping[int, float] = {}) -> tuple[Player, ...]:
    awaited, team_of = game.awaited, game.rules.team_of
    players = []
    for seat, hand in game.hands.items():
        result = game.results.get(seat)
        place, outcome = (result.place, result.outcome) if result else (None, None)
        is_awaited, has_passed = seat in awaited, seat in game.bout.passed
        change = rating_changes.get(seat)
        shown = tuple([card for card in game.shown[seat] if card in hand]) if seat in game.shown else ()
        players.append(
            Player(seat, users[seat], len(hand), is_awaited, has_passed, place, outcome, change, team_of(seat), shown)
        )
    return tuple(players)
