"""A deal that anyone can check: a commitment first, the players' texts second, the seed last."""

import hashlib
import hmac
import re
from collections.abc import Sequence
from typing import Final

from durak_online.domain.common import refusals
from durak_online.domain.common.stored import Stored
from durak_online.domain.game.cards import Card, deck_of

SEED_BYTES: Final = 32
ENTROPY: Final = re.compile(r"[A-Za-z0-9_-]{1,64}")


class Deal(Stored, frozen=True):
    """What may be shown of a shuffle. `seed` is None until the game is over."""

    commitment: str
    entropy: tuple[str, ...]
    seed: str | None = None


def commitment_to(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def shuffled(seed: str, entropy: Sequence[str], deck_size: int) -> list[Card]:
    """The deck, top card first, for a seed in hex and the texts in seat order."""
    key = bytes.fromhex(seed)
    prefix = ",".join(entropy) + ":"
    return sorted(deck_of(deck_size), key=lambda card: hmac.digest(key, (prefix + card.code).encode(), "sha256"))


def read_entropy(text: str) -> str:
    text = text.strip()
    if not ENTROPY.fullmatch(text):
        raise refusals.BAD_ENTROPY()
    return text
