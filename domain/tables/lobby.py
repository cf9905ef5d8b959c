"""The lobby's table cards, and their order."""

from collections.abc import Set

from msgspec import Struct
from msgspec.structs import replace

from durak_online.domain.accounts.users import User
from durak_online.domain.common import refusals
from durak_online.domain.common.pages import Page
from durak_online.domain.common.text import read_number
from durak_online.domain.game.rules import MAX_PLAYERS, MIN_PLAYERS, Pace, Rules, Variant, deck_option
from durak_online.domain.tables.table import Change, Table
from durak_online.domain.tables.views import LobbyKey, TableSummary, summary_of


class LobbyQuery(Struct, frozen=True):
    first: int
    variant: Variant | None = None
    deck_size: int | None = None
    joinable: bool | None = None
    pace: Pace | None = None
    teams: bool | None = None
    has_house_rules: bool | None = None
    max_players: int | None = None
    after: LobbyKey | None = None
    # These narrow the page, but not the count. The second is heeded only with the first.
    is_for_quick_game: bool = False
    is_for_bots: bool = False

    def __post_init__(self) -> None:
        if self.deck_size is not None:
            deck_option(self.deck_size)
        if self.max_players is not None:
            read_number(self.max_players, MIN_PLAYERS, MAX_PLAYERS, "maxPlayers")


class LobbyPage(Struct, frozen=True):
    # The site's list of all tables goes by id alone.
    page: Page[TableSummary, LobbyKey] | Page[TableSummary, str]
    total_count: int


def listing_of(table: Table) -> TableSummary | None:
    """A table's card in the lobby, or None if the lobby does not list it."""
    return None if not table.policy.is_listed or table.is_closed else summary_of(table)


def changes_lobby(change: Change) -> bool:
    if change.is_plain_move:
        return False
    before, after = change.before, change.table
    # The first test spares a message or a gift the cost of the second.
    is_same_company = before.seats is after.seats and before.removed is after.removed
    is_same_deal = before.seed is after.seed and before.created_at == after.created_at
    if is_same_company and is_same_deal and before.status is after.status and before.shown_name is after.shown_name:
        return False
    return listing_of(before) != listing_of(after)


def invitees_concerned(change: Change) -> set[str]:
    """Finds the users whose list of invitations a change alters."""
    before, after = change.before, change.table
    pending = before.pending_ids | after.pending_ids if after.invitation else set()
    return pending if pending and summary_of(before) != summary_of(after) else set()


def suits_quick_game(card: TableSummary, user: User, kept_apart: Set[str]) -> bool:
    """Whether quick game may seat a user here. `kept_apart` are those whom they block, or who block them."""
    company = [each for each in card.seated if each.has_account]
    is_welcome = user.id not in card.removed_ids and all(each.id not in kept_apart for each in company)
    is_own_kind = card.is_for_bots == user.is_bot and all(each.is_bot == user.is_bot for each in company)
    is_new = all(each.id != user.id for each in company)
    return card.is_joinable and not card.is_deserted and is_welcome and is_own_kind and is_new


def quick_game_query(wanted: LobbyQuery, first: int, user: User) -> LobbyQuery:
    """Narrows a filter, so that nobody gets a house rule or an unusual pace without asking for one."""
    if wanted.teams and wanted.has_house_rules is False:
        raise refusals.TEAMS_ARE_A_HOUSE_RULE()
    return replace(
        wanted,
        first=first,
        joinable=True,
        pace=wanted.pace or Pace.NORMAL,
        has_house_rules=bool(wanted.has_house_rules or wanted.teams),
        after=None,
        is_for_quick_game=True,
        is_for_bots=user.is_bot,
    )


def quick_game_rules(wanted: LobbyQuery) -> Rules:
    named = {name: getattr(wanted, name) for name in ("variant", "deck_size", "max_players", "pace", "teams")}
    # The new table must fit the filter too, or the next person to ask would make another.
    named["five_before_discard"] = bool(wanted.has_house_rules and not wanted.teams)
    return Rules(**{name: choice for name, choice in named.items() if choice is not None})
