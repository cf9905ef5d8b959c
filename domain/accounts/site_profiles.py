"""What a host site's token says of its user, and how that changes their account."""

import re
import unicodedata
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.accounts.names import UNNAMED_USER, name_from_site
from durak_online.domain.accounts.users import Account, TokenAge
from durak_online.domain.common.text import ADDRESS_LIMIT, INVISIBLE, is_web_address, storable

# Room for all of a name that could be shown, and for the longest address to begin at its end.
_SEARCHED_LENGTH: Final = 600
_EMAIL_ADDRESS: Final = re.compile(r"[^@]@[^@]+\.[^\W\d_]{2}")
# Parsers disagree on where a host ends if there is a backslash or a user's name, so neither is allowed.
_PLAIN_HOST: Final = re.compile(r"https?://(?:([\w.-]+)|\[([\da-f:.]+)\])(?::\d*)?(?:[/?#]|\Z)")


class SiteProfile(Struct, frozen=True):
    subject: str
    # None keeps what is stored, and "" clears it.
    name: str | None
    picture: str | None
    age: TokenAge
    # It counts only in their first token.
    is_bot: bool = False


def with_profile(account: Account, profile: SiteProfile) -> Account:
    """The account with the name and picture of a token.

    Everyone sees both, so a muted user's stay as they are. So do those of a newer token, on a second device.
    """
    account = replace(account, external_id=storable(profile.subject))
    if account.token_age is None:
        first = replace(account.user, is_outside_bot=account.user.is_outside_bot or profile.is_bot)
        account = replace(account, user=first, token_age=profile.age)
    if account.is_muted or (account.token_age and _is_older(profile.age, account.token_age)):
        return account
    user, picture = account.user, profile.picture
    if profile.name is not None:
        user = replace(user, name=UNNAMED_USER if has_email_address(profile.name) else name_from_site(profile.name))
    if picture is not None:
        user = replace(user, avatar_url=picture if len(picture) <= ADDRESS_LIMIT and is_web_address(picture) else None)
    return replace(account, user=user, token_age=profile.age)


def has_email_address(name: str) -> bool:
    """Whether a name is or holds an email address, even in wide letters or with invisible ones between."""
    words = unicodedata.normalize("NFKC", storable(name.strip()[:_SEARCHED_LENGTH])).split(" ")
    return any(_EMAIL_ADDRESS.search(INVISIBLE.sub("", word)) for word in words)


def shown_picture(address: str | None, hosts: frozenset[str] | None) -> str | None:
    """A picture's address if its host is among `hosts`. With None, any host will do."""
    found = _PLAIN_HOST.match(address.lower()) if address else None
    return address if found and (hosts is None or (found[1] or found[2]) in hosts) else None


def _is_older(age: TokenAge, other: TokenAge) -> bool:
    if age.issued_at is not None and other.issued_at is not None:
        return age.issued_at < other.issued_at
    return age.expires_at < other.expires_at
