"""Making, joining and leaving tables."""

from typing import Annotated, Any

import strawberry
from strawberry.types import get_object_definition

from durak_online.api.access.rates import Rate
from durak_online.api.schema import rules
from durak_online.api.schema.fields import ID, Info, given
from durak_online.api.schema.lobby import TableFilter, lobby_query
from durak_online.api.schema.payloads import KEY, mutation
from durak_online.api.schema.resolvers import argument
from durak_online.api.schema.tables import TableId
from durak_online.api.schema.users import Me
from durak_online.domain.game.rules import Adders, Opener, Pace, Rules, Variant
from durak_online.domain.tables.invitation import USUAL_SECONDS
from durak_online.domain.tables.policy import PRIVATE, PUBLIC

ENTROPY = "1 to 64 Latin letters, digits, hyphens or underscores, mixed into the next shuffle."

Wanted = Annotated[
    TableFilter | None,
    argument("Which tables will do, and the rules of a new one. House rules and other paces must be asked for."),
]
Forfeit = Annotated[bool, argument("False refuses, as `WOULD_FORFEIT`, to leave a game that the viewer is still in.")]
Entropy = Annotated[str | None, argument(ENTROPY)]
SeatNumber = Annotated[int | None, argument("Null for the lowest that is free. A taken one is `TABLE_FULL`.")]


def _rule(name: str, description: str | None = None) -> Any:
    """Declares an input field with the rule's default, and by default with its description in `Rules`."""
    described = next(field for field in get_object_definition(rules.Rules, strict=True).fields if field.name == name)
    return given(description or str(described.description), default=getattr(Rules(), name))


@strawberry.input(description="The rules of a table, less its number of seats.")
class RulesInput:
    variant: Variant = _rule("variant")
    deck_size: int = _rule("deck_size", "One of `deckOptions`.")
    adders: Adders = _rule("adders")
    auto_pass: bool = _rule("auto_pass")
    pace: Pace = _rule("pace")
    five_before_discard: bool = _rule("five_before_discard")
    show_trump: bool = _rule("show_trump")
    draws: bool = _rule("draws")
    teams: bool = _rule("teams")

    def rules_for(self, seats: int) -> Rules:
        chosen = {name: choice for name, choice in vars(self).items() if name in Rules.__struct_fields__}
        return Rules(**{**chosen, "max_players": seats})


@strawberry.input(description="A new table.")
class TableCreateInput(RulesInput):
    name: str = given("1 to 60 characters.")
    max_players: int = _rule("max_players", "2 to 6, or to 4 with 24 cards.")
    opener: Opener = _rule("opener")
    is_private: bool = given("Keeps the table out of the lobby and quick game.", default=False)
    forfeit: bool = given("As in `tableLeave`, for the viewer's previous table.", default=True)
    invitees: list[ID] | None = given(
        "Makes it an invitation for these users, with a seat for each and one for the viewer, "
        "whatever `maxPlayers` says. Seats are kept in this order, after the viewer's. It cancels any player's open "
        "invitation for the same people."
    )
    is_watchable: bool = given(
        "Lets anyone who has an invitation's id watch it. Its chat stays with those invited.", default=False
    )
    expires_in_seconds: int = given("For an invitation. At most 30 days.", default=USUAL_SECONDS)
    idempotency_key: str | None = given(KEY)


@mutation()
async def quick_game(me: Me, info: Info, filter: Wanted = None) -> object:
    """Takes a seat at the first joinable table of the lobby, or at a new one. It passes over a table where nobody is
    present, that removed the viewer, or that has someone blocked either way. Someone who waits for a table's first
    game, or is still in a game, gets their own table back.
    """
    rates = info.context.services.rates
    with rates.unless_refused(Rate.SEATS, me.id), rates.unless_refused(Rate.TABLES, me.id):
        table = await info.context.node.seats.quick_game(me, lobby_query(filter, 0))
    # Only now is it known whether a table was made.
    rates.refund(Rate.TABLES, me.id)
    if table and table.version == 1:
        rates.spend(Rate.TABLES, me.id, table.id)
    return table


@mutation()
async def table_create(me: Me, info: Info, input: Annotated[TableCreateInput, argument("The table.")]) -> object:
    """Creates a table and seats the viewer as its host."""
    node, rates, key = info.context.node, info.context.services.rates, input.idempotency_key
    with rates.unless_refused(Rate.TABLES, me.id, key):
        if input.invitees is None:
            chosen, policy = input.rules_for(input.max_players), PRIVATE if input.is_private else PUBLIC
            return await node.seats.create(me, input.name, chosen, policy=policy, forfeit=input.forfeit, key=key)
        with (
            rates.unless_refused(Rate.INVITATIONS, me.id, key),
            rates.unless_refused(Rate.INVITATIONS_FROM_AN_ADDRESS, info.context.address, key and f"{me.id} {key}"),
        ):
            return await node.invitations.by_player(
                me,
                input.name,
                input.rules_for,
                input.invitees,
                input.expires_in_seconds,
                key,
                is_watchable=input.is_watchable,
                forfeit=input.forfeit,
                is_limited=rates.enabled,
            )


@mutation()
async def table_join(
    me: Me, info: Info, table_id: TableId, entropy: Entropy = None, forfeit: Forfeit = True, seat: SeatNumber = None
) -> object:
    """Leaves the viewer's previous table. `forfeit` is as in `tableLeave`."""
    # Sitting down to a deal and leaving at once stores a game, just as a new table with a bot does.
    with info.context.services.rates.unless_refused(Rate.SEATS, me.id):
        return await info.context.node.seats.join(me, table_id, entropy, forfeit=forfeit, seat=seat)


@mutation()
async def table_leave(me: Me, info: Info, table_id: TableId, forfeit: Forfeit = True) -> object:
    """In the middle of a game this is a loss. With `forfeit: false` it is refused instead, so that a client can ask
    first.
    """
    return await info.context.node.seats.leave(me, table_id, forfeit=forfeit)
