"""The live lobby: however many subscribers there are, a change costs one read."""

from collections.abc import Mapping, Sequence

from typing_extensions import override

from durak_online.domain.operations.live.topic import Feed, Topic
from durak_online.domain.operations.ports import Bus, Clock, Unavailable
from durak_online.domain.operations.seats import Seats
from durak_online.domain.operations.tables import LOBBY_CHANNEL
from durak_online.domain.operations.tasks import Tasks
from durak_online.domain.tables.lobby import LobbyPage, LobbyQuery


class LobbyTopic(Topic[LobbyQuery, LobbyPage]):
    pause_seconds = 0.5
    # The pages are few, and one that is half a second old is as good as any.
    starts_from_latest = True

    def __init__(self, bus: Bus, clock: Clock, seats: Seats, tasks: Tasks) -> None:
        super().__init__(bus, clock, tasks)
        self._seats = seats

    @override
    def channel_of(self, key: LobbyQuery) -> str:
        return LOBBY_CHANNEL

    @override
    async def read(self, feeds: Sequence[Feed[LobbyQuery, LobbyPage]]) -> Mapping[LobbyQuery, Unavailable]:
        for feed, page in zip(feeds, await self._seats.lobby([feed.key for feed in feeds]), strict=True):
            if page != feed.latest:
                self.post(feed, page)
        return {}
