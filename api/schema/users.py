"""People and bots, and the signed-in user. Features add their own fields to both types."""

from typing import Annotated

import strawberry

from durak_online.api.schema.fields import ID, Info, attribute, derived, expose_enum, object_type
from durak_online.api.schema.nodes import node_query
from durak_online.api.schema.resolvers import argument, query
from durak_online.domain.accounts import users
from durak_online.domain.accounts.site_profiles import shown_picture

# The caller, as a resolver of `Viewer` or a mutation is handed them. The parameter must be named `me`.
Me = strawberry.Parent[users.User]
UserId = Annotated[ID, argument("A person's id.")]

expose_enum(
    users.BotLevel,
    "How well a bot plays. Each sees only what a person in its seat would.",
    EASY="Plays loosely.",
    NORMAL="Plays like a sensible amateur.",
    SKILLED="Between `NORMAL` and `STRONG`: it counts the cards, and thinks in the endgame.",
    STRONG="Remembers the cards shown, and searches.",
)


@object_type(users.User, "A person or a bot. An erased user keeps their id and gets a placeholder name.")
class User:
    id: ID = attribute("The user's id.")
    name: str = attribute("One line, which cannot turn the text round it. Show it as text, never as markup.")
    avatar_url: str | None = derived(
        "The picture that the host site gave, if the server allows its host.",
        lambda user, audience: shown_picture(user.avatar_url, audience.picture_hosts),
    )
    is_bot: bool = attribute("Whether a program plays for this user: the server, or an outside bot. Mark the name.")
    is_outside_bot: bool = attribute(
        "Whether it is an account that a program plays. In the rules it counts as a person."
    )
    bot_level: users.BotLevel | None = attribute("Null unless the server plays for this user.")


# The value behind it is the caller, and never anyone else.
@object_type(users.User, "The signed-in user, with what only they may see.")
class Viewer:
    id: ID = attribute("The same as `user.id`.")
    user: User = derived("As others see them.", lambda user, _: user)


@query(Viewer | None, cost=None)
def viewer(info: Info) -> object:
    """The signed-in user, or null."""
    return info.context.caller and info.context.caller.user


@node_query(User)
async def user(info: Info, id: Annotated[ID, argument("The user's id.")]) -> object:
    """An account by its id, or null if there is none. The server's bots are known only where they play."""
    info.context.require_reader()
    return await info.context.node.directory.user(id)
