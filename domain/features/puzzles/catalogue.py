"""The puzzles that the server ships. `python -m benchmarks.puzzles` adds to their file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.game.cards import CARDS, Card
from durak_online.domain.game.position import Game, laid_out
from durak_online.domain.game.rules import Rules, Variant

FILE: Final = Path(__file__).with_name("puzzles.txt")
DIFFICULTIES: Final = range(1, 6)


class Puzzle(Struct, frozen=True):
    id: str
    variant: Variant
    difficulty: int
    trump: Card
    hand: tuple[Card, ...]
    rival_hand: tuple[Card, ...]

    def position(self) -> Game:
        """Gives the game that the puzzle begins as, with the viewer to attack from seat 0."""
        game = laid_out(Rules(self.variant, max_players=2), self.trump, (self.hand, self.rival_hand))
        return replace(game, has_strict_turns=True)

    def line(self) -> str:
        hands = (" ".join(card.code for card in hand) for hand in (self.hand, self.rival_hand))
        return " | ".join((self.id, self.variant, str(self.difficulty), self.trump.code, *hands))


def read_puzzles(file: Path) -> dict[str, Puzzle]:
    lines = file.read_text(encoding="utf-8").splitlines()
    return {puzzle.id: puzzle for puzzle in (_read_line(line) for line in lines if not line.startswith("#"))}


def _read_line(line: str) -> Puzzle:
    name, variant, difficulty, trump, *hands = line.split(" | ")
    hand, rival_hand = (tuple(CARDS[code] for code in hand.split()) for hand in hands)
    return Puzzle(name, Variant(variant), int(difficulty), CARDS[trump], hand, rival_hand)


PUZZLES: Final[Mapping[str, Puzzle]] = read_puzzles(FILE)
