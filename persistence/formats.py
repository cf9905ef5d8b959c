"""The JSON that tables, events, lobby cards and replays are stored as, and that nodes send each other.

The shapes follow the domain's structs, field by field. `tests/data/format-*` pin them: a change of shape needs a
new format number, and a reader here for the old one if the new shapes cannot read it.
"""

from operator import attrgetter
from typing import Any, Final, Generic, Literal, TypeVar

import msgspec

from durak_online.domain.game.cards import CARDS
from durak_online.domain.operations.ports import News
from durak_online.domain.records.replays import Replay
from durak_online.domain.tables.events import Event
from durak_online.domain.tables.lobby import TableSummary
from durak_online.domain.tables.table import Table

Value = TypeVar("Value")

# Format 2 only adds fields with defaults, so the same shapes read format 1. The first release refuses it.
FORMAT: Final = 2


class Stored(msgspec.Struct, Generic[Value]):
    format: Literal[1, 2]
    value: Value


# A card is the only value that msgspec does not know.
_ENCODER = msgspec.json.Encoder(enc_hook=attrgetter("code"))


class Format(Generic[Value]):
    def __init__(self, shape: Any) -> None:
        self._decoder: msgspec.json.Decoder[Stored[Value]] = msgspec.json.Decoder(
            shape, dec_hook=lambda _type, code: CARDS[code]
        )

    def write(self, value: Value) -> str:
        return _ENCODER.encode(Stored(FORMAT, value)).decode()

    def read(self, text: str) -> Value:
        return self._decoder.decode(text).value


TABLE: Format[Table] = Format(Stored[Table])
EVENTS: Format[tuple[Event, ...]] = Format(Stored[tuple[Event, ...]])
LOBBY_CARD: Format[TableSummary] = Format(Stored[TableSummary])
REPLAY: Format[Replay] = Format(Stored[Replay])
NEWS: Format[News] = Format(Stored[News])
