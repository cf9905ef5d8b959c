"""Tables whose seats are kept for particular people."""

from collections.abc import Callable, Sequence
from typing import Protocol

from durak_online.domain.common import refusals
from durak_online.domain.common.ids import read_id
from durak_online.domain.common.text import read_line, read_number
from durak_online.domain.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from durak_online.domain.operations.directory import Directory
from durak_online.domain.operations.live.table_topic import TableTopic
from durak_online.domain.operations.seats import Seats
from durak_online.domain.operations.tables import Plan, Tables, key_for, read_table_id
from durak_online.domain.people.moderation import UserRef, read_remark
from durak_online.domain.people.users import User
from durak_online.domain.tables import closing, seating
from durak_online.domain.tables.invitation import EXTERNAL_REF_LIMIT, LONGEST_SECONDS, Invitation
from durak_online.domain.tables.table import TABLE_NAME_LIMIT
from durak_online.domain.tables.views import TableView

# The rules for a table of so many seats.
RulesFor = Callable[[int], Rules]


class InvitationStore(Protocol):
    async def kept_apart_from(self, user_id: str) -> set[str]: ...


class Invitations:
    def __init__(
        self, store: InvitationStore, tables: Tables, table_topic: TableTopic, seats: Seats, directory: Directory
    ) -> None:
        self._store, self._tables, self._table_topic = store, tables, table_topic
        self._seats, self._directory = seats, directory

    async def by_player(
        self,
        user: User,
        name: str,
        rules_for: RulesFor,
        ids: Sequence[str],
        seconds: int,
        forfeit: bool,
        key: str | None,
    ) -> TableView:
        others = [UserRef(each) for each in dict.fromkeys(read_id(text) or "" for text in ids) if each != user.id]
        rules = rules_for(_party_size(len(others) + 1, "invitees"))

        async def invite() -> Invitation:
            party = [user, *await self._known(others, "invitees")]
            # Blocks between the others are none of the host's business.
            await self._refuse_blocks([user], party, "invitees")
            return Invitation(user, tuple(party), self._expiry(seconds))

        return await self._seats.create(user, name, rules, is_private=True, forfeit=forfeit, key=key, invite=invite)

    async def by_site(
        self,
        name: str,
        rules_for: RulesFor,
        refs: Sequence[UserRef],
        seconds: int,
        external_ref: str | None,
        key: str | None,
    ) -> TableView:
        name = read_line(name, TABLE_NAME_LIMIT, "name")
        rules = rules_for(_party_size(len(refs), "users"))
        external_ref = read_remark(external_ref, "externalRef", EXTERNAL_REF_LIMIT)

        async def plan() -> Plan:
            expires_at, known = self._expiry(seconds), await self._known(refs, "users")
            if len(set(refs)) < len(refs) or len({user.id for user in known}) < len(known):
                raise refusals.NAMED_TWICE("users")
            await self._refuse_blocks(known, known, "users")
            # Newcomers get their accounts last, so that a refusal leaves none behind.
            party = [(await self._directory.find_or_add(ref, "users")).user for ref in refs]
            invitation = Invitation(None, tuple(party), expires_at, external_ref)
            return Plan([], lambda _, moment: [seating.open_table(None, name, rules, True, moment, invitation)])

        done = await self._tables.transact(plan, key_for(None, key, "siteTableCreate"))
        return await self._table_topic.view(done.table, None)

    async def decline(self, user: User, table_id: str) -> None:
        await self._tables.change(read_table_id(table_id), lambda table, moment: closing.decline(table, user, moment))

    def _expiry(self, seconds: int) -> float:
        return self._tables.moment().now + read_number(seconds, 1, LONGEST_SECONDS, "expiresInSeconds")

    async def _known(self, refs: Sequence[UserRef], field: str) -> list[User]:
        """Leaves out a site's users who have no account yet."""
        accounts = []
        for ref in refs:
            account = await self._directory.find(ref, field)
            if account.is_erased if account else ref.external_id is None:
                raise refusals.NO_SUCH_USER(field)
            accounts += [account] if account else []
        if any(account.is_banned for account in accounts):
            raise refusals.CANNOT_PLAY(field)
        return [account.user for account in accounts]

    async def _refuse_blocks(self, users: Sequence[User], party: Sequence[User], field: str) -> None:
        for user in users:
            if not (await self._store.kept_apart_from(user.id)).isdisjoint(each.id for each in party):
                raise refusals.KEPT_APART(field)


def _party_size(count: int, field: str) -> int:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise refusals.PARTY_SIZE(field, most=MAX_PLAYERS, count=count)
    return count
