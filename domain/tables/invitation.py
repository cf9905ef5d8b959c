"""What makes a private table an invitation: for whom its seats are kept, and until when."""

from typing import Final

from durak_online.domain.common.stored import Stored
from durak_online.domain.people.users import User

USUAL_SECONDS: Final = 24 * 3600
LONGEST_SECONDS: Final = 30 * USUAL_SECONDS
EXTERNAL_REF_LIMIT: Final = 200
# How many of a user's are listed.
LISTED_INVITATIONS: Final = 50


class Invitation(Stored, frozen=True):
    # None if the site made it.
    created_by: User | None
    # Those who hold a reservation, its maker included.
    party: tuple[User, ...]
    expires_at: float
    external_ref: str | None = None
    # The ids of those who have been dealt in here, and of those who gave up their reservation.
    played: tuple[str, ...] = ()
    declined: tuple[str, ...] = ()
    # Set by a change of its own once it has expired, so that subscribers hear of it.
    is_over: bool = False

    @property
    def invitees(self) -> list[User]:
        return [user for user in self.party if not (self.created_by and self.created_by.id == user.id)]

    def includes(self, user_id: str) -> bool:
        return any(user.id == user_id for user in self.party)
