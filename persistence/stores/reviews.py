"""Players' reviews of their games."""

from collections.abc import Sequence
from typing import Final

from sqlalchemy import bindparam, select

from durak_online.domain.features.reviews.decisions import Decision
from durak_online.domain.features.reviews.operations import StoredReview
from durak_online.domain.features.reviews.review import Review
from durak_online.persistence import formats
from durak_online.persistence.database.statements import Query, Statement, delete, insert, matching, update
from durak_online.persistence.models import ReviewRow, table_of
from durak_online.persistence.stores.base import LOCK_UNERASED, BaseStore, Upkeep

_reviews = table_of(ReviewRow)
_is_unfinished = _reviews.c.decisions.is_(None)

REVIEW: Final = Query(select(_reviews).where(*matching(_reviews, "user_id", "game_id")))

INSERT_REVIEW: Final = Statement(insert(_reviews, "user_id", "game_id", "renewed_at").values(progress=0.0))
TAKE_OVER_REVIEW: Final = Statement(
    update(_reviews, "renewed_at").where(_is_unfinished, _reviews.c.renewed_at == bindparam("before")), must_match=True
)
NOTE_PROGRESS: Final = Statement(update(_reviews, "renewed_at", "progress").where(_is_unfinished), must_match=True)
FINISH_REVIEW: Final = Statement(
    update(_reviews, "decisions").values(progress=1.0).where(_is_unfinished), must_match=True
)


class SqlReviewStore(BaseStore):
    upkeep = Upkeep(erasure=[Statement(delete(_reviews, "user_id"))])

    async def review(self, user_id: str, game_id: str) -> StoredReview | None:
        for row in await self.database.read(REVIEW, user_id=user_id, game_id=game_id):
            decisions = formats.DECISIONS.read(row.decisions) if row.decisions else ()
            return StoredReview(Review(row.progress, decisions), row.renewed_at)
        return None

    async def claim_review(self, user_id: str, game_id: str, now: float, renewed_before: float | None) -> None:
        row = {"user_id": user_id, "game_id": game_id, "renewed_at": now, "before": renewed_before}
        claim = INSERT_REVIEW if renewed_before is None else TAKE_OVER_REVIEW
        await self.database.write((LOCK_UNERASED, {"id": user_id}), (claim, row))

    async def note_progress(self, user_id: str, game_id: str, now: float, progress: float) -> None:
        row = {"user_id": user_id, "game_id": game_id, "renewed_at": now, "progress": progress}
        await self.database.write((NOTE_PROGRESS, row))

    async def finish_review(self, user_id: str, game_id: str, decisions: Sequence[Decision]) -> None:
        row = {"user_id": user_id, "game_id": game_id, "decisions": formats.DECISIONS.write(tuple(decisions))}
        await self.database.write((FINISH_REVIEW, row))
