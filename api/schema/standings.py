"""The standings of a tournament or a league."""

from durak_online.api.schema.fields import DateTime, attribute, expose_enum, object_type
from durak_online.api.schema.pages import connection
from durak_online.api.schema.users import User
from durak_online.domain.tables import points
from durak_online.domain.tables.points import EntrantState

expose_enum(
    EntrantState,
    "What an entrant is doing.",
    WAITING="They get a table once they are online and there are rivals for them.",
    PLAYING="The game that they were last dealt goes on.",
    PAUSED="No further game is dealt to them. One that they are in goes on.",
)


@object_type(points.Standing, "One player's row. Banned and erased users have none.")
class Standing:
    user: User = attribute("The player.")
    rank: int = attribute("From 1. Those with equal points and games share one.")
    points: int = attribute("From 0 to 100 for each game.")
    games: int = attribute("The finished games that count here.")
    state: EntrantState | None = attribute("Null in a league.")
    can_return_at: DateTime | None = attribute(
        "For someone paused who has left a game: from when `tournamentJoin` works again. It may be in the past."
    )


StandingConnection = connection(
    "StandingConnection", Standing, "A page of standings.", "By points, and then by fewer games."
)
