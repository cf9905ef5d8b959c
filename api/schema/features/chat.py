"""Table chat."""

from typing import Annotated

import strawberry

from durak_online.api.access.rates import Rate
from durak_online.api.schema.events import TableEvent
from durak_online.api.schema.fields import ID, DateTime, Info, attribute, derived, object_type
from durak_online.api.schema.pages import First, connection, read_cursor
from durak_online.api.schema.payloads import Answer, Key, Payload, mutation, result
from durak_online.api.schema.resolvers import argument, resolver
from durak_online.api.schema.site import SiteUser
from durak_online.api.schema.tables import Table, TableId
from durak_online.api.schema.users import Me, User
from durak_online.domain.accounts.users import Account
from durak_online.domain.common.text import with_few_accents
from durak_online.domain.features.moderation.overview import LISTED_MESSAGES
from durak_online.domain.tables import events, views

Before = Annotated[str | None, argument("A page's `startCursor`, for the messages before it.")]
Text = Annotated[str, argument("The message.")]
UpTo = Annotated[int, argument("A number past the latest means the latest.")]


@object_type(events.Message, "A line of table chat.")
class Message:
    id: ID = attribute("The message's id.")
    number: int = attribute("From 1, within its table.")
    author: User = attribute("Who wrote it.")
    text: str = derived(
        "As typed, less heaps of accents. Show it as text, never as markup.",
        lambda message, _: with_few_accents(message.text),
        cost=20,
    )
    sent_at: DateTime = attribute("When it was sent.")


@object_type(events.MessageSent, "A seated player wrote in the chat.")
class MessageSent(TableEvent):
    message: Message = attribute("The message.")


@object_type(events.MessagesRemoved, "A moderator or an erasure removed these messages. Clients drop them.")
class MessagesRemoved(TableEvent):
    message_ids: list[ID] = attribute("Their ids.")


@object_type(Answer, "The result of writing in the chat.")
class MessagePayload(Payload):
    message: Message | None = result("Null when there are errors.")


MessageConnection = connection("MessageConnection", Message, "A page of chat.", "Oldest first.")


@resolver(Table, MessageConnection, cost=2000)
async def table_messages(
    table: strawberry.Parent[views.TableView], info: Info, last: First = 50, before: Before = None
) -> object:
    """The latest messages that the viewer may read, oldest first. `last` is at most 100."""
    return await info.context.node.chat.messages(table, last, read_cursor(before, int, "before"))


@resolver(SiteUser, list[Message], length=LISTED_MESSAGES)
async def site_user_messages(account: strawberry.Parent[Account], info: Info) -> object:
    """Their latest 50, newest first, even if hidden by a ban. A moderator gets only those of public tables."""
    return await info.context.node.overview.messages_by(account, with_private=info.context.is_site)


@mutation(MessagePayload, Rate.MESSAGES)
async def message_send(me: Me, info: Info, table_id: TableId, text: Text, idempotency_key: Key = None) -> object:
    """Seated players only. 1 to 500 characters."""
    return await info.context.node.chat.send_message(me, table_id, text, idempotency_key)


@mutation()
async def chat_mark_read(me: Me, info: Info, table_id: TableId, up_to: UpTo) -> object:
    """Moves the viewer's read marker forward to a message number. It leaves the table's version alone."""
    return await info.context.node.chat.mark_read(me, table_id, up_to)
