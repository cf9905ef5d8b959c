"""Rate limits, cost budgets and caps on what is held at once, counted on each node."""

import math
from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from enum import Enum
from typing import Any, Final, NamedTuple, NoReturn

from durak_online.api.errors import Code, CodedError
from durak_online.domain.common.refusals import Refusal

BUDGET: Final = 2_000_000
BUDGET_A_SECOND: Final = 50_000
UPDATE_BUDGET_A_SECOND: Final = 200_000
# Work that costs more than this, by itself or with what its caller has just had, gives way to the games.
LIGHT: Final = 25_000
# So does the work of an address whose callers have just had more than this between them. Guests are free to make.
LIGHT_FOR_AN_ADDRESS: Final = 8 * LIGHT
# Whose share a service key's requests come out of. It has no budget. No id or address can hold a NUL.
SITE: Final = "\0site"

# Each recent refusal holds its caller's next request so long, and so many are forgotten a second.
_HOLD_SECONDS: Final = 0.02
_FORGOTTEN_A_SECOND: Final = 5
_LONGEST_HOLD_SECONDS: Final = 1.0
# Nobody knows when there will be room under a cap, so this is only advice.
_CAP_RETRY_SECONDS: Final = 5


class Rate(Enum):
    MUTATIONS = ("mutations", 20, 1)
    MESSAGES = ("messages", 5, 5)
    GIFTS = ("gifts", 5, 5)
    TABLES = ("tables created", 20, 60)
    SEATS = ("seats taken", 30, 60)
    PRACTICE = ("practice games", 60, 60)
    PRACTICE_FROM_AN_ADDRESS = ("practice games", 300, 60)
    GUESTS = ("new guests", 60, 60)
    LINK_CODES = ("link codes tried", 10, 60)
    RENAMES = ("changes of name", 10, 60)
    REPORTS = ("reports", 20, 3600)
    INVITATIONS = ("invitations", 20, 3600)
    INVITATIONS_FROM_AN_ADDRESS = ("invitations", 100, 3600)
    TOURNAMENTS = ("tournaments", 5, 24 * 3600)
    TOURNAMENTS_FROM_AN_ADDRESS = ("tournaments", 20, 24 * 3600)
    ADVICE = ("requests for advice", 20, 60)
    HINTS = ("hints", 30, 60)
    REVIEWS = ("reviews", 10, 600)

    def __init__(self, what: str, most: int, seconds: int) -> None:
        self.what, self.most, self.seconds = what, most, seconds


class Cap(Enum):
    """The most that may be held at once."""

    CONNECTIONS_WITH_NO_TOKEN = ("sockets and streams with no token, per address", 500)
    CONNECTIONS_OF_AN_ADDRESS = ("sockets and streams, per address", 5000)
    CONNECTIONS_OF_A_USER = ("sockets and streams, per user", 20)
    BYTES_OF_A_CALLER = ("bytes kept for subscriptions, per user, or per address with no token", 32_000_000)
    BYTES_OF_AN_ADDRESS = ("bytes kept for subscriptions, per address", 160_000_000)

    def __init__(self, what: str, most: int) -> None:
        self.what, self.most = what, most


class Claim(NamedTuple):
    """An amount held against a cap. One holder's claims to the same `shared` thing count once."""

    cap: Cap
    who: str
    amount: int = 1
    shared: Hashable = None


class Budget:
    """A token bucket for each caller, in the units of an operation's cost."""

    def __init__(self, now: Callable[[], float], most: int, per_second: int) -> None:
        self._now, self.most, self.per_second = now, most, per_second
        self._most_owed_seconds = 1.5 * most / per_second
        # When each caller's budget will be whole again, with the longest-quiet first.
        self._whole_at: OrderedDict[str, float] = OrderedDict()

    def spent(self, who: str) -> float:
        """Gives what the caller has spent and not yet regained. Over `most`, it is a debt."""
        return max(0.0, self._whole_at[who] - self._now()) * self.per_second if who in self._whole_at else 0.0

    def seconds_until(self, who: str, cost: int) -> float:
        """How long until the caller can afford `cost`."""
        return max(0.0, self.spent(who) + cost - self.most) / self.per_second

    def charge(self, who: str, cost: int) -> float:
        """Adds to what the caller has spent, and gives the total. A debt is half the budget at most."""
        now, whole_at = self._now(), self._whole_at
        owed_seconds = min(max(0.0, whole_at.pop(who, now) - now) + cost / self.per_second, self._most_owed_seconds)
        while whole_at and next(iter(whole_at.values())) <= now:
            whole_at.popitem(last=False)
        whole_at[who] = now + owed_seconds
        return owed_seconds * self.per_second


@dataclass(slots=True)
class _Use:
    at: float
    key: str | None
    # The requests under that key which have not been refunded.
    tries: int = 1


