"""What only a service key or a moderator may read or do.

Nothing but `Query.site` and the site's own events leads to these types.
"""

from functools import partial
from typing import Annotated

import strawberry

from durak_online.api.schema.context import Context
from durak_online.api.schema.fields import ID, DateTime, Info, attribute, given, object_type
from durak_online.api.schema.payloads import Answer, Payload, mutation
from durak_online.api.schema.resolvers import argument, query, resolver
from durak_online.api.schema.users import User
from durak_online.domain.accounts import directory, users
from durak_online.domain.accounts.users import Account

Reason = Annotated[str | None, argument("For `Site.actions`. At most 1,000 characters.")]


def _admit_moderator(context: Context) -> users.User | None:
    context.require_moderator()
    return context.user_unless_site()


site_mutation = partial(mutation, admit=Context.require_site)
moderator_mutation = partial(mutation, admit=_admit_moderator)


@strawberry.input(description="One user. A mutation may name a site user who has never played.", one_of=True)
class UserRef:
    id: strawberry.Maybe[ID] = given("Our id.")
    external_id: strawberry.Maybe[str] = given("The `sub` of the site's token. It needs a service key.")

    def read(self, context: Context) -> directory.UserRef:
        if self.external_id:
            context.require_site()
        return directory.UserRef(*(part.value if part else None for part in (self.id, self.external_id)))


Who = Annotated[UserRef, argument("The user.")]


@object_type(Account, "A user, as the site sees them.")
class SiteUser:
    user: User = attribute("As everyone sees them.")
    is_muted: bool = attribute("Whether a mute holds now.")
    is_banned: bool = attribute("Whether a ban holds now.")
    muted_until: DateTime | None = attribute("Null with no mute, and for one that lasts until lifted.")
    banned_until: DateTime | None = attribute("Null with no ban, and for one that lasts until lifted.")
    is_moderator: bool = attribute("Whether they may moderate with their own token.")


@object_type(object, "For the host site's backend, and in part for moderators. Every `first` is at most 100.")
class Site:
    pass


@object_type(Answer, "The result of something that the site did.")
class SitePayload(Payload):
    pass


@query(Site, cost=None)
def site(info: Info) -> object:
    """Needs a service key or a moderator's token, and is `FORBIDDEN` to anyone else."""
    info.context.require_moderator()
    return object()


@resolver(Site, SiteUser | None)
async def site_user(info: Info, ref: Who) -> object:
    """Null for an id or a `sub` that the server has not met."""
    return await info.context.node.directory.find(ref.read(info.context), "ref")


@resolver(SiteUser, str | None, cost=None)
def site_user_external_id(account: strawberry.Parent[Account], info: Info) -> object:
    """Their `sub`, for a service key alone. Null for a guest, an erased user, and someone not named by it since it
    began to be stored.
    """
    return account.external_id if info.context.is_site else None


@resolver(User, str | None, cost=None)
async def user_external_id(user: strawberry.Parent[users.User], info: Info) -> object:
    """The `sub` of the site's token. Null for anyone but a service key."""
    context = info.context
    return await context.read_in_batch(context.node.overview.external_ids, user.id) if context.is_site else None
