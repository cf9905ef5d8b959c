"""Encodes a large answer in small steps. In one go, each megabyte would hold up the games for about 2 ms."""

from collections.abc import Callable
from io import BytesIO

from msgspec import json


def encode_in_steps(answer: object, give_way: Callable[[], None]) -> bytes:
    """Gives what `msgspec.json.encode` would, and calls `give_way` before each value. Keys must be text."""
    text = BytesIO()
    _write(answer, text, give_way)
    return text.getvalue()


def _write(value: object, text: BytesIO, give_way: Callable[[], None]) -> None:
    give_way()
    if value and isinstance(value, dict):
        for place, (name, item) in enumerate(value.items()):
            text.write((b"," if place else b"{") + json.encode(name) + b":")
            _write(item, text, give_way)
        text.write(b"}")
    elif value and isinstance(value, list):
        for place, item in enumerate(value):
            text.write(b"," if place else b"[")
            _write(item, text, give_way)
        text.write(b"]")
    else:
        text.write(json.encode(value))
