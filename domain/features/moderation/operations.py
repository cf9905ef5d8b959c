"""What a moderator can do, through the API or the `durak` command. Each action is stored with its record.

`by` is the id of a moderator who acts with their own token. Without it, the site or the operator acts, and may do more.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Final, Protocol

from msgspec.structs import replace

from durak_online.domain.accounts.directory import Directory, UserRef
from durak_online.domain.accounts.operations import Accounts
from durak_online.domain.accounts.users import MODERATOR_ID, SITE_ID, Account
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import new_id, read_id
from durak_online.domain.common.pages import PAGE_LIMIT, Page, RecordKey, read_page
from durak_online.domain.common.refusals import ErrorCode, Reason, invalid, unknown
from durak_online.domain.common.text import read_line, read_remark
from durak_online.domain.features.moderation.actions import SELF_ERASURE, Action, ActionKind, Sanction, read_until
from durak_online.domain.runtime.ports import Conflict
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.tables.closing import close
from durak_online.domain.tables.messages import message_id, read_message_id
from durak_online.domain.tables.operations.commits import TableModerated
from durak_online.domain.tables.operations.tables import Tables, Transaction, read_table_id
from durak_online.domain.tables.table import TABLE_NAME_LIMIT, Change, Decide, Table, changed
from durak_online.domain.tables.timing import Moment
from durak_online.domain.tables.unread import remove_messages

_LIFTED_AT_A_TIME: Final = 200
_IMPOSING: Final = {Sanction.MUTE: ActionKind.MUTE, Sanction.BAN: ActionKind.BAN}
_LIFTING: Final = {Sanction.MUTE: ActionKind.UNMUTE, Sanction.BAN: ActionKind.UNBAN}
TOO_MANY_MESSAGES = invalid(
    "At most {most} messages can be removed at once.", "За раз можно удалить не больше {most} сообщений.", "messageIds"
)
ON_A_MODERATOR = Reason(
    ErrorCode.NOT_ALLOWED,
    "That concerns a moderator, so only the site can do it.",
    "Это касается модератора, поэтому сделать это может только сайт.",
)
NO_SUCH_REPORT = unknown("There is no such report.", "Такой жалобы нет.", "reportId")


class ModerationStore(Protocol):
    async def set_sanction(
        self, user_id: str, kind: Sanction, holds: bool, until: float | None, action: Action
    ) -> None: ...

    async def expired_sanctions(self, now: float, limit: int) -> list[tuple[str, Sanction]]: ...

    async def end_sanction(self, user_id: str, kind: Sanction, now: float) -> None:
        """Lifts a mute or a ban. Raises `Conflict` unless it has run out by `now`."""

    async def erase(self, user_id: str, *records: object) -> None: ...

    async def set_moderator(self, user_id: str, is_moderator: bool, action: Action) -> None: ...

    async def author_of(self, table_id: str, number: int) -> str | None:
        """Finds who wrote a message, unless it is gone."""

    async def resolve_report(self, report_id: str, at: float, action: Action) -> None:
        """Marks a report as resolved. Raises `Conflict` if it is resolved already, or unknown."""

    async def reported_in(self, report_id: str) -> str | None:
        """Finds whom a report is about."""

    async def actions(self, after: RecordKey | None, limit: int) -> list[Action]: ...


class Moderation:
    def __init__(
        self, store: ModerationStore, runtime: Runtime, tables: Tables, accounts: Accounts, directory: Directory
    ) -> None:
        self._store, self._clock, self._rng = store, runtime.clock, runtime.rng
        self._tables, self._directory, self._follow_up = tables, directory, accounts.follow_up
        runtime.every(1, self.lift_expired)

    async def impose(
        self, kind: Sanction, ref: UserRef, until: float | None, reason: str | None, by: str | None = None
    ) -> None:
        """Mutes or bans a user, in place of any earlier sanction of that kind."""
        until, reason = read_until(until, self._clock.now()), read_remark(reason, "reason")
        user_id = (await self._directory.find_or_add(ref, "user")).user.id
        await self._spare_moderator(user_id, by, "user")
        await self._store.set_sanction(user_id, kind, True, until, self._action(_IMPOSING[kind], user_id, reason, by))
        await self._follow_up(user_id)

    async def lift(self, kind: Sanction, ref: UserRef, by: str | None = None) -> None:
        account = await self._known(ref)
        if account:
            await self._spare_moderator(account.user.id, by, "user")
        if account and (account.is_banned if kind is Sanction.BAN else account.is_muted):
            user_id = account.user.id
            await self._store.set_sanction(user_id, kind, False, None, self._action(_LIFTING[kind], user_id, None, by))
            await self._follow_up(user_id)

    async def promote(self, ref: UserRef, is_moderator: bool = True) -> None:
        """Makes someone a moderator, or ends that."""
        account = await (self._directory.find_or_add(ref, "user") if is_moderator else self._known(ref))
        if account and account.is_moderator != is_moderator:
            if account.is_erased:
                raise refusals.NO_SUCH_USER("user")
            action = self._action(ActionKind.PROMOTE if is_moderator else ActionKind.DEMOTE, account.user.id)
            await self._store.set_moderator(account.user.id, is_moderator, action)
            await self._follow_up(account.user.id)

    def record_of(self, command: str, target_id: str, reason: str | None, by: str | None) -> Action:
        """Makes the record of an action that another feature carries out and stores."""
        return self._action(ActionKind(command), target_id, read_remark(reason, "reason"), by)

    async def lift_expired(self) -> None:
        now = self._clock.now()
        for user_id, kind in await self._store.expired_sanctions(now, _LIFTED_AT_A_TIME):
            with suppress(Conflict):
                await self._store.end_sanction(user_id, kind, now)

    async def erase(self, ref: UserRef) -> None:
        account = await self._known(ref)
        if account and not account.is_erased:
            await self._store.erase(account.user.id, self._action(ActionKind.ERASE, account.user.id))
            await self._follow_up(account.user.id)

    async def erase_on_request(self, user_id: str) -> None:
        await self._store.erase(user_id, self._action(ActionKind.ERASE, user_id, SELF_ERASURE))

    async def rename_table(self, table_id: str, name: str, by: str | None = None) -> Table:
        name = read_line(name, TABLE_NAME_LIMIT, "name")

        def rename(table: Table, moment: Moment) -> Change | None:
            if table.shown_name == name:
                return None
            return changed(table, replace(table, name=name, named_by=None), [], moment.now)

        return await self._at_table(ActionKind.RENAME_TABLE, table_id, None, by, rename)

    async def close_table(self, table_id: str, reason: str | None, by: str | None = None) -> Table:
        return await self._at_table(ActionKind.CLOSE_TABLE, table_id, read_remark(reason, "reason"), by, close)

    async def remove_messages(self, ids: Sequence[str], reason: str | None, by: str | None = None) -> None:
        """Removes all of the messages or none. One that is gone already is no error."""
        if len(ids) > PAGE_LIMIT:
            raise TOO_MANY_MESSAGES(most=PAGE_LIMIT)
        reason = read_remark(reason, "reason")
        found: dict[str, list[str]] = defaultdict(list)
        for place in dict.fromkeys(map(read_message_id, ids)):
            table = await self._tables.reload(place[0]) if place else None
            if not (place and table and table.is_seen_by(_viewer(by))) or place[1] > table.last_message_number:
                raise refusals.NO_SUCH_MESSAGE("messageIds")
            if author_id := await self._store.author_of(*place):
                if author_id != by:
                    await self._spare_moderator(author_id, by, "messageIds")
                found[table.id].append(message_id(*place))

        async def plan() -> Transaction:
            actions = [
                self._action(ActionKind.REMOVE_MESSAGE, each, reason, by) for some in found.values() for each in some
            ]
            records = [*actions, *map(TableModerated, found)]
            return Transaction(list(found), lambda tables, moment: _removals(tables, found, moment), records)

        if found:
            await self._tables.transact(plan)

    async def resolve_report(self, report_id: str, note: str | None, by: str | None = None) -> None:
        """Resolves a report. One that is resolved already is no error."""
        known_id, note = read_id(report_id), read_remark(note, "note")
        if known_id is None or not (reported_id := await self._store.reported_in(known_id)):
            raise NO_SUCH_REPORT()
        await self._spare_moderator(reported_id, by, "reportId")
        with suppress(Conflict):
            action = self._action(ActionKind.RESOLVE_REPORT, known_id, note, by)
            await self._store.resolve_report(known_id, action.at, action)

    async def actions(self, first: int, after: RecordKey | None) -> Page[Action, RecordKey]:
        return await read_page(self._store.actions, first, after, Action.key)

    async def _known(self, ref: UserRef) -> Account | None:
        """Finds an account. A `sub` that has never played gives None, and an unknown id is refused."""
        account = await self._directory.find(ref, "user")
        if account is None and ref.external_id is None:
            raise refusals.NO_SUCH_USER("user")
        return account

    async def _spare_moderator(self, user_id: str, by: str | None, field: str) -> None:
        if by and (account := await self._directory.account(user_id)) and account.is_moderator:
            raise ON_A_MODERATOR(field)

    async def _at_table(
        self, kind: ActionKind, table_id: str, reason: str | None, by: str | None, decide: Decide
    ) -> Table:
        table_id = read_table_id(table_id)
        (await self._tables.existing(table_id)).require_seen_by(_viewer(by))
        records = self._action(kind, table_id, reason, by), TableModerated(table_id)
        return (await self._tables.change(table_id, decide, records=records)).table

    def _action(self, kind: ActionKind, target_id: str, reason: str | None = None, by: str | None = None) -> Action:
        return Action(new_id(self._rng), self._clock.now(), kind.value, target_id, reason, by)


def _viewer(by: str | None) -> str:
    return MODERATOR_ID if by else SITE_ID


def _removals(tables: Sequence[Table], ids: Mapping[str, Sequence[str]], moment: Moment) -> list[Change]:
    removals = [(table, *remove_messages(table, ids[table.id])) for table in tables]
    return [changed(table, draft, [removal], moment.now) for table, draft, removal in removals]
