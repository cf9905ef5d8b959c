"""The root of all mutations. A resolver reads the caller, calls one operation, and wraps the result."""

from collections.abc import Callable
from typing import Annotated

import strawberry

from durak_online.api.access.rates import Rate
from durak_online.api.schema.context import Info
from durak_online.api.schema.fields import Resolver, argument, resolved
from durak_online.api.schema.types.inputs import Key, MovePlayInput, TableCreateInput, TableId
from durak_online.api.schema.types.payloads import (
    Answer,
    MessagePayload,
    SignInPayload,
    TablePayload,
    ViewerPayload,
    answer,
    refused,
)
from durak_online.domain.common.refusals import Refusal
from durak_online.domain.game.moves import read_move
from durak_online.domain.game.rules import Rules
from durak_online.domain.people.users import BotLevel

_ENTROPY = "1 to 64 Latin letters, digits, hyphens or underscores, mixed into the next shuffle."

Forfeit = Annotated[bool, argument("False refuses, as `WOULD_FORFEIT`, to leave a game that the viewer is still in.")]
StylePart = Annotated[strawberry.ID | None, argument("An id from `styles`.")]


def _mutation(description: str, payload: type = TablePayload) -> Callable[[Resolver], Resolver]:
    return resolved(description, payload, cost=1000)


@strawberry.type(description="All but `guestSignIn` need a token. A refusal comes as `userErrors`.")
class Mutation:
    @_mutation("Creates a guest. Send the token as `Authorization: Bearer <token>`.", SignInPayload)
    async def guest_sign_in(self, info: Info, name: Annotated[str, argument("1 to 32 characters.")]) -> Answer:
        context = info.context
        context.services.authentication.require_guests()
        context.services.rates.spend(Rate.GUESTS, context.address)
        try:
            token, user = await context.node.accounts.sign_in_guest(name)
        except Refusal as refusal:
            return refused(None, refusal)
        return Answer(user, token)

    @_mutation(
        "Takes a seat at the first joinable table of the lobby, or at a new one. Someone who waits for a table's "
        "first game, or is still in a game, gets their own table back."
    )
    async def quick_game(self, info: Info) -> Answer:
        return await answer(info, info.context.node.seats.quick_game)

    @_mutation("Creates a table and seats the viewer as its host.")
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

    @_mutation("Leaves the viewer's previous table. `forfeit` is as in `tableLeave`.")
    async def table_join(
        self,
        info: Info,
        table_id: TableId,
        entropy: Annotated[str | None, argument(_ENTROPY)] = None,
        forfeit: Forfeit = True,
    ) -> Answer:
        return await answer(info, lambda user: info.context.node.seats.join(user, table_id, entropy, forfeit=forfeit))

    @_mutation(
        "In the middle of a game this is a loss. With `forfeit: false` it is refused instead, so that a client can "
        "ask first."
    )
    async def table_leave(self, info: Info, table_id: TableId, forfeit: Forfeit = True) -> Answer:
        return await answer(info, lambda user: info.context.node.seats.leave(user, table_id, forfeit=forfeit))

    @_mutation('Host only. Serves both "Start game" and "New game".')
    async def game_start(self, info: Info, table_id: TableId) -> Answer:
        return await answer(info, lambda user: info.context.node.games.start(user, table_id))

    @_mutation("Plays a move. It is stored before it is acknowledged.")
    async def move_play(self, info: Info, input: Annotated[MovePlayInput, argument("The move.")]) -> Answer:
        return await answer(
            info,
            lambda user: info.context.node.games.play(
                user,
                input.table_id,
                read_move(input.kind, input.card, input.target),
                input.seen_version,
                input.idempotency_key,
            ),
        )

    @_mutation("Sets the viewer's contribution to the next shuffle.")
    async def deal_contribute(
        self, info: Info, table_id: TableId, entropy: Annotated[str, argument(_ENTROPY)]
    ) -> Answer:
        return await answer(info, lambda user: info.context.node.games.contribute(user, table_id, entropy))

    @_mutation("Host only, outside a game.")
    async def bot_add(
        self,
        info: Info,
        table_id: TableId,
        level: Annotated[BotLevel, argument("How well it plays.")] = BotLevel.NORMAL,
        idempotency_key: Key = None,
    ) -> Answer:
        return await answer(info, lambda user: info.context.node.games.add_bot(user, table_id, level, idempotency_key))

    @_mutation("Frees the seat of a bot or a person. Host only, outside a game.")
    async def player_remove(
        self,
        info: Info,
        table_id: TableId,
        user_id: Annotated[strawberry.ID, argument("Whose seat to free.")],
    ) -> Answer:
        return await answer(info, lambda user: info.context.node.games.remove_player(user, table_id, user_id))

    @_mutation("Gives a gift to someone seated at the viewer's table.")
    async def gift_send(
        self,
        info: Info,
        table_id: TableId,
        to_user_id: Annotated[strawberry.ID, argument("The recipient.")],
        gift_id: Annotated[strawberry.ID, argument("An id from `giftSections`.")],
        idempotency_key: Key = None,
    ) -> Answer:
        chat = info.context.node.chat
        return await answer(
            info,
            lambda user: chat.send_gift(user, table_id, to_user_id, gift_id, idempotency_key),
            Rate.GIFTS,
        )

    @_mutation("Seated players only. 1 to 500 characters.", MessagePayload)
    async def message_send(
        self,
        info: Info,
        table_id: TableId,
        text: Annotated[str, argument("The message.")],
        idempotency_key: Key = None,
    ) -> Answer:
        chat = info.context.node.chat
        return await answer(info, lambda user: chat.send_message(user, table_id, text, idempotency_key), Rate.MESSAGES)

    @_mutation("Moves the viewer's read marker forward to a message number. It leaves the table's version alone.")
    async def chat_mark_read(
        self,
        info: Info,
        table_id: TableId,
        up_to: Annotated[int, argument("A number past the latest means the latest.")],
    ) -> Answer:
        return await answer(info, lambda user: info.context.node.chat.mark_read(user, table_id, up_to))

    @_mutation("A part that is left out stays as it is.", ViewerPayload)
    async def style_update(
        self, info: Info, deck_id: StylePart = None, back_id: StylePart = None, color_id: StylePart = None
    ) -> Answer:
        return await answer(
            info, lambda user: info.context.node.profiles.update_style(user, deck_id, back_id, color_id)
        )

    @_mutation('Adds an http(s) address to "My music", once. The server never fetches it.', ViewerPayload)
    async def track_add(
        self,
        info: Info,
        title: Annotated[str, argument("1 to 200 characters.")],
        url: Annotated[str, argument("Up to 2,000 characters.")],
    ) -> Answer:
        return await answer(info, lambda user: info.context.node.profiles.add_track(user, title, url))

    @_mutation('Takes a track out of "My music".', ViewerPayload)
    async def track_remove(self, info: Info, id: Annotated[strawberry.ID, argument("The track's id.")]) -> Answer:
        return await answer(info, lambda user: info.context.node.profiles.remove_track(user, id))
