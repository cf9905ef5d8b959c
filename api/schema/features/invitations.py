"""Tables whose seats are kept for chosen people. A player makes one with `tableCreate`."""

from typing import Annotated

from durak_online.api.schema.context import Context
from durak_online.api.schema.fields import Info
from durak_online.api.schema.payloads import ViewerPayload, mutation
from durak_online.api.schema.resolvers import argument, resolver
from durak_online.api.schema.seats import TableCreateInput
from durak_online.api.schema.site import UserRef, site_mutation
from durak_online.api.schema.tables import TableId, TableSummary
from durak_online.api.schema.users import Me, Viewer
from durak_online.domain.accounts.users import SITE_ID
from durak_online.domain.common import refusals
from durak_online.domain.tables.invitation import SiteInvitation
from durak_online.domain.tables.policy import INVITATION, WATCHABLE_INVITATION


@resolver(Viewer, list[TableSummary], length=10, in_updates=True)
async def viewer_invitations(me: Me, info: Info) -> object:
    """Open invitations where the viewer is not seated and has not yet played, 50 at most. Those from the site, and from
    people whom they have played, come first, and then the newest.
    """
    return await info.context.node.viewer_topic.invitations_of(me)


@mutation(ViewerPayload)
async def invitation_decline(me: Me, info: Info, table_id: TableId) -> None:
    """Gives up the viewer's reservation. With fewer than two left the table closes, unless a game is in progress."""
    await info.context.node.invitations.decline(me, table_id)


@mutation(ViewerPayload, admit=Context.user_unless_site)
async def invitation_cancel(info: Info, table_id: TableId) -> None:
    """Closes an invitation's table. For whoever made it, seated or not, so the site's needs a service key. Refused
    while a game is in progress.
    """
    await info.context.node.invitations.cancel(SITE_ID if info.context.is_site else info.context.user().id, table_id)


@site_mutation()
async def site_table_create(
    info: Info,
    input: Annotated[TableCreateInput, argument("The table.")],
    users: Annotated[list[UserRef], argument("2 to 6 different users.")],
    external_ref: Annotated[str | None, argument("Comes back in its events. At most 200 characters.")] = None,
) -> object:
    """An invitation for these users, with nobody seated. It has as many seats as users, whatever `maxPlayers` says.
    Refused with `invitees`, or if one of them blocks another.
    """
    if input.invitees is not None:
        raise refusals.INVITEES_UNWANTED()
    refs, seconds, key = [user.read(info.context) for user in users], input.expires_in_seconds, input.idempotency_key
    asked = SiteInvitation(input.name, input.rules_for, refs, seconds, external_ref, key)
    return await info.context.node.invitations.by_site(
        asked, WATCHABLE_INVITATION if input.is_watchable else INVITATION
    )
