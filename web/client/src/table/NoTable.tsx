import type { CombinedError } from "urql";
import { Redirect, useLocation } from "wouter";
import { LostSeat as TakenSeat } from "../account/LostSeat";
import { errorCode, useApi } from "../api/client";
import { useIsAwaitingHost } from "../api/session";
import { useText } from "../i18n";
import { useReplacement } from "../invitations/ending";
import { tablePath } from "../lobby/useGoToTable";
import { Failure, SignInButton } from "../ui/Failure";
import { Loading, Notice } from "../ui/Notice";
import type { Feed } from "./feed";
import { WayOut } from "./hostless";

interface Props {
  feed: Feed;
  error: CombinedError | undefined;
  compact: boolean;
}

/** Says why a table is not on show: it has closed, the viewer may not see it, or it could not be read. */
export function NoTable({ feed, error, compact }: Props) {
  const text = useText();
  const isSignedIn = useApi((state) => state.token !== null);
  const [location] = useLocation();
  const closed = feed.latest?.status === "CLOSED" ? feed.latest : null;
  const replacement = useReplacement(closed?.invitation);
  const isAwaitingHost = useIsAwaitingHost();
  if (replacement.id) return <Redirect to={tablePath(location, replacement.id)} replace />;
  if (replacement.isLoading || isAwaitingHost) return <Loading />;

  const wayOut = <WayOut table={feed.latest} compact={compact} />;
  if (closed) {
    return (
      <Notice title={text.table.closed}>
        <LostSeat feed={feed} />
        {wayOut}
      </Notice>
    );
  }
  if (error && errorCode(error) !== "NOT_FOUND") return <Failure error={error}>{wayOut}</Failure>;
  return (
    <Notice title={feed.latest ? text.table.noLongerOpen : text.table.notFound}>
      <LostSeat feed={feed} />
      {!isSignedIn && (
        <>
          <p>{text.invitations.signInToSee}</p>
          <SignInButton />
        </>
      )}
      {wayOut}
    </Notice>
  );
}

/** Says why the viewer no longer sits here. */
export function LostSeat({ feed: { hasMovedAway, latest } }: { feed: Feed }) {
  const text = useText();
  // A tournament moves its entrants on by itself.
  return hasMovedAway && !latest?.tournamentId ? (
    <p className="lost-seat" role="alert">
      {text.table.lostSeat.MOVED}
    </p>
  ) : (
    <TakenSeat shownTableId={latest?.id} />
  );
}
