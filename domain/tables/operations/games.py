"""What seated players do to get a game going, and in it."""

from collections.abc import Awaitable
from functools import partial

from durak_online.domain.accounts.directory import AccountReader
from durak_online.domain.accounts.users import BotLevel, User
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import read_id
from durak_online.domain.game.moves import Move
from durak_online.domain.game.shuffle import read_entropy
from durak_online.domain.tables import dealer, presence, seating
from durak_online.domain.tables.operations.commits import key_for
from durak_online.domain.tables.operations.table_topic import TableTopic
from durak_online.domain.tables.operations.tables import Done, Tables, read_table_id
from durak_online.domain.tables.table import Change, Decide, Table
from durak_online.domain.tables.timing import Moment
from durak_online.domain.tables.views import TableView


class Games:
    def __init__(self, store: AccountReader, tables: Tables, table_topic: TableTopic) -> None:
        self._store, self._tables, self._table_topic = store, tables, table_topic

    async def start(self, user: User, table_id: str) -> TableView | None:
        return await self.change(user, table_id, lambda table, moment: seating.start_game(table, user, moment))

    async def play(
        self, user: User, table_id: str, move: Move, seen_version: int | None = None, key: str | None = None
    ) -> TableView | None:
        def decide(table: Table, moment: Moment) -> Change:
            return dealer.play_move(table, user, move, seen_version, moment)

        return await self.change(user, table_id, decide, key, "move")

    async def set_ready(self, user: User, table_id: str, is_ready: bool) -> TableView | None:
        return await self.change(user, table_id, lambda table, moment: seating.set_ready(table, user, is_ready, moment))

    async def change_seat(self, user: User, table_id: str, seat: int) -> TableView | None:
        return await self.change(user, table_id, lambda table, moment: seating.change_seat(table, user, seat, moment))

    async def come_back(self, user: User, table_id: str) -> TableView | None:
        return await self.change(user, table_id, lambda table, moment: presence.come_back(table, user, moment))

    async def contribute(self, user: User, table_id: str, entropy: str) -> TableView | None:
        text = read_entropy(entropy)
        return await self.change(user, table_id, lambda table, moment: seating.contribute(table, user, text, moment))

    async def add_bot(self, user: User, table_id: str, level: BotLevel, key: str | None = None) -> TableView | None:
        return await self.change(
            user, table_id, lambda table, moment: seating.add_bot(table, user, level, moment), key, "bot"
        )

    async def remove_player(self, user: User, table_id: str, player_id: str) -> TableView | None:
        return await self.change(
            user, table_id, lambda table, moment: seating.remove_player(table, user, read_id(player_id), moment)
        )

    async def speak(self, user: User, table_id: str, decide: Decide, key: str | None, action: str) -> Done:
        """Makes a change that a muted user may not ask for."""
        # Read afresh each time, so that a mute takes effect on open sockets.
        account = await self._store.account(user.id)

        def unless_muted(table: Table, moment: Moment) -> Change | None:
            table.require_seen_by(user.id)
            if account is None or account.is_muted:
                raise refusals.MUTED()
            return decide(table, moment)

        return await self._request(user, table_id, unless_muted, key, action)

    async def change(
        self, user: User, table_id: str, decide: Decide, key: str | None = None, action: str = ""
    ) -> TableView | None:
        """Makes a change that a user asks for, and gives their view. `action` is what the idempotency key is for."""
        return await self._table_topic.view((await self._request(user, table_id, decide, key, action)).table, user.id)

    def _request(self, user: User, table_id: str, decide: Decide, key: str | None, action: str) -> Awaitable[Done]:
        table_id = read_table_id(table_id)
        asked = partial(presence.asked_by, user, decide)
        return self._tables.change(table_id, asked, key_for(user, key, f"{action} {table_id}"))
