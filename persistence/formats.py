"""The JSON that tables, events, lobby cards and replays are stored as, and that nodes send each other.

The shapes follow the domain's structs, field by field. `tests/data/format-*` pin them: a change of shape needs a
new format number, and a migration for the records that the new shapes cannot read.
"""

import logging
from collections.abc import Mapping
from operator import attrgetter
from typing import Any, Final, Generic, Literal, TypeVar

import msgspec

from durak_online.domain.accounts.notices import AccountChanged, UserBlocked, ViewerChanged
from durak_online.domain.features.reviews.decisions import Decision
from durak_online.domain.features.site_events.notices import SiteNotice
from durak_online.domain.game.cards import CARDS
from durak_online.domain.game.rules import Rules
from durak_online.domain.runtime.incident import Incident
from durak_online.domain.runtime.outbox import Notice
from durak_online.domain.runtime.ports import News, Unreadable
from durak_online.domain.tables.events import Event
from durak_online.domain.tables.operations.commits import LobbyChanged, MarkerMoved, TableChanged, TableModerated
from durak_online.domain.tables.replays import Replay
from durak_online.domain.tables.table import Table
from durak_online.domain.tables.views import TableSummary

Value = TypeVar("Value")

# A migration has rewritten whatever of the earlier formats these shapes cannot read.
FORMAT: Final = 5


class Envelope(msgspec.Struct, Generic[Value], forbid_unknown_fields=True):
    format: Literal[1, 2, 3, 4, 5]
    value: Value


# A card is the only value that msgspec does not know.
_ENCODER = msgspec.json.Encoder(enc_hook=attrgetter("code"))


class Format(Generic[Value]):
    def __init__(self, name: str, shape: Any) -> None:
        self.name, self.shape = name, shape
        self.incident = Incident("a record is not understood, and is left as it is", seconds=600, level=logging.ERROR)
        self._decoder: msgspec.json.Decoder[Envelope[Value]] = msgspec.json.Decoder(
            shape, dec_hook=lambda _type, code: CARDS[code]
        )

    def write(self, value: Value) -> str:
        return _ENCODER.encode(Envelope(FORMAT, value)).decode()

    def read(self, text: str, table_id: str | None = None) -> Value:
        """Decodes a record. Raises `Unreadable`, so that what is not understood is never written back without it."""
        try:
            return self._decoder.decode(text).value
        except msgspec.ValidationError as error:
            cause = f"{self.name}: {error}"
            self.incident.report(cause, table=table_id)
            raise Unreadable(cause) from None

    def read_each(self, texts: Mapping[str, str], unreadable: list[str]) -> list[Value] | None:
        """Reads tables' records, by table id. If some cannot be read, it adds their ids to the list and gives None."""
        values = []
        for table_id, text in texts.items():
            try:
                values.append(self.read(text, table_id))
            except Unreadable:
                unreadable.append(table_id)
        return values if len(values) == len(texts) else None


TABLE: Format[Table] = Format("table", Envelope[Table])
EVENTS: Format[tuple[Event, ...]] = Format("events", Envelope[tuple[Event, ...]])
LOBBY_CARD: Format[TableSummary] = Format("lobby card", Envelope[TableSummary])
REPLAY: Format[Replay] = Format("replay", Envelope[Replay])
RULES: Format[Rules] = Format("rules", Envelope[Rules])
NOTICE: Format[Notice] = Format("notice", Envelope[AccountChanged | UserBlocked | TableModerated | SiteNotice])
DECISIONS: Format[tuple[Decision, ...]] = Format("review", Envelope[tuple[Decision, ...]])
NEWS: Format[News] = Format("news", Envelope[TableChanged | MarkerMoved | LobbyChanged | ViewerChanged])
