import { type SiteActionFragment, SiteActionsDocument } from "../graphql/generated";
import { UserLink } from "./people";
import { List } from "./reading";
import { SectionLink } from "./SectionLink";
import { useModerationText, useTimeFormat } from "./text";

/** Where the target of each action is shown, unless it is a user. */
const SECTIONS: Record<string, "reports" | "tables" | "tournaments"> = {
  "resolve-report": "reports",
  "remove-message": "tables",
  "rename-table": "tables",
  "close-table": "tables",
  "rename-tournament": "tournaments",
  "cancel-tournament": "tournaments",
};

export function Log() {
  const text = useModerationText().log;
  return (
    <List query={SiteActionsDocument} connectionOf={({ site }) => site.actions} empty={text.none}>
      {(entry) => <Entry key={entry.id} entry={entry} />}
    </List>
  );
}

function Entry({ entry }: { entry: SiteActionFragment }) {
  const text = useModerationText().log;
  const time = useTimeFormat();
  const names: Record<string, string> = text.actions;
  const section = SECTIONS[entry.action];
  // A message's id starts with its table's.
  const [targetId = ""] = entry.targetId.split("-");
  return (
    <article className="panel mod-card mod-entry">
      <header className="mod-row">
        <h2>{names[entry.action] ?? entry.action}</h2>
        {entry.targetUser && <UserLink user={entry.targetUser} />}
        {section && (
          <SectionLink section={section} id={targetId}>
            {text.targets[section]}
          </SectionLink>
        )}
      </header>
      {entry.reason && <p dir="auto">{entry.reason}</p>}
      <p className="hint">
        {entry.moderator ? (
          <>
            {text.by} <UserLink user={entry.moderator} />
          </>
        ) : (
          text.noModerator
        )}{" "}
        · {time(entry.at)}
      </p>
    </article>
  );
}
