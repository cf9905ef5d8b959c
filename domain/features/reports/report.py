"""One player's report on another."""

from msgspec import Struct

from durak_online.domain.accounts.users import Account, User
from durak_online.domain.common.pages import RecordKey


class Report(Struct, frozen=True):
    id: str
    at: float
    reporter: User
    reported: Account
    reason: str
    table_id: str | None
    message_id: str | None
    message_text: str | None
    resolved_at: float | None = None

    def key(self) -> RecordKey:
        return self.at, self.id
