"""People, bots and their records."""

import strawberry

from durak_online.api.schema.context import Info
from durak_online.api.schema.fields import attribute, object_type, resolved
from durak_online.domain.people import users
from durak_online.domain.records.ratings import Standing


@object_type(Standing, "A player's record over all their finished games, rated or not.")
class Stats:
    played: int = attribute("Finished games.")
    lost: int = attribute("Games that ended as `DURAK` or `LEFT`.")


@object_type(users.User, "A person or a bot. An erased user keeps their id and gets a placeholder name.")
class User:
    id: strawberry.ID = attribute("The user's id.")
    name: str = attribute("As typed. Show it as text, never as markup.")
    avatar_url: str | None = attribute("The picture that the host site gave, if any.")
    is_bot: bool = attribute("Whether the server plays for this user.")
    bot_level: users.BotLevel | None = attribute("Null for a person.")

    @resolved("Null before the first rated game.")
    @staticmethod
    async def rating(user: strawberry.Parent[users.User], info: Info) -> float | None:
        return (await info.context.standing(user)).skill.rating

    @resolved("The user's record. A bot has none, so its figures are 0.", Stats)
    @staticmethod
    async def stats(user: strawberry.Parent[users.User], info: Info) -> Standing:
        return await info.context.standing(user)
