"""What a request's `Accept` and `Accept-Encoding` ask for by name."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Final

from mimeparse import MimeTypeParseException, parse_media_range  # type: ignore[import-untyped]

_LONGEST_HEADER: Final = 500


def media_types(accept: str) -> Mapping[str, float]:
    """The quality of each type, in lower case. One with `q=0` is refused, so it is left out."""
    return _qualities(accept[:_LONGEST_HEADER])


def takes_gzip(accept_encoding: str) -> bool:
    # Codings are listed and weighted as media types are, less the slash.
    return "coding/gzip" in media_types(",".join(f"coding/{each.strip()}" for each in accept_encoding.split(",", 20)))


@lru_cache(maxsize=256)
def _qualities(accept: str) -> Mapping[str, float]:
    found = {}
    for choice in accept.lower().split(","):
        with suppress(MimeTypeParseException):
            kind, subtype, parameters = parse_media_range(choice)
            if quality := float(parameters["q"]):
                found[f"{kind}/{subtype}"] = quality
    return found
