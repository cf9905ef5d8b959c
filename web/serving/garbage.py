"""Garbage collection without long pauses.

A full collection walks every object, which with thousands of sockets takes most of a second. So Python collects only
the young, and we ask for a full collection only when memory has grown by more than connections and
subscriptions explain.
"""

import gc
import sys
from typing import Final

# About so many of Python's blocks of memory.
_BLOCKS_A_CONNECTION: Final = 300
_BLOCKS_A_SUBSCRIPTION: Final = 100
_GROWTH: Final = 1.5
# With fewer connections than this, the young are never many.
_CROWD: Final = 2000
# More than the moves that share a commit keep alive, or each commit would bring a collection that frees nothing.
_MOST_YOUNG: Final = 20_000
_NEVER: Final = 2**31 - 1


class GarbageCollector:
    def __init__(self) -> None:
        # What start-up made is never garbage, so no collection need walk it again.
        gc.collect()
        gc.freeze()
        gc.set_threshold(_MOST_YOUNG, 0, _NEVER)
        self._settled = sys.getallocatedblocks()
        self._explained = 0

    def collect_young(self, connections: int) -> None:
        """Keeps the young few while there is a crowd. Call it several times a second.

        Python counts objects made less objects freed. A move frees as many as it makes, so by itself Python would wait
        until every table and every waiting subscriber was young, and then walk them all in one pause.
        """
        if connections >= _CROWD:
            gc.collect(1)

    def collect_if_grown(self, connections: int, subscriptions: int = 0) -> None:
        """Makes a full collection if memory has grown enough. Call it every second or so."""
        # Connections that have only just closed may not have let go yet.
        needed = _BLOCKS_A_CONNECTION * connections + _BLOCKS_A_SUBSCRIPTION * subscriptions
        explained, self._explained = max(needed, self._explained), max(needed, self._explained * 9 // 10)
        if sys.getallocatedblocks() - explained > _GROWTH * self._settled:
            gc.collect()
            self._settled = max(self._settled, sys.getallocatedblocks() - explained)