class RateLimits:
    def __init__(
        self, now: Callable[[], float], *, enabled: bool, refused: Callable[[str], None] = lambda _what: None
    ) -> None:
        """`now` must never jump. `refused` hears of each refusal."""
        self._now, self.enabled, self._refused = now, enabled, refused
        # For each rate, who used it when and under what key, with the longest-quiet first.
        self._uses: dict[Rate, OrderedDict[str, list[_Use]]] = {rate: OrderedDict() for rate in Rate}
        self._held: dict[Cap, Counter[str]] = {cap: Counter() for cap in Cap}
        self._sharers: Counter[Claim] = Counter()
        self._refusals = Budget(now, round(_LONGEST_HOLD_SECONDS / _HOLD_SECONDS), _FORGOTTEN_A_SECOND)
        self.requests = Budget(now, BUDGET, BUDGET_A_SECOND)
        # What all the callers at each address have spent. It refuses nobody.
        self._addresses = Budget(now, BUDGET, BUDGET_A_SECOND)
        # Apart, so that no query ever holds up the updates of its caller's own game.
        self.updates = Budget(now, BUDGET, UPDATE_BUDGET_A_SECOND)

    def spend(self, rate: Rate, who: str, key: str | None = None) -> None:
        """Counts one use, or raises `CodedError` if it is over the rate. Uses under one `key` count once."""
        if not self.enabled:
            return
        now = self._now()
        window_start = now - rate.seconds
        uses = self._uses[rate]
        while uses and next(iter(uses.values()))[-1].at <= window_start:
            uses.popitem(last=False)
        recent = [use for use in uses.get(who, ()) if use.at > window_start]
        if key is not None and (first := next((use for use in recent if use.key == key), None)):
            first.tries += 1
            return
        if len(recent) >= rate.most:
            self._refuse(
                who,
                recent[0].at - window_start,
                f"Too fast: the limit is {rate.most} {rate.what} in {rate.seconds} s.",
                f"Слишком часто: можно не больше {rate.most} за {rate.seconds} с.",
            )
        uses[who] = [*recent, _Use(now, key)]
        uses.move_to_end(who)

    def refund(self, rate: Rate, who: str, key: str | None = None) -> None:
        """Takes back the latest use under `key`."""
        uses = self._uses[rate].get(who, [])
        if latest := next((use for use in reversed(uses) if use.key == key), None):
            latest.tries -= 1
            if not latest.tries:
                uses.remove(latest)
            if not uses:
                del self._uses[rate][who]

    @contextmanager
    def unless_refused(self, rate: Rate, who: str, key: str | None = None) -> Iterator[None]:
        """Counts one use, and takes it back if the domain or another limit refuses the work."""
        self.spend(rate, who, key)
        try:
            yield
        except (Refusal, CodedError):
            self.refund(rate, who, key)
            raise

    def hold(self, claims: Sequence[Claim]) -> None:
        """Counts all of the claims until `release`, or refuses them all."""
        for claim in claims:
            self._count(claim, 1)
        if self.enabled and (
            over := next((each for each in claims if self.held(each.cap, each.who) > each.cap.most), None)
        ):
            self.release(claims)
            self._refuse(
                over.who,
                _CAP_RETRY_SECONDS,
                f"Too many at once: the limit is {over.cap.most} {over.cap.what}.",
                "Слишком много подключений или подписок сразу. Повторите чуть позже.",
            )

    def release(self, claims: Sequence[Claim]) -> None:
        for claim in claims:
            self._count(claim, -1)

    def held(self, cap: Cap, who: str) -> int:
        return self._held[cap][who]

    def afford(self, who: str, cost: int) -> None:
        """Charges for work about to be done, or refuses it."""
        if self.enabled and (seconds := self.requests.seconds_until(who, min(cost, self.requests.most))):
            self._refuse(
                who,
                seconds,
                "Too many requests, or too costly. Try again in a moment.",
                "Слишком много запросов. Повторите чуть позже.",
            )
        self.charge(who, min(cost, self.requests.most))

    def charge(self, who: str, cost: int) -> None:
        """Charges for work that can no longer be refused."""
        if self.enabled and cost and who != SITE:
            self.requests.charge(who, cost)

    def charge_address(self, address: str, cost: int) -> None:
        if self.enabled and cost and address != SITE:
            self._addresses.charge(address, cost)

    def charge_update(self, who: str, cost: int) -> float:
        """Charges for an update, and gives what the caller's subscriptions have spent lately."""
        return self.updates.charge(who, cost) if self.enabled and who != SITE else 0.0

    def is_busy(self, who: str) -> bool:
        return self.requests.spent(who) > LIGHT

    def is_address_busy(self, address: str) -> bool:
        return self._addresses.spent(address) > LIGHT_FOR_AN_ADDRESS

    def hold_seconds(self, who: str) -> float:
        """How long to delay the caller's next request, so that ignoring `retryAfter` cannot fill the event loop."""
        return min(self._refusals.spent(who) * _HOLD_SECONDS, _LONGEST_HOLD_SECONDS)

    def _count(self, claim: Claim, step: int) -> None:
        if claim.shared is not None:
            had_sharers = claim in self._sharers
            _add(self._sharers, claim, step)
            if had_sharers and claim in self._sharers:
                return
        _add(self._held[claim.cap], claim.who, step * claim.amount)

    def _refuse(self, who: str, seconds: float, en: str, ru: str) -> NoReturn:
        self._refusals.charge(who, 1)
        self._refused(f"{who} was told: {en}")
        raise CodedError(Code.RATE_LIMITED, en, ru, retryAfter=math.ceil(seconds * 1000) / 1000)


def _add(counts: Counter[Any], key: Hashable, amount: int) -> None:
    counts[key] += amount
    if counts[key] <= 0:
        del counts[key]
