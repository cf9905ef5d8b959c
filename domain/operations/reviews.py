"""Works out each review once, in the background, and one at a time on a node.

The node at work holds a claim in the store, which it renews with its progress. So any node can answer, and if the
one at work dies, the next that is asked starts again.
"""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Final, Protocol

from msgspec import Struct

from durak_online.domain.operations.ports import Clock, Conflict, Thinker
from durak_online.domain.operations.tasks import Tasks
from durak_online.domain.people.users import User
from durak_online.domain.records.replays import Replay
from durak_online.domain.records.reviews import Decision, Review, decision_at, own_choices, seat_to_review

CLAIM_SECONDS: Final = 20
_RENEWAL_SECONDS: Final = 0.5
# Anyone after these gets a place by asking again later.
_MOST_WAITING: Final = 50


class StoredReview(Struct, frozen=True):
    review: Review
    renewed_at: float


class ReviewStore(Protocol):
    async def review(self, user_id: str, game_id: str) -> StoredReview | None: ...

    async def claim_review(self, user_id: str, game_id: str, now: float, renewed_before: float | None) -> None:
        """A `Conflict` if its claim is no longer that one, or the user is erased. None stands for no review yet."""

    async def note_progress(self, user_id: str, game_id: str, now: float, progress: float) -> None:
        """A `Conflict` if it is finished or gone, as is the next."""

    async def finish_review(self, user_id: str, game_id: str, decisions: Sequence[Decision]) -> None: ...


class Reviews:
    def __init__(self, store: ReviewStore, clock: Clock, thinker: Thinker, chores: Tasks) -> None:
        self._store, self._clock, self._thinker, self._chores = store, clock, thinker, chores
        self._turn = asyncio.Lock()
        # Those whose review is waiting or under way here. Nobody has two.
        self._user_ids: set[str] = set()

    async def of(self, user: User, replay: Replay, admit: Callable[[], object]) -> Review:
        """Answers at once. `admit` may refuse the start of the work by raising."""
        seat = seat_to_review(replay, user.id)
        stored = await self._store.review(user.id, replay.id)
        if stored and self._needs_nobody(stored):
            return stored.review
        if user.id not in self._user_ids and len(self._user_ids) < _MOST_WAITING:
            admit()
            self._user_ids.add(user.id)
            self._chores.start_chore(partial(self._take_turn, user.id, replay, seat))
        return stored.review if stored else Review(0)

    def _needs_nobody(self, stored: StoredReview) -> bool:
        # Either way, since the time may have been put back.
        return stored.review.progress == 1 or abs(self._clock.now() - stored.renewed_at) < CLAIM_SECONDS

    async def _take_turn(self, user_id: str, replay: Replay, seat: int) -> None:
        try:
            async with self._turn:
                stored = await self._store.review(user_id, replay.id)
                if not stored or not self._needs_nobody(stored):
                    with suppress(Conflict):
                        before = stored.renewed_at if stored else None
                        await self._store.claim_review(user_id, replay.id, self._clock.now(), before)
                        await self._work_out(user_id, replay, seat)
        finally:
            self._user_ids.remove(user_id)

    async def _work_out(self, user_id: str, replay: Replay, seat: int) -> None:
        decisions, renewed_at = [], self._clock.elapsed()
        for frame, choice in enumerate(own_choices(replay, seat)):
            if choice:
                decisions.append(decision_at(frame, *choice, await self._thinker.judge(*choice)))
            if self._clock.elapsed() - renewed_at > _RENEWAL_SECONDS:
                await self._store.note_progress(user_id, replay.id, self._clock.now(), frame / len(replay.steps))
                renewed_at = self._clock.elapsed()
            await asyncio.sleep(0)
        await self._store.finish_review(user_id, replay.id, decisions)
