"""Finds finished games, and plays them again frame by frame."""

from collections.abc import Iterator
from functools import partial
from itertools import islice, starmap
from typing import Final, Protocol

from durak_online.domain.accounts.users import User
from durak_online.domain.common.ids import read_id
from durak_online.domain.common.pages import Page, read_page
from durak_online.domain.common.text import read_number
from durak_online.domain.runtime.tasks import GiveWay
from durak_online.domain.tables.replays import Frame, Replay, ReplayKey, frame_of, positions_of

_LARGEST_NUMBER: Final = 2**31 - 1


class HistoryStore(Protocol):
    async def replay(self, game_id: str) -> Replay | None: ...

    async def replays_of(
        self, user_id: str, only_public: bool, after: ReplayKey | None, limit: int
    ) -> list[Replay]: ...


class History:
    def __init__(self, store: HistoryStore) -> None:
        self._store = store

    async def replay(self, game_id: str, viewer_id: str | None) -> Replay | None:
        """Finds a finished game that the viewer may see."""
        known_id = read_id(game_id)
        replay = await self._store.replay(known_id) if known_id else None
        return replay if replay and replay.is_seen_by(viewer_id) else None

    async def games_of(
        self, user: User, first: int, after: ReplayKey | None, *, only_public: bool = False
    ) -> Page[Replay, ReplayKey]:
        return await read_page(partial(self._store.replays_of, user.id, only_public), first, after, Replay.key)


def frame_numbers(replay: Replay, offset: int | None, first: int | None) -> range:
    start = read_number(offset or 0, 0, _LARGEST_NUMBER, "offset")
    count = _LARGEST_NUMBER if first is None else read_number(first, 0, _LARGEST_NUMBER, "first")
    return range(len(replay.steps))[start : start + count]


async def frames(replay: Replay, numbers: range, give_way: GiveWay) -> Iterator[Frame]:
    """Plays a replay up to the first of `numbers`, and gives those frames. Each is made only when it is taken."""
    positions = positions_of(replay)
    for _ in islice(positions, numbers.start if numbers else 0):
        await give_way()
    return starmap(frame_of, islice(positions, len(numbers)))
