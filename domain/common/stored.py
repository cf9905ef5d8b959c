"""The base of every value that is stored. `persistence/formats.py` writes and reads them."""

from msgspec import Struct


class Stored(Struct, frozen=True, forbid_unknown_fields=True):
    """Reading refuses a field that this release does not know, since writing the value back would drop it."""
