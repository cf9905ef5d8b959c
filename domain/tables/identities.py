"""Updates the copies of users that tables and events hold, after a new name, a ban or an erasure."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from msgspec.structs import replace

from durak_online.domain.accounts.users import Account, User
from durak_online.domain.tables.events import (
    Event,
    GameEnded,
    GiftSent,
    MessageSent,
    MessagesRemoved,
    SeatChanged,
    SeatLeft,
    SeatTaken,
)
from durak_online.domain.tables.table import UNNAMED_TABLE, Change, Table, changed
from durak_online.domain.tables.unread import remove_messages

Holder = TypeVar("Holder")
_Swap = Callable[[User], User]


def at_table(table: Table, account: Account, message_ids: Sequence[str], now: float) -> Change | None:
    """Brings a table into line with an account. `message_ids` are those of the user's messages there."""
    user_id = account.user.id
    draft = current_table(table, {user_id: account})
    if account.is_erased and table.named_by == user_id:
        draft = replace(draft, name=UNNAMED_TABLE)
    events = []
    if account.is_shut_out and message_ids and user_id not in table.hidden_authors:
        draft, removal = remove_messages(draft, message_ids, user_id)
        draft = replace(draft, hidden_authors=(*table.hidden_authors, user_id))
        events.append(removal)
    return None if draft == table else changed(table, draft, events, now)


def current_table(table: Table, accounts: Mapping[str, Account]) -> Table:
    hidden = [each for each in table.hidden_authors if each not in accounts or accounts[each].is_shut_out]
    if (namer := accounts.get(table.named_by or "")) and namer.is_shut_out and namer.user.id not in hidden:
        hidden.append(namer.user.id)
    return replace(_table_with(table, _swap_for(accounts)), hidden_authors=tuple(hidden))


def current_events(events: Sequence[Event], accounts: Mapping[str, Account]) -> list[Event]:
    """Gives events with users as they now are, and without the messages that were removed or hidden since."""
    removed = {each for event in events if isinstance(event, MessagesRemoved) for each in event.message_ids}
    silenced = {user_id for user_id, account in accounts.items() if account.is_shut_out}
    swap = _swap_for(accounts)
    return [
        _event_with(event, swap)
        for event in events
        if not (isinstance(event, MessageSent) and (event.message.id in removed or event.message.author.id in silenced))
    ]


def people_in_table(table: Table) -> set[str]:
    return _people_in([table], _table_with) | set(table.hidden_authors) | set(filter(None, [table.named_by]))


def people_in_events(events: Iterable[Event]) -> set[str]:
    return _people_in(events, _event_with)


def _people_in(holders: Iterable[Holder], rewrite: Callable[[Holder, _Swap], Holder]) -> set[str]:
    found: list[User] = []

    def note(user: User) -> User:
        found.append(user)
        return user

    for holder in holders:
        rewrite(holder, note)
    return {user.id for user in found if user.has_account}


def _swap_for(accounts: Mapping[str, Account]) -> _Swap:
    return lambda user: accounts[user.id].user if user.id in accounts else user


def _table_with(table: Table, swap: _Swap) -> Table:
    table = replace(table, seats=tuple(replace(seat, user=swap(seat.user)) for seat in table.seats))
    if match := table.match:
        table = replace(table, match=replace(match, users={seat: swap(user) for seat, user in match.users.items()}))
    if invitation := table.invitation:
        maker, party = invitation.created_by and swap(invitation.created_by), tuple(map(swap, invitation.party))
        declined = tuple(map(swap, invitation.declined))
        table = replace(table, invitation=replace(invitation, created_by=maker, party=party, declined=declined))
    return table


def _event_with(event: Event, swap: _Swap) -> Event:
    match event:
        case MessageSent():
            return replace(event, message=replace(event.message, author=swap(event.message.author)))
        case SeatTaken() | SeatLeft() | SeatChanged():
            return replace(event, user=swap(event.user))
        case GiftSent():
            return replace(event, sender=swap(event.sender), recipient=swap(event.recipient))
        case GameEnded():
            return replace(event, players=tuple(replace(player, user=swap(player.user)) for player in event.players))
    return event
