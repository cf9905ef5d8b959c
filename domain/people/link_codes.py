"""The codes that a guest types on another device, to sign it in to their account."""

from random import Random
from typing import Final

from msgspec import Struct

LINK_SECONDS: Final = 600
# No 0, O, 1 or I, which are mistaken for each other. Ten of these hold 50 bits.
_LETTERS: Final = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"


class LinkCode(Struct, frozen=True):
    code: str
    expires_at: float


def new_link_code(rng: Random, now: float) -> LinkCode:
    return LinkCode("-".join("".join(rng.choice(_LETTERS) for _ in range(5)) for _ in range(2)), now + LINK_SECONDS)


def plain_code(typed: str) -> str:
    """Without letter case, spaces and dashes of any kind."""
    return "".join(filter(str.isalnum, typed)).upper()
