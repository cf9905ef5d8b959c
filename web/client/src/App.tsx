import { useEffect } from "react";
import { Provider } from "urql";
import { Redirect, Route, Router, Switch } from "wouter";
import { useHashLocation } from "wouter/use-hash-location";
import { GameCall, GameSignal } from "./account/GameCall";
import { RejectionScreen } from "./account/RejectionScreen";
import { RecoveryKeyDialog, RecoveryOffer } from "./account/recovery";
import { SignIn } from "./account/SignIn";
import { useApi } from "./api/client";
import { useSocket } from "./api/socket";
import { InvitationCall } from "./invitations/Invitations";
import { InviteDialog } from "./invitations/InviteDialog";
import { LobbyPage } from "./lobby/LobbyPage";
import { PlayerCard } from "./records/PlayerCard";
import { ReportDialog } from "./reports/ReportDialog";
import { StyleProvider } from "./styles/StyleProvider";
import { Usher } from "./tournaments/Usher";
import { Confirm } from "./ui/Confirm";
import { ConnectionBanner } from "./ui/ConnectionBanner";
import { OnDemand, preload } from "./ui/OnDemand";
import { Toasts } from "./ui/Toasts";

const loadRules = () => import("./learning/HowToPlay");
const loadHistory = () => import("./records/HistoryPage");
const loadLeaderboard = () => import("./ratings/LeaderboardPage");
const loadModeration = () => import("./moderation/ModerationPage");
const loadReplay = () => import("./replay/ReplayPage");
const loadSettings = () => import("./account/SettingsPage");
const loadTable = () => import("./table/screens");
const loadTournaments = () => import("./tournaments/screens");

// A game must not wait for a download, so only the lobby is drawn before the table's code is asked for.
if (!["", "#/"].includes(location.hash)) void preload(loadTable);

export function App() {
  const { client, token, language } = useApi();
  const rejection = useSocket((state) => state.rejection);
  useEffect(() => {
    document.documentElement.lang = language;
  }, [language]);
  useEffect(() => void preload(loadTable), []);

  return (
    <Provider value={client}>
      <Router hook={useHashLocation}>
        {rejection?.token === token ? <RejectionScreen rejection={rejection} /> : <Screens />}
        <SignIn />
        <Confirm />
        <Toasts />
      </Router>
    </Provider>
  );
}

function TableScreen(props: { tableId: string; compact?: boolean }) {
  return <OnDemand load={loadTable}>{({ TablePage }) => <TablePage {...props} />}</OnDemand>;
}

function TournamentScreen(props: { tournamentId: string; compact?: boolean }) {
  return <OnDemand load={loadTournaments}>{({ TournamentPage }) => <TournamentPage {...props} />}</OnDemand>;
}

function Screens() {
  return (
    <>
      <Usher />
      <GameCall />
      <InvitationCall />
      <RecoveryOffer />
      <StyleProvider>
        <Switch>
          <Route path="/" component={LobbyPage} />
          <Route path="/table/:id">{({ id }) => <TableScreen key={id} tableId={id} />}</Route>
          <Route path="/embed/:id">{({ id }) => <TableScreen key={id} tableId={id} compact />}</Route>
          <Route path="/puzzle/:id">
            {({ id }) => (
              <OnDemand load={loadTable}>
                {({ PuzzlePage }) => <PuzzlePage key={id} puzzleId={id} />}
              </OnDemand>
            )}
          </Route>
          <Route path="/replay/:id">
            {({ id }) => (
              <OnDemand load={loadReplay}>{({ ReplayPage }) => <ReplayPage key={id} gameId={id} />}</OnDemand>
            )}
          </Route>
          <Route path="/review/:id">
            {({ id }) => (
              <OnDemand load={loadReplay}>
                {({ ReplayPage }) => <ReplayPage key={id} gameId={id} atKeyMoment />}
              </OnDemand>
            )}
          </Route>
          <Route path="/tournaments/new">
            <OnDemand load={loadTournaments}>{({ NewTournamentPage }) => <NewTournamentPage />}</OnDemand>
          </Route>
          <Route path="/tournament/:id">{({ id }) => <TournamentScreen key={id} tournamentId={id} />}</Route>
          <Route path="/embed/tournament/:id">
            {({ id }) => <TournamentScreen key={id} tournamentId={id} compact />}
          </Route>
          <Route path="/moderation/*?">
            <OnDemand load={loadModeration}>{({ ModerationPage }) => <ModerationPage />}</OnDemand>
          </Route>
          <Route path="/rules">
            <OnDemand load={loadRules}>{({ HowToPlayPage }) => <HowToPlayPage />}</OnDemand>
          </Route>
          <Route path="/history">
            <OnDemand load={loadHistory}>{({ HistoryPage }) => <HistoryPage />}</OnDemand>
          </Route>
          <Route path="/leaderboard">
            <OnDemand load={loadLeaderboard}>{({ LeaderboardPage }) => <LeaderboardPage />}</OnDemand>
          </Route>
          <Route path="/settings">
            <OnDemand load={loadSettings}>{({ SettingsPage }) => <SettingsPage />}</OnDemand>
          </Route>
          <Redirect to="/" replace />
        </Switch>
        <GameSignal />
      </StyleProvider>
      <PlayerCard />
      <InviteDialog />
      <ReportDialog />
      <RecoveryKeyDialog />
      <ConnectionBanner />
    </>
  );
}
