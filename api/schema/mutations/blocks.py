"""Blocking other people."""

from typing import Annotated

import strawberry

from durak_online.api.schema.context import Info
from durak_online.api.schema.fields import argument
from durak_online.api.schema.types.payloads import Answer, ViewerPayload, answer, mutation

UserId = Annotated[strawberry.ID, argument("A person's id.")]


@strawberry.type
class BlockMutations:
    @mutation(
        "Their gifts to the viewer are refused as `BLOCKED`, and Quick game keeps the two apart. "
        "Clients hide their messages. At most 500.",
        ViewerPayload,
    )
    async def user_block(self, info: Info, user_id: UserId) -> Answer:
        return await answer(info, lambda user: info.context.node.blocks.block(user, user_id))

    @mutation("Lifts the viewer's block, if there is one.", ViewerPayload)
    async def user_unblock(self, info: Info, user_id: UserId) -> Answer:
        return await answer(info, lambda user: info.context.node.blocks.unblock(user, user_id))
