"""Rate limits, counted on each node."""

import math
from collections import OrderedDict
from collections.abc import Callable
from enum import Enum

from durak_online.api.errors import Code, CodedError


class Rate(Enum):
    MUTATIONS = ("mutations", 20, 1)
    MESSAGES = ("messages", 5, 5)
    GIFTS = ("gifts", 5, 5)
    GUESTS = ("new guests", 60, 60)
    LINK_CODES = ("link codes tried", 10, 60)
    RENAMES = ("changes of name", 10, 60)
    ADVICE = ("requests for advice", 20, 60)

    def __init__(self, what: str, most: int, seconds: int) -> None:
        self.what, self.most, self.seconds = what, most, seconds


class RateLimits:
    def __init__(self, now: Callable[[], float], *, enabled: bool) -> None:
        self._now, self._enabled = now, enabled
        # For each rate, who used it when, with the longest-quiet first.
        self._uses: dict[Rate, OrderedDict[str, list[float]]] = {rate: OrderedDict() for rate in Rate}

    def spend(self, rate: Rate, who: str) -> None:
        if not self._enabled:
            return
        now = self._now()
        window_start = now - rate.seconds
        uses = self._uses[rate]
        while uses and next(iter(uses.values()))[-1] <= window_start:
            uses.popitem(last=False)
        recent = [at for at in uses.get(who, ()) if at > window_start]
        if len(recent) >= rate.most:
            raise CodedError(
                Code.RATE_LIMITED,
                f"Too fast: the limit is {rate.most} {rate.what} in {rate.seconds} s.",
                f"Слишком часто: можно не больше {rate.most} за {rate.seconds} с.",
                retryAfter=math.ceil((recent[0] - window_start) * 1000) / 1000,
            )
        uses[who] = [*recent, now]
        uses.move_to_end(who)
