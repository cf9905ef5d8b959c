"""Instants as clients write and read them."""

from datetime import UTC, datetime
from functools import lru_cache


# Every viewer of an update is shown the same few instants.
@lru_cache(maxsize=64)
def write_instant(instant: float) -> str:
    return datetime.fromtimestamp(instant, UTC).isoformat(timespec="milliseconds")


def read_instant(text: object) -> float:
    try:
        instant = datetime.fromisoformat(text.strip().upper()) if isinstance(text, str) else None
    except ValueError:
        instant = None
    if instant is None or instant.tzinfo is None:
        raise ValueError("Expected an instant in ISO 8601 with a UTC offset, such as 2030-01-31T18:00:00Z.")
    return instant.timestamp()
