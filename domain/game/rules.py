"""The rules that a table chooses."""

from enum import StrEnum
from typing import Final

from msgspec import Struct

from durak_online.domain.common import refusals
from durak_online.domain.common.stored import Stored
from durak_online.domain.game.cards import HAND_SIZE, LOWEST_RANKS, Rank

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 6


class Variant(StrEnum):
    CLASSIC = "CLASSIC"
    TRANSFER = "TRANSFER"


class Adders(StrEnum):
    EVERYONE = "EVERYONE"
    NEIGHBOURS = "NEIGHBOURS"


class DeckOption(Struct, frozen=True):
    size: int
    lowest_rank: Rank
    max_players: int


DECK_OPTIONS: Final = {
    size: DeckOption(size, rank, min(MAX_PLAYERS, size // HAND_SIZE)) for size, rank in LOWEST_RANKS.items()
}


def deck_option(size: int) -> DeckOption:
    if size not in DECK_OPTIONS:
        raise refusals.UNKNOWN_DECK_SIZE(size=size)
    return DECK_OPTIONS[size]


class Rules(Stored, frozen=True):
    """The defaults are those of a quick game."""

    variant: Variant = Variant.CLASSIC
    deck_size: int = 36
    max_players: int = 4
    adders: Adders = Adders.EVERYONE
    auto_pass: bool = True

    def __post_init__(self) -> None:
        most = deck_option(self.deck_size).max_players
        if not MIN_PLAYERS <= self.max_players <= most:
            raise refusals.PLAYER_COUNT(size=self.deck_size, most=most, count=self.max_players)
