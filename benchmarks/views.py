"""The little that the driver reads of an update. Skipping the rest keeps it cheap."""

from msgspec import Struct


class Card(Struct, gc=False):
    code: str


class Move(Struct, gc=False):
    kind: str
    card: Card | None
    target: Card | None


class Viewer(Struct, rename="camel", gc=False):
    seat: int
    legal_moves: list[Move]


class Player(Struct, rename="camel", gc=False):
    seat: int
    is_awaited: bool


class Game(Struct, gc=False):
    players: list[Player]
    viewer: Viewer | None


class View(Struct, gc=False):
    version: int
    status: str
    game: Game | None

    def next_move(self) -> Move | None:
        """The first legal move, if the game waits for this viewer."""
        if self.game and (viewer := self.game.viewer) and viewer.legal_moves:
            for player in self.game.players:
                if player.is_awaited and player.seat == viewer.seat:
                    return viewer.legal_moves[0]
        return None


class Update(Struct, gc=False):
    table: View
