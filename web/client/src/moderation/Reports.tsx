import { submit } from "../api/client";
import {
  SiteReportDocument,
  type SiteReportFragment,
  SiteReportResolveDocument,
  SiteReportsDocument,
} from "../graphql/generated";
import { Notice } from "../ui/Notice";
import { ActionButton } from "./ActionDialog";
import { RemoveButton, useRemoved } from "./Messages";
import { SanctionButtons, UserHeading, UserLink } from "./people";
import { List, Read } from "./reading";
import { SectionLink } from "./SectionLink";
import { useModerationText, useTimeFormat } from "./text";

export function Reports() {
  const text = useModerationText().reports;
  return (
    <List query={SiteReportsDocument} connectionOf={({ site }) => site.reports} empty={text.none}>
      {(report) => <ReportCard key={report.id} report={report} />}
    </List>
  );
}

export function OneReport({ id }: { id: string }) {
  const text = useModerationText().reports;
  return (
    <Read query={SiteReportDocument} variables={{ id }}>
      {({ site }) => (site.report ? <ReportCard report={site.report} /> : <Notice title={text.missing} />)}
    </Read>
  );
}

function ReportCard({ report }: { report: SiteReportFragment }) {
  const { reports: text, messages } = useModerationText();
  const time = useTimeFormat();
  const { id, reported, messageId, resolvedAt } = report;
  const isRemoved = useRemoved((removed) => removed.includes(messageId ?? ""));
  return (
    <article className="panel mod-card">
      <UserHeading person={reported} />
      <div>
        <p className="hint">
          {text.by} <UserLink user={report.reporter} /> · {time(report.at)}
        </p>
        <p dir="auto">{report.reason || text.noReason}</p>
      </div>
      {report.messageText && (
        <figure>
          <figcaption className="caption">{text.evidence}</figcaption>
          <blockquote dir="auto">{report.messageText}</blockquote>
          {isRemoved && <p className="hint">{messages.removed}</p>}
        </figure>
      )}
      {report.tableId && (
        <SectionLink section="tables" id={report.tableId}>
          {text.table}
        </SectionLink>
      )}
      {resolvedAt && <strong>{text.resolvedAt(time(resolvedAt))}</strong>}
      {reported.isModerator ? (
        <p className="hint">{text.aboutModerator}</p>
      ) : (
        <div className="actions">
          {messageId && !isRemoved && <RemoveButton ids={[messageId]} opener={messages.removeOne} />}
          <SanctionButtons person={reported} />
          {!resolvedAt && (
            <ActionButton
              look="primary"
              label={text.resolve}
              title={text.resolveTitle(reported.user.name)}
              effect={text.resolveEffect}
              done={text.resolved}
              isFinal
              send={(note) => submit(SiteReportResolveDocument, { id, note })}
            />
          )}
        </div>
      )}
    </article>
  );
}
