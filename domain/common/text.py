"""Checks on what users type."""

import re
import unicodedata
from typing import Final

from durak_online.domain.common import refusals

# PostgreSQL stores no NUL, and UTF-8 has no lone surrogates.
_UNSTORABLE: Final = re.compile("[\0\ud800-\udfff]")
_INVISIBLE_CATEGORIES: Final = frozenset({"Cc", "Cf", "Mn", "Zs", "Zl", "Zp"})
# The Hangul fillers and the empty Braille cell.
_BLANK_LETTERS: Final = "\u115f\u1160\u3164\uffa0\u2800"


def read_text(text: str, most: int, field: str) -> str:
    """The text as typed, less the spaces round it."""
    text = text.strip()
    if len(text) > most:
        raise refusals.LONG_TEXT(field, length=len(text), most=most)
    if _UNSTORABLE.search(text):
        raise refusals.BROKEN_TEXT(field)
    if all(unicodedata.category(each) in _INVISIBLE_CATEGORIES or each in _BLANK_LETTERS for each in text):
        raise refusals.BLANK_TEXT(field)
    return text


def storable(text: str) -> str:
    """For text that its author cannot be asked to correct, such as a claim in a token."""
    return _UNSTORABLE.sub("", text)


def read_number(number: int, least: int, most: int, field: str) -> int:
    if not least <= number <= most:
        raise refusals.OUT_OF_RANGE(field, name=field, least=least, most=most)
    return number
