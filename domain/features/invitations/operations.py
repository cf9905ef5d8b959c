"""Tables whose seats are kept for particular people."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import permutations
from typing import Protocol

from msgspec.structs import replace

from durak_online.domain.accounts.directory import Directory, UserRef
from durak_online.domain.accounts.notices import ACCOUNT_PASSES, AccountChanged, UserBlocked
from durak_online.domain.accounts.users import SITE_ID, User
from durak_online.domain.common import refusals
from durak_online.domain.common.ids import read_id
from durak_online.domain.common.refusals import ErrorCode, Reason, invalid
from durak_online.domain.common.text import read_line, read_number, read_remark
from durak_online.domain.features.invitations import endings
from durak_online.domain.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from durak_online.domain.runtime.outbox import Entry
from durak_online.domain.runtime.runtime import Runtime
from durak_online.domain.tables.dealer import new_table
from durak_online.domain.tables.invitation import (
    EXTERNAL_REF_LIMIT,
    LONGEST_SECONDS,
    MOST_TO_ONE_PERSON,
    Invitation,
    RulesFor,
    SiteInvitation,
)
from durak_online.domain.tables.operations.commits import key_for
from durak_online.domain.tables.operations.seats import NewInvitation, Seats
from durak_online.domain.tables.operations.table_topic import TableTopic
from durak_online.domain.tables.operations.tables import Tables, Transaction, read_table_id
from durak_online.domain.tables.policy import INVITATION, WATCHABLE_INVITATION, Policy
from durak_online.domain.tables.table import TABLE_NAME_LIMIT, Change, Table, changed
from durak_online.domain.tables.timing import Moment
from durak_online.domain.tables.views import TableView

TOO_MANY_INVITATIONS = invalid(
    "One of these players has {most} open invitations from you already. Cancel one first.",
    "У одного из этих игроков уже есть ваши приглашения: {most}. Сначала отмените одно.",
    "invitees",
)
PARTY_SIZE = invalid(
    "An invitation is for 2 to {most} different people, not {count}.",
    "В приглашении должно быть от 2 до {most} разных игроков, а не {count}.",
)
NAMED_TWICE = invalid("One user is named twice.", "Один игрок указан дважды.")
KEPT_APART = Reason(
    ErrorCode.BLOCKED,
    "One of these players has blocked another, so they cannot be invited together.",
    "Один из этих игроков заблокировал другого, поэтому пригласить их вместе нельзя.",
)
CANNOT_PLAY = invalid("That user is banned.", "Этот пользователь заблокирован модератором.")


class InvitationStore(Protocol):
    async def kept_apart_from(self, user_id: str) -> set[str]: ...

    async def rivals_among(self, user_id: str, other_ids: Collection[str]) -> set[str]:
        """Finds those of the others with whom the user has finished a game."""

    async def invitations_for(self, party_ids: Collection[str]) -> list[str]:
        """Finds the tables of players' open invitations for exactly these people."""

    async def open_invitations_of(self, user_id: str) -> list[str]:
        """Finds the open tables of the invitations that name someone, or that they made."""

    async def invitations_from(self, maker_id: str, user_id: str, *, only_pending: bool) -> list[str]:
        """Finds the open tables of the invitations that one player made for another."""


