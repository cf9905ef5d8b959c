"""Where a practice game comes from, in place of a deal."""

from durak_online.domain.common.stored import Stored
from durak_online.domain.game import play
from durak_online.domain.game.events import CardEvent
from durak_online.domain.game.moves import Move
from durak_online.domain.game.position import Game


class Action(Stored, frozen=True, array_like=True, omit_defaults=True):
    """A move or a leave by `seat`, or with no seat a timeout."""

    seat: int | None = None
    move: Move | None = None

    def applied_to(self, game: Game) -> play.Played:
        if self.seat is None:
            return play.time_out(game)
        return play.play(game, self.seat, self.move) if self.move else play.leave(game, self.seat)


class SourceFrame(Stored, frozen=True):
    game_id: str
    frame: int


class Origin(Stored, frozen=True, omit_defaults=True):
    """A position at the start of a bout, and what was played from it before the table took over."""

    position: Game
    actions: tuple[Action, ...] = ()
    # Whether it was written by the table's person, who may then run its clock out.
    is_own: bool = False
    # The frame that it goes on from, if it does.
    source: SourceFrame | None = None

    def resumed(self) -> tuple[Game, tuple[CardEvent, ...]]:
        """Gives the game as the table takes it over, and the public events that led there."""
        game, history = self.position, list[CardEvent]()
        for action in self.actions:
            game, events = action.applied_to(game)
            history += events
        return game, tuple(history)


def known_beforehand(origin: Origin | None) -> tuple[Game | None, tuple[CardEvent, ...]]:
    """Gives the `start` for `sight_of`, and the events that come before the table's own in its `history`."""
    return (origin.position, origin.resumed()[1]) if origin else (None, ())
