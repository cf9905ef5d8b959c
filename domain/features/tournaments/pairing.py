"""When a tournament's free entrants get a table, and who sits with whom."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence, Set
from math import ceil
from operator import attrgetter
from typing import Final

from msgspec import Struct

from durak_online.domain.game.rules import MIN_PLAYERS
from durak_online.domain.tables.points import StandingKey

# How long players may look at their last game's results.
RESULTS_SECONDS: Final = 5
# How long someone waits for a full table, and for rivals other than their last.
FULL_TABLE_SECONDS: Final = 20
NEW_RIVALS_SECONDS: Final = 90

# By user, those whom they block.
Blocks = Mapping[str, Set[str]]


class Candidate(Struct, frozen=True):
    """An entrant who is free."""

    user_id: str
    # It sorts as the standings do.
    rank: StandingKey
    waited: float
    last_table_id: str | None = None
    is_at_results: bool = False


class Pool(Struct, frozen=True):
    """Who is free in a tournament, and what the others are doing."""

    table_size: int
    # Those who have waited longest come first.
    free: Sequence[Candidate]
    # Whether someone who is online and not paused is still playing.
    expects_more: bool
    has_games: bool

    @property
    def ready(self) -> list[Candidate]:
        return [each for each in self.free if not each.is_at_results]

    @property
    def is_due(self) -> bool:
        """Whether it is time to make tables."""
        ready = self.ready
        if len(ready) < MIN_PLAYERS:
            return False
        is_everyone = len(ready) == len(self.free) and not self.expects_more
        return is_everyone or len(ready) >= self.table_size or ready[0].waited >= FULL_TABLE_SECONDS


def tables_for(pool: Pool, blocks: Blocks) -> list[list[Candidate]]:
    """Seats as many of those who are ready as the rules allow."""
    ready = pool.ready
    seating = _Seating(pool.table_size, blocks, expects_new_rivals=pool.has_games or len(ready) < len(pool.free))
    if pool.table_size == MIN_PLAYERS and len(ready) % 2:
        # Someone must be left over, and it should be the last to come.
        seating.make_tables(ready[:-1])
    seating.make_tables(ready)
    seating.seat_the_rest(ready)
    return seating.tables


class _Seating:
    def __init__(self, table_size: int, blocks: Blocks, *, expects_new_rivals: bool) -> None:
        self._size, self._blocks, self._expects_new_rivals = table_size, blocks, expects_new_rivals
        self.tables: list[list[Candidate]] = []
        self._seated: set[str] = set()
        # The last tables of those seated. Whoever remains of one cannot repeat it any more.
        self._split: set[str | None] = {None}

    def make_tables(self, candidates: Sequence[Candidate]) -> None:
        rank = attrgetter("rank")
        by_rank = sorted((each for each in candidates if each.user_id not in self._seated), key=rank)
        for first in candidates:
            if first.user_id in self._seated:
                continue
            # Sizes within one of each other leave nobody over.
            size = ceil(len(by_rank) / ceil(len(by_rank) / self._size))
            place = bisect_left(by_rank, first.rank, key=rank)
            del by_rank[place]
            table = self._table_round(first, size, by_rank, place)
            if len(table) >= MIN_PLAYERS and not self._is_held(table):
                for other in table[1:]:
                    del by_rank[bisect_left(by_rank, other.rank, key=rank)]
                self.tables.append(table)
                self._seated.update(each.user_id for each in table)
                self._split.update(each.last_table_id for each in table)

    def seat_the_rest(self, candidates: Sequence[Candidate]) -> None:
        """Makes room for those whom a block or a repeat has left over."""
        unseated: list[Candidate] = []
        for late in (each for each in candidates if each.user_id not in self._seated):
            if self._take_spare_seat(late) or self._take_partner(late, []):
                continue
            if unseated and self._take_partner(late, unseated[:1]):
                del unseated[0]
            else:
                unseated.append(late)

    def _take_spare_seat(self, late: Candidate) -> bool:
        for table in self.tables:
            if len(table) < self._size and self._fits(late, table):
                table.append(late)
                return True
        return False

    def _take_partner(self, late: Candidate, stand_ins: Sequence[Candidate]) -> bool:
        """Makes a table of two with someone from another table, where `stand_ins` sit instead."""
        for table in (each for each in self.tables if len(each) + len(stand_ins) > MIN_PLAYERS):
            for partner in (each for each in reversed(table) if self._fits(late, [each])):
                rest = [each for each in table if each is not partner]
                if all(self._fits(each, rest) for each in stand_ins):
                    table[:] = *rest, *stand_ins
                    self.tables.append([late, partner])
                    return True
        return False

    def _table_round(self, first: Candidate, size: int, by_rank: list[Candidate], place: int) -> list[Candidate]:
        """Gathers the nearest in rank, and last rivals only if there are too few others."""
        table = [first]
        for takes_rivals in (False, True):
            for other in _outwards(by_rank, place):
                if len(table) == size:
                    return table
                is_rival = other.last_table_id and any(each.last_table_id == other.last_table_id for each in table)
                if (takes_rivals or not is_rival) and self._fits(other, table):
                    table.append(other)
        return table

    def _fits(self, other: Candidate, table: Sequence[Candidate]) -> bool:
        blocks, blocked = self._blocks, self._blocks.get(other.user_id, ())
        return not any(
            each is other or each.user_id in blocked or other.user_id in blocks.get(each.user_id, ()) for each in table
        )

    def _is_held(self, table: Sequence[Candidate]) -> bool:
        last = table[0].last_table_id
        is_repeat = last not in self._split and all(each.last_table_id == last for each in table)
        return is_repeat and self._expects_new_rivals and table[0].waited < NEW_RIVALS_SECONDS


def _outwards(by_rank: Sequence[Candidate], place: int) -> Iterator[Candidate]:
    """Yields those on either side of a place in turn, the nearest first."""
    for distance in range(max(place, len(by_rank) - place)):
        for each in (place - distance - 1, place + distance):
            if 0 <= each < len(by_rank):
                yield by_rank[each]
