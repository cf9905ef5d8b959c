"""Players' progress in puzzles, and which they have solved."""

from collections.abc import Iterator
from typing import Final

from msgspec.structs import asdict
from sqlalchemy import select

from durak_online.domain.features.puzzles.operations import NewProgress
from durak_online.domain.features.puzzles.progress import Progress
from durak_online.persistence.database.statements import (
    Query,
    Statement,
    Write,
    delete,
    excluded,
    insert,
    matching,
    upsert,
)
from durak_online.persistence.models import PuzzleProgressRow, SolvedPuzzleRow, table_of
from durak_online.persistence.stores.base import BaseStore, Upkeep

_progress, _solved = table_of(PuzzleProgressRow), table_of(SolvedPuzzleRow)

PROGRESS: Final = Query(select(*_progress.c[Progress.__struct_fields__]).where(*matching(_progress, "user_id")))
SOLVED: Final = Query(select(_solved.c.puzzle_id).where(*matching(_solved, "user_id")))

# A person sits at one table, whose version keeps two of these from racing.
SET_PROGRESS: Final = Statement(upsert(_progress, **{name: excluded(name) for name in Progress.__struct_fields__}))
INSERT_SOLVED: Final = Statement(insert(_solved))


def _progress_writes(new: NewProgress) -> Iterator[Write]:
    yield SET_PROGRESS, {"user_id": new.user_id, **asdict(new.progress)}
    if new.solved_id:
        yield INSERT_SOLVED, {"user_id": new.user_id, "puzzle_id": new.solved_id}


class SqlPuzzleStore(BaseStore):
    upkeep = Upkeep(
        writers={NewProgress: _progress_writes},
        erasure=[Statement(delete(table, "user_id")) for table in (_progress, _solved)],
    )

    async def puzzle_progress(self, user_id: str) -> tuple[Progress, set[str]]:
        rows, solved = await self.database.read_together([(each, {"user_id": user_id}) for each in (PROGRESS, SOLVED)])
        return Progress(*rows[0]) if rows else Progress(), {row.puzzle_id for row in solved}
