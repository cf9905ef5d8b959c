"""Making, joining and leaving tables."""

from typing import Annotated

import strawberry

from durak_online.api.schema.context import Info
from durak_online.api.schema.fields import argument
from durak_online.api.schema.types.inputs import ENTROPY, TableCreateInput, TableId
from durak_online.api.schema.types.payloads import (
    Answer,
    answer,
    mutation,
)
from durak_online.domain.game.rules import Rules

Forfeit = Annotated[bool, argument("False refuses, as `WOULD_FORFEIT`, to leave a game that the viewer is still in.")]


@strawberry.type
class SeatMutations:
    @mutation(
        "Takes a seat at the first joinable table of the lobby, or at a new one. Someone who waits for a table's "
        "first game, or is still in a game, gets their own table back."
    )
    async def quick_game(self, info: Info) -> Answer:
        return await answer(info, info.context.node.seats.quick_game)

    @mutation("Creates a table and seats the viewer as its host.")
    async def table_create(self, info: Info, input: Annotated[TableCreateInput, argument("The table.")]) -> Answer:
        return await answer(
            info,
            lambda user: info.context.node.seats.create(
                user,
                input.name,
                Rules(input.variant, input.deck_size, input.max_players, input.adders, input.auto_pass),
                is_private=input.is_private,
                forfeit=input.forfeit,
                key=input.idempotency_key,
            ),
        )

    @mutation("Leaves the viewer's previous table. `forfeit` is as in `tableLeave`.")
    async def table_join(
        self,
        info: Info,
        table_id: TableId,
        entropy: Annotated[str | None, argument(ENTROPY)] = None,
        forfeit: Forfeit = True,
    ) -> Answer:
        return await answer(info, lambda user: info.context.node.seats.join(user, table_id, entropy, forfeit=forfeit))

    @mutation(
        "In the middle of a game this is a loss. With `forfeit: false` it is refused instead, so that a client can "
        "ask first."
    )
    async def table_leave(self, info: Info, table_id: TableId, forfeit: Forfeit = True) -> Answer:
        return await answer(info, lambda user: info.context.node.seats.leave(user, table_id, forfeit=forfeit))