class Invitations:
    def __init__(
        self,
        store: InvitationStore,
        runtime: Runtime,
        tables: Tables,
        topic: TableTopic,
        seats: Seats,
        directory: Directory,
    ) -> None:
        self._store, self._tables, self._table_topic = store, tables, topic
        self._seats, self._directory = seats, directory
        runtime.outbox.until_done(UserBlocked, "invitations", self._end_after_block, times=2)
        runtime.outbox.until_done(AccountChanged, "invitations", self._end_after_shutting_out, ACCOUNT_PASSES)

    async def by_player(
        self,
        user: User,
        name: str,
        rules_for: RulesFor,
        ids: Sequence[str],
        seconds: int,
        key: str | None,
        *,
        is_watchable: bool,
        forfeit: bool,
        is_limited: bool,
    ) -> TableView | None:
        """Makes a player's invitation, and cancels any player's open one for the same people."""
        others = [UserRef(each) for each in dict.fromkeys(read_id(text) or "" for text in ids) if each != user.id]
        rules = _party_rules(rules_for, len(others) + 1, "invitees")

        async def invite() -> NewInvitation:
            invitees = await self._known(others, "invitees")
            party = [user, *invitees]
            # Blocks between the others are none of the host's business.
            await self._refuse_blocks([user], party, "invitees")
            replaced = await self._store.invitations_for([each.id for each in party])
            for invitee in invitees if is_limited else ():
                pending = await self._store.invitations_from(user.id, invitee.id, only_pending=True)
                if len(set(pending) - set(replaced)) >= MOST_TO_ONE_PERSON:
                    raise TOO_MANY_INVITATIONS(most=MOST_TO_ONE_PERSON)
            rivals = await self._store.rivals_among(user.id, [each.id for each in invitees])
            invitation = replace(Invitation.of(user, party, self._expiry(seconds)), past_rivals=tuple(sorted(rivals)))
            return NewInvitation(invitation, dict.fromkeys(replaced, endings.withdraw))

        policy = WATCHABLE_INVITATION if is_watchable else INVITATION
        return await self._seats.create(user, name, rules, policy=policy, forfeit=forfeit, key=key, invite=invite)

    async def by_site(self, asked: SiteInvitation, policy: Policy, league: str | None = None) -> TableView | None:
        """Makes a table with nobody seated, whose seats are kept for the site's users."""
        name, refs = read_line(asked.name, TABLE_NAME_LIMIT, "name"), asked.users
        rules = _party_rules(asked.rules_for, len(refs), "users")
        external_ref = read_remark(asked.external_ref, "externalRef", EXTERNAL_REF_LIMIT)

        async def plan() -> Transaction:
            expires_at, known = self._expiry(asked.seconds), await self._known(refs, "users")
            if len(set(refs)) < len(refs) or len({user.id for user in known}) < len(known):
                raise NAMED_TWICE("users")
            await self._refuse_blocks(known if policy.heeds_blocks else [], known, "users")
            # Newcomers get their accounts last, so that a refusal leaves none behind.
            party = [(await self._directory.find_or_add(ref, "users")).user for ref in refs]
            invitation = Invitation.of(None, party, expires_at, external_ref)

            def open_table(_: list[Table], moment: Moment) -> list[Change]:
                table = new_table(name, rules, policy, moment)
                return [changed(table, replace(table, invitation=invitation, league=league), [], moment.now)]

            return Transaction([], open_table)

        purpose = "siteTableCreate" if policy.has_host else "siteMatchCreate"
        done = await self._tables.transact(plan, key_for(None, asked.key, purpose))
        return await self._table_topic.view(done.table, SITE_ID)

    async def decline(self, user: User, table_id: str) -> None:
        await self._tables.change(read_table_id(table_id), lambda table, moment: endings.decline(table, user, moment))

    async def cancel(self, caller_id: str, table_id: str) -> None:
        await self._tables.change(
            read_table_id(table_id), lambda table, moment: endings.cancel(table, caller_id, moment)
        )

    async def _end_after_block(self, notice: UserBlocked, _entry: Entry | None) -> None:
        if notice.blocked_id in await self._store.kept_apart_from(notice.user_id):
            for maker_id, invitee_id in permutations((notice.user_id, notice.blocked_id)):
                for table_id in await self._store.invitations_from(maker_id, invitee_id, only_pending=False):
                    await self._tables.change(table_id, partial(endings.drop_out, invitee_id))

    async def _end_after_shutting_out(self, notice: AccountChanged, _entry: Entry | None) -> None:
        account = await self._directory.account(notice.user_id)
        if account and account.is_shut_out:
            for table_id in await self._store.open_invitations_of(notice.user_id):
                await self._tables.change(table_id, partial(endings.after_shutting_out, notice.user_id))

    def _expiry(self, seconds: int) -> float:
        return self._tables.moment().now + read_number(seconds, 1, LONGEST_SECONDS, "expiresInSeconds")

    async def _known(self, refs: Sequence[UserRef], field: str) -> list[User]:
        """Finds the users who may be invited, and leaves out a site's users who have no account yet."""
        accounts = []
        for ref in refs:
            account = await self._directory.find(ref, field)
            if account.is_erased if account else ref.external_id is None:
                raise refusals.NO_SUCH_USER(field)
            accounts += [account] if account else []
        if any(account.is_banned for account in accounts):
            raise CANNOT_PLAY(field)
        return [account.user for account in accounts]

    async def _refuse_blocks(self, users: Sequence[User], party: Sequence[User], field: str) -> None:
        for user in users:
            if not (await self._store.kept_apart_from(user.id)).isdisjoint(each.id for each in party):
                raise KEPT_APART(field)


def _party_rules(rules_for: RulesFor, count: int, field: str) -> Rules:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        raise PARTY_SIZE(field, most=MAX_PLAYERS, count=count)
    with refusals.blaming(field, instead_of="maxPlayers"):
        return rules_for(count)
