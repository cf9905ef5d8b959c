"""How a mutation is declared and what it returns. This is the one place where a refusal becomes a `UserError`."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import Annotated, Any

import strawberry
from msgspec import Struct

from durak_online.api.access.rates import Rate
from durak_online.api.schema.context import Context
from durak_online.api.schema.fields import Info, attribute, derived, expose_enum, object_type, translated
from durak_online.api.schema.resolvers import Resolver, argument, resolver
from durak_online.api.schema.tables import Table
from durak_online.api.schema.users import Viewer
from durak_online.domain.accounts.users import User
from durak_online.domain.common.language import Phrase
from durak_online.domain.common.refusals import ErrorCode, Refusal

KEY = "A retry with the same key by the same user succeeds and changes nothing, even after a restart."
Key = Annotated[str | None, argument(KEY)]

expose_enum(
    ErrorCode,
    "The kind of a refusal.",
    INVALID_INPUT="A value is malformed, blank or past a limit.",
    NOT_FOUND="Nothing has that id.",
    NOT_SEATED="Only players seated at the table may do that.",
    NOT_HOST="Only the host may do that.",
    TABLE_FULL="Every seat is taken, or the one that was asked for is.",
    TABLE_CLOSED="The table has closed.",
    GAME_IN_PROGRESS="That can be done only outside a game.",
    NOT_ENOUGH_PLAYERS="A game needs two players, and a team game a full table.",
    NO_GAME="No game is in progress.",
    ILLEGAL_MOVE="The rules do not allow the move now.",
    STALE="The game has moved on since `seenVersion`.",
    WOULD_FORFEIT="It would mean leaving a game, and `forfeit` is false.",
    MUTED="A moderator has barred the viewer from chat, gifts, changes of name and naming tables.",
    REMOVED="The host removed the viewer from that table less than ten minutes ago.",
    BLOCKED="The other player, or someone at that table, has blocked the viewer.",
    NOT_A_GUEST="Only a guest may do that, and the viewer is a user of the host site.",
    NOT_INVITED="The table is an invitation for others, or one that has expired.",
    NOT_ALLOWED="The kind of table, or the viewer's part in it, rules this out, as with cancelling "
    "another's invitation. A banned account's link code or recovery key gets it too.",
)


class Refused(Struct, frozen=True):
    """A refusal as a plain value. GraphQL would report the exception itself as a top-level error."""

    code: ErrorCode
    phrase: Phrase
    field: str | None


class Answer(Struct, frozen=True):
    """The value behind every payload."""

    viewer: User | None
    result: object = None
    user_errors: Sequence[Refused] = ()


@object_type(Refused, "A refusal. Nothing was changed.")
class UserError:
    code: ErrorCode = attribute("The kind of refusal.")
    message: str = translated("The cause, fit to show to a player, in the language of `Accept-Language`.", "phrase")
    field: str | None = attribute("The argument or input field at fault, if it is one.")


@strawberry.type
class Payload:
    user_errors: list[UserError] = attribute("Why it was refused. Empty on success.", length=1)


def result(description: str) -> Any:
    """Declares the field of a payload that holds what the mutation's function returned."""
    return derived(description, lambda payload, _: payload.result)


@object_type(Answer, "The result of something done at a table.")
class TablePayload(Payload):
    table: Table | None = result(
        "The table after the change. Null when there are errors, or the caller may no longer see it."
    )
    version: int | None = derived(
        "The version of `table`. With it, a client that draws from `tableUpdated` need not select the table.",
        lambda payload, _: payload.result and payload.result.version,
    )
    viewer: Viewer | None = attribute("The caller.")


@object_type(Answer, "The result of a change to the viewer's own things.")
class ViewerPayload(Payload):
    viewer: Viewer | None = attribute("The caller.")


@strawberry.type(
    description="All but `guestSignIn`, `botSignIn` and `guestLinkRedeem` need a token. Those that begin with `site` "
    "need a service key, or for moderation a moderator's token. A refusal comes as `userErrors`."
)
class Mutation:
    pass


def mutation(
    payload: type = TablePayload, *rates: Rate, admit: Callable[[Context], User | None] | None = None
) -> Callable[[Resolver], None]:
    """Adds a function as a mutation. It returns the payload's result, or else a whole `Answer`.

    The caller must be signed in and within `rates`, unless `admit` checks them instead and gives the viewer.
    """

    def add(resolve: Resolver) -> None:
        @wraps(resolve)
        async def answer(info: Info, **arguments: Any) -> Answer:
            viewer = admit(info.context) if admit else info.context.user(Rate.MUTATIONS, *rates)
            if "me" in arguments:
                arguments["me"] = viewer
            try:
                done = await resolve(info=info, **arguments)
            except Refusal as refusal:
                return Answer(viewer, user_errors=[Refused(refusal.code, refusal.phrase, refusal.field)])
            return done if isinstance(done, Answer) else Answer(viewer, done)

        resolver(Mutation, payload, reads=False)(answer)

    return add
