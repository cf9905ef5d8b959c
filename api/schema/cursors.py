"""Cursors: a page's sort keys, made opaque."""

import base64
from typing import Any

import msgspec

from durak_online.domain.common import refusals


def write_cursor(key: object) -> str | None:
    return None if key is None else base64.urlsafe_b64encode(msgspec.json.encode(key)).decode()


def read_cursor(cursor: str | None, shape: Any, field: str) -> Any:
    if cursor is None:
        return None
    try:
        return msgspec.json.decode(base64.b64decode(cursor.strip(), b"-_", validate=True), type=shape)
    except (ValueError, msgspec.DecodeError):
        raise refusals.BAD_CURSOR(field) from None
