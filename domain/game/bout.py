"""One attack with its defence. Everything in a bout is public."""

from enum import StrEnum

from durak_online.domain.common.stored import Stored
from durak_online.domain.game.cards import Card


class Phase(StrEnum):
    OPENING = "OPENING"
    DEFENDING = "DEFENDING"
    ADDING = "ADDING"
    TAKING = "TAKING"
    OVER = "OVER"


class Pair(Stored, frozen=True):
    attack: Card
    defence: Card | None = None


class Bout(Stored, frozen=True):
    number: int
    attacker: int
    defender: int
    adders: tuple[int, ...]
    limit: int
    phase: Phase = Phase.OPENING
    pairs: tuple[Pair, ...] = ()
    passed: tuple[int, ...] = ()
    went_out: tuple[int, ...] = ()
    # Whether an earlier bout of the game ended with its cards discarded.
    follows_discard: bool = False

    @property
    def unbeaten(self) -> list[Card]:
        return [pair.attack for pair in self.pairs if pair.defence is None]

    @property
    def cards(self) -> list[Card]:
        return [pair.attack for pair in self.pairs] + [pair.defence for pair in self.pairs if pair.defence]

    @property
    def is_full(self) -> bool:
        return len(self.pairs) >= self.limit
