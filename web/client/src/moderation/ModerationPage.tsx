import { useState } from "react";
import { Link, Redirect, Route, Switch, useLocation } from "wouter";
import { useViewer } from "../account/viewer";
import { useApi } from "../api/client";
import { useIsAwaitingHost } from "../api/session";
import { useText } from "../i18n";
import { SignInButton } from "../ui/Failure";
import { Loading, Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { ActionDialog } from "./ActionDialog";
import { Log } from "./Log";
import { Overview } from "./Overview";
import { OneReport, Reports } from "./Reports";
import { OneTable, Tables } from "./Tables";
import { OneTournament, Tournaments } from "./Tournaments";
import { useModerationText } from "./text";
import { OneUser, Users } from "./Users";

export function ModerationPage() {
  const text = useText();
  const [location] = useLocation();
  return (
    // Each address keeps its own place on the page.
    <Page key={location} title={text.nav.moderation} narrow>
      <ForModerators />
    </Page>
  );
}

function ForModerators() {
  const text = useModerationText().access;
  const viewer = useViewer();
  const hasToken = useApi((state) => state.token !== null);
  const isAwaitingHost = useIsAwaitingHost();
  const [admittedId, setAdmittedId] = useState<string>();

  if (!viewer && (hasToken || isAwaitingHost)) return <Loading />;
  if (!viewer) {
    return (
      <Notice title={text.signIn}>
        <SignInButton />
      </Notice>
    );
  }
  if (!viewer.isModerator) {
    return (
      <div role="alert">
        <Notice title={admittedId === viewer.user.id ? text.demoted : text.refused}>
          <p>{text.whoAppoints}</p>
          <code className="mod-id">{viewer.user.id}</code>
        </Notice>
      </div>
    );
  }
  if (admittedId !== viewer.user.id) setAdmittedId(viewer.user.id);
  return <Sections />;
}

function Sections() {
  const text = useModerationText();
  const title = useText().nav.moderation;
  const [location] = useLocation();
  const current = location.split("/")[2] || "reports";
  return (
    <div className="moderation">
      <nav className="mod-sections" aria-label={title}>
        {Object.entries(text.sections).map(([section, name]) => (
          <Link
            key={section}
            href={section === "reports" ? "/moderation" : `/moderation/${section}`}
            className="button small"
            aria-current={section === current ? "page" : undefined}
          >
            {name}
          </Link>
        ))}
      </nav>
      <Switch>
        <Route path="/moderation">
          <Overview />
          <Reports />
        </Route>
        <Route path="/moderation/reports/:id">{({ id }) => <OneReport id={id} />}</Route>
        <Route path="/moderation/users" component={Users} />
        <Route path="/moderation/users/:id">{({ id }) => <OneUser id={id} />}</Route>
        <Route path="/moderation/tables" component={Tables} />
        <Route path="/moderation/tables/:id">{({ id }) => <OneTable id={id} />}</Route>
        <Route path="/moderation/tournaments" component={Tournaments} />
        <Route path="/moderation/tournaments/:id">{({ id }) => <OneTournament id={id} />}</Route>
        <Route path="/moderation/log" component={Log} />
        <Redirect to="/moderation" replace />
      </Switch>
      <ActionDialog />
    </div>
  );
}
