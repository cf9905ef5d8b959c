"""What each caller may spend over time, in the units of an operation's cost."""

from collections import OrderedDict
from collections.abc import Callable


class Budget:
    def __init__(self, now: Callable[[], float], most: int, per_second: int) -> None:
        self._now, self.most, self.per_second = now, most, per_second
        self._most_owed_seconds = 1.5 * most / per_second
        # When each caller's budget will be whole again, with the longest-quiet first.
        self._whole_at: OrderedDict[str, float] = OrderedDict()

    def spent(self, who: str) -> float:
        """What has not come back yet. Over `most`, it is a debt."""
        return max(0.0, self._whole_at[who] - self._now()) * self.per_second if who in self._whole_at else 0.0

    def seconds_until(self, who: str, cost: int) -> float:
        """How long until the caller can afford `cost`."""
        return max(0.0, self.spent(who) + cost - self.most) / self.per_second

    def charge(self, who: str, cost: int) -> float:
        """Gives `spent`. Work that turns out dear leaves a debt, of half the budget at most."""
        now, whole_at = self._now(), self._whole_at
        owed_seconds = min(max(0.0, whole_at.pop(who, now) - now) + cost / self.per_second, self._most_owed_seconds)
        while whole_at and next(iter(whole_at.values())) <= now:
            whole_at.popitem(last=False)
        whole_at[who] = now + owed_seconds
        return owed_seconds * self.per_second
