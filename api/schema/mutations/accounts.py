"""A guest's account."""

from typing import Annotated

import strawberry

from durak_online.api.access.rates import Rate
from durak_online.api.schema.context import Info
from durak_online.api.schema.fields import argument
from durak_online.api.schema.types.payloads import (
    Answer,
    SignInPayload,
    mutation,
    refused,
)
from durak_online.domain.common.refusals import Refusal


@strawberry.type
class AccountMutations:
    @mutation("Creates a guest. Send the token as `Authorization: Bearer <token>`.", SignInPayload)
    async def guest_sign_in(self, info: Info, name: Annotated[str, argument("1 to 32 characters.")]) -> Answer:
        context = info.context
        context.services.authentication.require_guests()
        context.services.rates.spend(Rate.GUESTS, context.address)
        try:
            token, user = await context.node.accounts.sign_in_guest(name)
        except Refusal as refusal:
            return refused(None, refusal)
        return Answer(user, token)
