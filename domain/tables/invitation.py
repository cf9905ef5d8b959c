"""What makes a private table an invitation: for whom its seats are kept, and until when."""

from collections.abc import Callable, Mapping, Sequence
from typing import Final

from msgspec import Struct

from durak_online.domain.accounts.directory import UserRef
from durak_online.domain.accounts.users import SITE_ID, User
from durak_online.domain.common.stored import Stored
from durak_online.domain.game.rules import Rules

USUAL_SECONDS: Final = 24 * 3600
LONGEST_SECONDS: Final = 30 * USUAL_SECONDS
EXTERNAL_REF_LIMIT: Final = 200
# How many of a user's are listed.
LISTED_INVITATIONS: Final = 50
# How many may be open from one maker to one person.
MOST_TO_ONE_PERSON: Final = 3


# The rules for a table of so many seats.
RulesFor = Callable[[int], Rules]


class SiteInvitation(Struct, frozen=True):
    """An invitation or a match, as the site asks for it."""

    name: str
    rules_for: RulesFor
    users: Sequence[UserRef]
    seconds: int
    external_ref: str | None
    key: str | None


class Invitation(Stored, frozen=True):
    # None if the site made it.
    created_by: User | None
    # Those who hold a reservation, its maker included.
    party: tuple[User, ...]
    # By user, the number of the seat that is kept for them.
    seat_numbers: Mapping[str, int]
    expires_at: float
    external_ref: str | None = None
    # The ids of those who have been dealt in here.
    played: tuple[str, ...] = ()
    declined: tuple[User, ...] = ()
    # The ids of those who had played its maker before. For them it is listed ahead of strangers' invitations.
    past_rivals: tuple[str, ...] = ()
    # It admits nobody any more. On expiry it is set by a change of its own, so that subscribers hear of it.
    is_over: bool = False
    # It is cancelled, or too few are left. Its table closes as soon as no game is in progress.
    is_withdrawn: bool = False
    # The ids of those who have ever sat down.
    arrived: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, created_by: User | None, party: Sequence[User], expires_at: float, external_ref: str | None = None
    ) -> "Invitation":
        """Makes an invitation that keeps seats in the order of `party`."""
        numbers = {user.id: number for number, user in enumerate(party)}
        return cls(created_by, tuple(party), numbers, expires_at, external_ref)

    @property
    def maker_id(self) -> str:
        return self.created_by.id if self.created_by else SITE_ID

    @property
    def invitees(self) -> list[User]:
        return [user for user in self.party if user.id != self.maker_id]

    def includes(self, user_id: str | None) -> bool:
        return any(user.id == user_id for user in self.party)
