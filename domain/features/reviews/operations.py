"""Works out each review once, in the background. Those under way on a node take turns, a decision at a time.

The node at work holds a claim in the store, which it renews with its progress. So any node can answer, and if the
one at work dies, the next that is asked starts again.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from typing import Final, Protocol

from msgspec import Struct

from durak_online.domain.accounts.users import User
from durak_online.domain.bots.thinker import Thinker
from durak_online.domain.common.waits import is_too_far_ahead
from durak_online.domain.features.reviews.decisions import Decision, decision_at, own_choices, seat_to_review
from durak_online.domain.features.reviews.review import Review, explained
from durak_online.domain.runtime.ports import Conflict
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.tables.replays import Replay

CLAIM_SECONDS: Final = 20
RENEWAL_SECONDS: Final = 0.5
# Anyone after these gets a place by asking again later.
MOST_UNDER_WAY: Final = 50
MOST_FROM_AN_ADDRESS: Final = 5

Turn = Callable[[], AbstractAsyncContextManager[None]]


class StoredReview(Struct, frozen=True):
    review: Review
    renewed_at: float


class ReviewStore(Protocol):
    async def review(self, user_id: str, game_id: str) -> StoredReview | None: ...

    async def claim_review(self, user_id: str, game_id: str, now: float, renewed_before: float | None) -> None:
        """Takes over a review last renewed at `renewed_before`, or with None starts one.

        Raises `Conflict` if another node has claimed it since, or the user is erased.
        """

    async def note_progress(self, user_id: str, game_id: str, now: float, progress: float) -> None:
        """Saves a review's progress. Raises `Conflict` if the review is finished or deleted."""

    async def finish_review(self, user_id: str, game_id: str, decisions: Sequence[Decision]) -> None:
        """Saves a review's decisions. Raises `Conflict` if the review is finished or deleted."""


class Reviews:
    def __init__(self, store: ReviewStore, runtime: Runtime, thinker: Thinker) -> None:
        self._store, self._clock, self._thinker, self._chores = store, runtime.clock, thinker, runtime.tasks
        # Those whose review is under way here, and the address that each asked from. Nobody has two.
        self._user_ids: dict[str, str] = {}

    async def of(self, user: User, address: str, replay: Replay, admit: Callable[[], object], turn: Turn) -> Review:
        """Gives the review as far as it has got, and starts the work if nobody has.

        `admit` may refuse that start by raising. Each decision is judged in a `turn`.
        """
        seat = seat_to_review(replay, user.id)
        stored = await self._store.review(user.id, replay.id)
        if stored and self._needs_nobody(stored):
            return explained(stored.review, replay, seat)
        if user.id not in self._user_ids and self._has_room_for(address):
            admit()
            self._user_ids[user.id] = address
            self._chores.start_chore(partial(self._take_over, user.id, replay, seat, stored, turn))
        return stored.review if stored else Review(0)

    def _has_room_for(self, address: str) -> bool:
        addresses = list(self._user_ids.values())
        return len(addresses) < MOST_UNDER_WAY and addresses.count(address) < MOST_FROM_AN_ADDRESS

    def _needs_nobody(self, stored: StoredReview) -> bool:
        now, claimed_until = self._clock.now(), stored.renewed_at + CLAIM_SECONDS
        is_claimed = now < claimed_until and not is_too_far_ahead(claimed_until, CLAIM_SECONDS, now)
        return is_claimed or stored.review.progress == 1

    async def _take_over(
        self, user_id: str, replay: Replay, seat: int, stored: StoredReview | None, turn: Turn
    ) -> None:
        try:
            with suppress(Conflict):
                before = stored.renewed_at if stored else None
                await self._store.claim_review(user_id, replay.id, self._clock.now(), before)
                await self._work_out(user_id, replay, seat, turn)
        finally:
            del self._user_ids[user_id]

    async def _work_out(self, user_id: str, replay: Replay, seat: int, turn: Turn) -> None:
        decisions, renewed_at = [], self._clock.elapsed()
        for frame, choice in enumerate(own_choices(replay, seat)):
            if choice:
                sight, played = choice
                async with turn():
                    found = await self._thinker.judge(sight)
                if decision := decision_at(frame, sight, played, found):
                    decisions.append(decision)
            if self._clock.elapsed() - renewed_at > RENEWAL_SECONDS:
                await self._store.note_progress(user_id, replay.id, self._clock.now(), frame / len(replay.steps))
                renewed_at = self._clock.elapsed()
            await asyncio.sleep(0)
        await self._store.finish_review(user_id, replay.id, decisions)
