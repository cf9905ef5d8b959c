"""The leaderboard, and players' records. Far down the list, places are counted only once a minute."""

import asyncio
import math
from bisect import bisect_left
from collections.abc import Collection, Sequence
from itertools import accumulate
from typing import Final, Protocol

from durak_online.domain.common.pages import Page, read_page
from durak_online.domain.features.ratings.skills import Leader, LeaderKey, PlayerRecord
from durak_online.domain.runtime.clock import Clock

FRESH_RATINGS: Final = 500
_ALL_RATINGS: Final = 1_000_000
KEPT_SECONDS: Final = 60


class LeaderboardStore(Protocol):
    async def player_records(self, user_ids: Collection[str]) -> dict[str, PlayerRecord]:
        """Reads a rating and a record for each id, known or not."""

    async def leaders(self, after: LeaderKey | None, limit: int) -> list[Leader]: ...

    async def listed_ratings(self, user_ids: Collection[str]) -> dict[str, float]:
        """Reads the ratings of those of the users who are on the leaderboard."""

    async def rating_counts(self, limit: int) -> list[tuple[float, int]]:
        """Reads the leaderboard's highest ratings, best first, each with how many users have it."""


class _Ladder:
    def __init__(self, counts: Sequence[tuple[float, int]]) -> None:
        self._negated = [-rating for rating, _ in counts]
        self._places = list(accumulate((users for _, users in counts), initial=1))

    def place_of(self, rating: float) -> int:
        return self._places[bisect_left(self._negated, -rating)]


class Leaderboard:
    def __init__(self, store: LeaderboardStore, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._whole, self._counted_at = _Ladder([]), -math.inf
        self._counting = asyncio.Lock()

    async def page(self, first: int, after: LeaderKey | None) -> Page[Leader, LeaderKey]:
        return await read_page(self._store.leaders, first, after, Leader.key)

    async def player_records(self, user_ids: Collection[str]) -> dict[str, PlayerRecord]:
        return await self._store.player_records(user_ids)

    async def ranks(self, user_ids: Collection[str]) -> dict[str, int]:
        ratings = await self._store.listed_ratings(user_ids)
        counts = await self._store.rating_counts(FRESH_RATINGS) if ratings else []
        top = _Ladder(counts)
        ranks = {user_id: top.place_of(rating) for user_id, rating in ratings.items()}
        if len(counts) == FRESH_RATINGS:
            for user_id, rating in ratings.items():
                if rating < counts[-1][0]:
                    ranks[user_id] = max(ranks[user_id], (await self._whole_ladder()).place_of(rating))
        return ranks

    async def _whole_ladder(self) -> _Ladder:
        async with self._counting:
            if self._clock.elapsed() - self._counted_at > KEPT_SECONDS:
                self._whole = _Ladder(await self._store.rating_counts(_ALL_RATINGS))
                self._counted_at = self._clock.elapsed()
        return self._whole
