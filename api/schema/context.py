"""What resolvers work with. A context lasts as long as its request or socket, so it caches nothing."""

from collections.abc import Awaitable, Callable, Hashable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from dataclasses import dataclass
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network
from typing import Final, NamedTuple
from urllib.parse import quote

from starlette.requests import HTTPConnection
from strawberry.dataloader import DataLoader

from durak_online.api.access.authentication import Authentication, Caller
from durak_online.api.access.rates import LIGHT, SITE, Cap, Claim, Rate, RateLimits
from durak_online.api.access.time_slicer import TimeSlicer
from durak_online.api.access.turns import Requester, Turns
from durak_online.api.errors import Code, CodedError
from durak_online.api.metrics import Metrics
from durak_online.domain.accounts.users import SITE_ID, User
from durak_online.domain.common.language import Language
from durak_online.domain.features.music.tracks import RadioStation
from durak_online.domain.node import Node

# The store has more read connections than this, so the games always find one.
READS_AT_ONCE: Final = 2
READ_SECONDS: Final = 10
_LONG_ANSWER_SECONDS: Final = 60
# Hints and advice share the workers of the bots at the tables, which think less when many questions wait.
ADVICE_AT_ONCE: Final = 2
# A review gives way to every bot, so on a busy node it may wait long.
_REVIEW_SECONDS: Final = 600
_LONGEST_HEADER: Final = 500


class Audience(NamedTuple):
    """What a response depends on besides its data. Readers with the same audience may share one."""

    language: Language
    # Where the app is served, with no slash at the end.
    base_url: str
    has_gift_pictures: bool
    picture_hosts: frozenset[str] | None = None


def _base_url_of(connection: HTTPConnection) -> str:
    url = connection.url
    scheme = "https" if url.is_secure else "http"
    return f"{scheme}://{url.netloc}{quote(connection.scope.get('root_path', '').rstrip('/'))}"


def language_of(accept_language: object) -> Language:
    return _best_language(accept_language[:_LONGEST_HEADER]) if isinstance(accept_language, str) else Language.EN


@lru_cache(maxsize=256)
def _best_language(header: str) -> Language:
    best, best_quality = Language.EN, 0.0
    for choice in header.lower().replace(" ", "").split(","):
        tag, _, weight = choice.partition(";q=")
        with suppress(ValueError):
            language, quality = Language(tag.replace("_", "-").partition("-")[0]), float(weight or 1)
            if quality > best_quality:
                best, best_quality = language, quality
    return best


@dataclass
class Services:
    """What all requests share."""

    node: Node
    authentication: Authentication
    rates: RateLimits
    metrics: Metrics
    stations: Sequence[RadioStation]
    has_gift_pictures: bool
    # Whether tables, users, replays and the leaderboard can be read with no token.
    public_reads: bool = True
    # The only hosts whose pictures of users are shown. None shows any.
    picture_hosts: frozenset[str] | None = None

    def __post_init__(self) -> None:
        self.slicer = TimeSlicer()
        self.reads = Turns(READS_AT_ONCE, READ_SECONDS, self.metrics.overloaded)
        # Those past the limit on size are built one at a time.
        self.long_answers = Turns(1, _LONG_ANSWER_SECONDS, self.metrics.overloaded)
        self.advice = Turns(ADVICE_AT_ONCE, READ_SECONDS, self.metrics.overloaded)
        # A turn is one decision of a review.
        self.reviews = Turns(1, _REVIEW_SECONDS, self.metrics.overloaded)
        self.metrics.reads_waiting.set_function(lambda: self.reads.waiting)


