"""A guest's account."""

from functools import partial
from typing import Annotated

from durak_online.api.access.rates import Rate
from durak_online.api.schema.context import Context
from durak_online.api.schema.fields import DateTime, Info, attribute, derived, object_type
from durak_online.api.schema.payloads import Answer, Payload, ViewerPayload, mutation, result
from durak_online.api.schema.resolvers import argument, resolver
from durak_online.api.schema.users import Me, Viewer

Name = Annotated[str, argument("1 to 32 characters, on one line.")]
LinkCode = Annotated[str, argument("Letter case, spaces and hyphens do not matter.")]


@object_type(Answer, "The result of signing in.")
class SignInPayload(Payload):
    token: str | None = result("Keep it: it is shown only once. Null when there are errors.")
    viewer: Viewer | None = attribute("The guest who is now signed in.")


@object_type(Answer, "The result of asking for a link code or a recovery key.")
class GuestLinkPayload(Payload):
    code: str | None = derived(
        "For `guestLinkRedeem`. It is shown only once. Null when there are errors, like `expiresAt`.",
        lambda payload, _: payload.result and payload.result.code,
    )
    expires_at: DateTime | None = derived(
        "When the code stops working. Null for a recovery key.",
        lambda payload, _: payload.result and payload.result.expires_at,
    )


def _admit_guest(rate: Rate, context: Context) -> None:
    context.services.authentication.require_guests()
    context.services.rates.spend(rate, context.address)


@resolver(Viewer, bool, in_updates=True)
async def viewer_is_guest(me: Me, info: Info) -> object:
    """False for a user of the host site."""
    return await info.context.node.guests.is_guest(me)


@resolver(Viewer, bool)
async def viewer_has_recovery_key(me: Me, info: Info) -> object:
    """Whether the viewer is a guest who has made a recovery key that still works."""
    return await info.context.node.guests.has_recovery_key(me)


@resolver(Viewer, DateTime | None)
async def viewer_link_code_expires_at(me: Me, info: Info) -> object:
    """The `expiresAt` of the viewer's latest link code. Null if there is none, or it is used, revoked or expired."""
    return await info.context.node.guests.link_code_expiry(me)


@mutation(SignInPayload, admit=partial(_admit_guest, Rate.GUESTS))
async def guest_sign_in(info: Info, name: Name) -> Answer:
    """Creates a guest. Send the token as `Authorization: Bearer <token>`."""
    token, user = await info.context.node.accounts.sign_in_guest(name)
    return Answer(user, token)


@mutation(SignInPayload, admit=partial(_admit_guest, Rate.GUESTS))
async def bot_sign_in(info: Info, name: Name) -> Answer:
    """Creates a guest that a program plays. Others see that it is a bot, and it sits only where bots are wanted."""
    token, user = await info.context.node.accounts.sign_in_guest(name, is_bot=True)
    return Answer(user, token)


@mutation(ViewerPayload, Rate.RENAMES)
async def viewer_rename(me: Me, info: Info, name: Name) -> Answer:
    """Guests only: a site's users get their names from the site."""
    return Answer(await info.context.node.guests.rename(me, name))


@mutation(GuestLinkPayload)
async def guest_link_create(me: Me, info: Info) -> object:
    """Guests only. A code that signs another device in to this account, once, within ten minutes. It replaces any
    earlier code.
    """
    return await info.context.node.guests.create_link(me, info.context.credential)


@mutation(GuestLinkPayload)
async def guest_recovery_key_create(me: Me, info: Info) -> object:
    """Guests only. A key to keep outside the browser. `guestLinkRedeem` takes it any number of times, until a new one
    replaces it.
    """
    return await info.context.node.guests.create_recovery_key(me, info.context.credential)


@mutation(SignInPayload, admit=partial(_admit_guest, Rate.LINK_CODES))
async def guest_link_redeem(info: Info, code: LinkCode) -> Answer:
    """Needs no token. Gives a further token for the account of a link code or a recovery key."""
    token, user = await info.context.node.guests.redeem_link(code)
    return Answer(user, token)


@mutation(ViewerPayload)
async def guest_sign_out(me: Me, info: Info) -> None:
    """Guests only. Revokes the token in use, whose sockets close, and any link code. If it was the last token, the
    viewer leaves their table, which in the middle of a game is a loss.
    """
    await info.context.node.guests.sign_out(me, info.context.credential)


@mutation(ViewerPayload)
async def guest_sign_out_others(me: Me, info: Info) -> None:
    """Guests only. Revokes every token but the one in use, and any link code and recovery key."""
    await info.context.node.guests.sign_out_others(me, info.context.credential)


@mutation(ViewerPayload)
async def viewer_erase(me: Me, info: Info) -> Answer:
    """Guests only, or a muted user could come back clean. Erases the viewer, as `durak erase` does."""
    return Answer(await info.context.node.guests.erase(me))
