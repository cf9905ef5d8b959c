"""Every rule that varies: by what a table chooses, and by the revision that a game was dealt under.

The engine and the bots ask `Rules`, and never look at the choices themselves.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import Final

from msgspec import Struct

from durak_online.domain.common import refusals
from durak_online.domain.common.refusals import Reason
from durak_online.domain.common.stored import Stored
from durak_online.domain.game.bout import Phase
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


class Revision(Struct, frozen=True):
    """What no table chooses."""

    most_attack_cards: int
    # A game is drawn after this many fruitless bouts in a row, and abandoned after this many timeouts in a row.
    stalemate_bouts: int
    abandon_timeouts: int
    last_bout: int | None


# Stored games are played and replayed by these. So never edit one: add the next.
REVISIONS: Final = {
    1: Revision(most_attack_cards=6, stalemate_bouts=50, abandon_timeouts=12, last_bout=None),
    2: Revision(most_attack_cards=6, stalemate_bouts=50, abandon_timeouts=12, last_bout=300),
}


class Rules(Stored, frozen=True):
    """The defaults are those of a quick game.

    A `circle` is the seats still in the game, round the table from the one that attacks.
    """

    variant: Variant = Variant.CLASSIC
    deck_size: int = 36
    max_players: int = 4
    adders: Adders = Adders.EVERYONE
    auto_pass: bool = True
    five_before_discard: bool = False
    # The deal sets it, so it means nothing in a table's own rules. Games stored without it were dealt under the first.
    revision: int = 1

    def __post_init__(self) -> None:
        if self.revision not in REVISIONS:
            raise ValueError(f"Revision {self.revision} of the rules is from a later release.")
        most = deck_option(self.deck_size).max_players
        if not MIN_PLAYERS <= self.max_players <= most:
            raise refusals.PLAYER_COUNT(size=self.deck_size, most=most, count=self.max_players)

    def defender_in(self, circle: Sequence[int]) -> int | None:
        """Whom the circle's first seat attacks, or transfers to."""
        return circle[1] if len(circle) > 1 else None

    def adders_in(self, circle: list[int]) -> list[int]:
        """The attacker first, and then round the table."""
        return circle[:1] + (circle[2:3] if self.adders is Adders.NEIGHBOURS else circle[2:])

    def attack_limit(self, defender_cards: int, follows_discard: bool) -> int:
        """`follows_discard` says whether any earlier bout of the game ended with its cards discarded."""
        most = REVISIONS[self.revision].most_attack_cards
        if self.five_before_discard and not follows_discard:
            most -= 1
        return defender_cards if defender_cards < most else most

    @property
    def has_transfers(self) -> bool:
        return self.variant is Variant.TRANSFER

    def transfer_obstacle(self, any_beaten: bool, attack_cards: int, receiver_cards: int | None) -> Reason | None:
        """Why an attack cannot be passed on. `receiver_cards` is None if nobody is left to receive it."""
        if not self.has_transfers:
            return refusals.NO_TRANSFERS
        if any_beaten:
            return refusals.TRANSFER_TOO_LATE
        if receiver_cards is None:
            return refusals.NOBODY_TO_TRANSFER_TO
        return refusals.NEXT_TOO_SHORT if receiver_cards <= attack_cards else None

    def clock_seconds(self, phase: Phase, move_seconds: float, add_seconds: float) -> float:
        """From the lengths that the server is set to."""
        return add_seconds if phase in (Phase.ADDING, Phase.TAKING) else move_seconds

    @property
    def stalemate_bouts(self) -> int:
        return REVISIONS[self.revision].stalemate_bouts

    def is_stalemate(self, ended_bout: int, fruitless_bouts: int) -> bool:
        last_bout = REVISIONS[self.revision].last_bout
        return fruitless_bouts >= self.stalemate_bouts or (last_bout is not None and ended_bout >= last_bout)

    def is_abandoned(self, timeouts_in_a_row: int) -> bool:
        return timeouts_in_a_row >= REVISIONS[self.revision].abandon_timeouts