class Context:
    __slots__ = ("_loaders", "address", "audience", "caller", "is_site", "node", "services")

    def __init__(self, services: Services, connection: HTTPConnection) -> None:
        self.services, self.node = services, services.node
        language = language_of(connection.headers.get("accept-language"))
        self.audience = Audience(language, _base_url_of(connection), services.has_gift_pictures, services.picture_hosts)
        self.address = _network_of(connection.client.host) if connection.client else ""
        self.caller: Caller | None = None
        self.is_site = False
        self._loaders: dict[object, DataLoader[str, object]] = {}

    async def sign_in(self, authorization: object) -> None:
        authentication = self.services.authentication
        self.is_site = authentication.is_service_key(authorization)
        self.caller = None if self.is_site else await authentication.caller(authorization)

    def require_site(self) -> None:
        if not self.is_site:
            raise CodedError(Code.FORBIDDEN, "This needs a service key as the bearer token.")

    def require_moderator(self) -> None:
        """Refuses a caller who has neither a service key nor a moderator's token."""
        if not (self.is_site or self.moderator_id):
            raise CodedError(
                Code.FORBIDDEN, "This needs a service key or a moderator's token.", "Это доступно только модераторам."
            )

    @property
    def moderator_id(self) -> str | None:
        """The caller's id, if they are a moderator."""
        return self.caller.user.id if self.caller and self.caller.is_moderator else None

    def require_reader(self) -> None:
        """Refuses a caller with no token, unless the server allows public reads."""
        if not (self.services.public_reads or self.is_site):
            self.user()

    @property
    def viewer_id(self) -> str | None:
        """Who is looking at a table."""
        return self.caller.user.id if self.caller else SITE_ID if self.is_site else None

    @property
    def credential(self) -> str:
        return self.caller.credential if self.caller else ""

    @property
    def who(self) -> str:
        """The key of the caller's budgets: their id, or without a token their address."""
        return self.caller.user.id if self.caller else SITE if self.is_site else self.address

    @property
    def requester(self) -> Requester:
        """The caller, as the fair queues know them."""
        return Requester(SITE if self.is_site else self.address, self.who)

    def afford(self, cost: int) -> None:
        self.services.rates.afford(self.who, cost)
        self.services.rates.charge_address(self.requester.address, cost)

    def charge(self, cost: int) -> None:
        self.services.rates.charge(self.who, cost)
        self.services.rates.charge_address(self.requester.address, cost)

    @property
    def is_address_busy(self) -> bool:
        return self.services.rates.is_address_busy(self.requester.address)

    @property
    def has_few_updates(self) -> bool:
        return self.caller is not None and self.services.rates.updates.spent(self.who) <= LIGHT

    def claims_to_keep(self, size: int, shared: Hashable = None) -> list[Claim]:
        """Gives the claims on the caller's caps for keeping so many bytes for them."""
        holders = () if self.is_site else ((Cap.BYTES_OF_A_CALLER, self.who), (Cap.BYTES_OF_AN_ADDRESS, self.address))
        return [Claim(cap, who, size, shared) for cap, who in holders]

    async def give_way(self) -> None:
        """Lets other work run if this slice of time is used up. Heavy work calls it often."""
        await self.services.slicer.wait(self.requester)

    def reading(self) -> AbstractAsyncContextManager[None]:
        """Holds the caller's turn at the store."""
        return self.services.reads.turn(self.requester)

    def user(self, *rates: Rate) -> User:
        """Gives the caller, who must be signed in and within `rates`."""
        if self.is_site:
            raise CodedError(Code.FORBIDDEN, "A service key is not a player. Send a player's own token for this.")
        if self.caller is None:
            raise CodedError(Code.UNAUTHENTICATED, "Sign in first.", "Сначала войдите.")
        for rate in rates:
            self.services.rates.spend(rate, self.caller.user.id)
        return self.caller.user

    def user_unless_site(self) -> User | None:
        """Admits a mutation that both a player and a service key may call."""
        return None if self.is_site else self.user(Rate.MUTATIONS)

    async def read_in_batch(self, read: Callable[[list[str]], Awaitable[Mapping[str, object]]], key: str) -> object:
        """Gives what `read` has for `key`, or None. Keys that are asked for at once share one call and one turn."""

        async def read_all(keys: list[str]) -> list[object]:
            async with self.reading():
                return list(map((await read(keys)).get, keys))

        if read not in self._loaders:
            self._loaders[read] = DataLoader(read_all, cache=False)
        return await self._loaders[read].load(key)


def _network_of(host: str) -> str:
    """Gives the address that limits count: for IPv6 its /64, all of which one subscriber may use."""
    if ":" not in host:
        return host
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
