"""Players' reports of one another, and their resolution by the site."""

from typing import Annotated

from durak_online.api.access.rates import Rate
from durak_online.api.schema.fields import ID, DateTime, Info, attribute, object_type
from durak_online.api.schema.pages import After, First, connection, read_cursor
from durak_online.api.schema.payloads import Key, ViewerPayload, mutation
from durak_online.api.schema.resolvers import argument, resolver
from durak_online.api.schema.site import Reason, Site, SitePayload, SiteUser, moderator_mutation
from durak_online.api.schema.users import Me, User, UserId
from durak_online.domain.common.pages import RecordKey
from durak_online.domain.features.reports import report

Complaint = Annotated[str, argument("1 to 1,000 characters.")]
Quoted = Annotated[ID | None, argument("One of theirs, which is copied into the report.")]
ReportId = Annotated[ID, argument("The report's id.")]


@object_type(report.Report, "What one player told the moderators of another.")
class Report:
    id: ID = attribute("The report's id.")
    at: DateTime = attribute("When it was made.")
    reporter: User = attribute("Who made it.")
    reported: SiteUser = attribute("Whom it is about.")
    reason: str = attribute("As typed. Empty once the reporter is erased. Show it as text, never as markup.")
    table_id: ID | None = attribute("The message's table, or else the one where both sat.")
    message_id: ID | None = attribute("The message that it names.")
    message_text: str | None = attribute(
        "A copy, which outlasts the message. If its author is erased, it goes once the report is resolved."
    )

    resolved_at: DateTime | None = attribute("Null while it is open.")


ReportConnection = connection("ReportConnection", Report, "A page of reports.", "Oldest first.")


@resolver(Site, ReportConnection, cost=2000)
async def site_reports(info: Info, first: First = 20, after: After = None) -> object:
    """Unresolved, oldest first."""
    return await info.context.node.reports.unresolved(first, read_cursor(after, RecordKey))


@resolver(Site, Report | None)
async def site_report(info: Info, id: ReportId) -> object:
    """A report by its id, resolved or not."""
    return await info.context.node.reports.find(id)


@mutation(ViewerPayload)
async def report_create(
    me: Me, info: Info, user_id: UserId, reason: Complaint, message_id: Quoted = None, idempotency_key: Key = None
) -> None:
    """Tells the moderators about a user."""
    with info.context.services.rates.unless_refused(Rate.REPORTS, me.id, idempotency_key):
        await info.context.node.reports.create(me, user_id, reason, message_id, idempotency_key)


@moderator_mutation(SitePayload)
async def site_report_resolve(info: Info, report_id: ReportId, note: Reason = None) -> None:
    """Takes a report off `Site.reports`."""
    await info.context.node.moderation.resolve_report(report_id, note, info.context.moderator_id)
