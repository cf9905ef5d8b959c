"""The puzzles that the server ships. `python -m benchmarks.puzzles` adds to their file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Final

from msgspec import Struct

from durak_online.domain.game.cards import CARDS, Card, cheapest_first, deck_of
from durak_online.domain.game.position import Game, open_bout
from durak_online.domain.game.rules import REVISIONS, Rules, Variant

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
        rules = Rules(self.variant, max_players=2, revision=max(REVISIONS))
        hands = {seat: cheapest_first(hand, self.trump.suit) for seat, hand in enumerate((self.hand, self.rival_hand))}
        discard = tuple(card for card in deck_of(rules.deck_size) if card not in self.hand + self.rival_hand)
        bout = open_bout(1, [0, 1], hands, rules, follows_discard=True)
        return Game(rules, self.trump, hands, (), bout, discard, has_strict_turns=True)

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
