"""Who is entered in what, and how the scores of a tournament or a league are ranked."""

from typing import Final

from sqlalchemy import Subquery, func, or_, select

from durak_online.persistence.database.statements import Pages, Query, among
from durak_online.persistence.models import EntrantRow, TournamentRow, UserRow, table_of
from durak_online.persistence.stores.accounts import USER_COLUMNS

_users, _entrants, _tournaments = table_of(UserRow), table_of(EntrantRow), table_of(TournamentRow)
IS_SHOWN: Final = ~_users.c.is_banned & ~_users.c.is_erased
OPEN_ENTRIES: Final = Query(
    select(_entrants.c.user_id, _tournaments.c.id)
    .join_from(_entrants, _tournaments)
    .where(
        among(_entrants.c.user_id, "ids"), or_(*(_tournaments.c.status == each for each in ("SCHEDULED", "RUNNING")))
    )
    .order_by(_tournaments.c.starts_at, _tournaments.c.id)
)


def ranked(scores: Subquery) -> Subquery:
    """Adds users and ranks to rows of `user_id`, `points` and `games`, and leaves out the banned and the erased."""
    rank = func.rank().over(order_by=(scores.c.points.desc(), scores.c.games)).label("rank")
    rows = select(scores, *USER_COLUMNS, rank).join_from(scores, _users, _users.c.id == scores.c.user_id)
    return rows.where(IS_SHOWN).subquery()


def best_first(standings: Subquery) -> Pages:
    return Pages(select(standings), -standings.c.points, standings.c.games, standings.c.id, rising=True)
