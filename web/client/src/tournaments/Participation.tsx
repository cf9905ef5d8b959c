import { Pause, Play, X } from "lucide-react";
import { useState } from "react";
import { requireUser } from "../account/SignIn";
import { useViewer } from "../account/viewer";
import { mutate } from "../api/client";
import { useIsAwaitingHost } from "../api/session";
import { TournamentJoinDocument, TournamentPauseDocument } from "../graphql/generated";
import { mayMoveOn } from "../lobby/seats";
import { Field } from "../ui/Field";
import { linkTo, ShareLink } from "../ui/ShareLink";
import { useBusy } from "../ui/useBusy";
import { Countdown, useSecondsUntil } from "./Countdown";
import { tournamentPath } from "./path";
import { situationOf } from "./situation";
import { usePageText } from "./text";
import type { Entry, Tournament } from "./useTournament";

interface Props {
  tournament: Tournament;
  onAnswer: (entry: Entry) => void;
}

/** Where the viewer stands and why, with Join or Pause, and the link while there is nobody to play. */
export function Participation({ tournament, onAnswer }: Props) {
  const text = usePageText();
  const viewer = useViewer();
  const { id: tournamentId, status, viewerStanding: own, clockOffset } = tournament;
  const isOpen = status === "SCHEDULED" || status === "RUNNING";
  const isActive = Boolean(own) && own?.state !== "PAUSED";
  const barredSeconds = useSecondsUntil(isOpen && !isActive ? own?.canReturnAt : null, clockOffset);
  const [hasPressedPause, setPressedPause] = useState(false);
  const isAwaitingHost = useIsAwaitingHost();

  const [busy, toggle] = useBusy(async () => {
    // Only a running tournament takes the viewer's seat.
    if (!isActive && !(await (status === "RUNNING" ? mayMoveOn() : requireUser()))) return;
    const answer = isActive
      ? await mutate(TournamentPauseDocument, { tournamentId })
      : await mutate(TournamentJoinDocument, { tournamentId });
    if (!answer?.tournament) return;
    onAnswer(answer.tournament);
    setPressedPause(isActive);
  });

  const situation = situationOf({
    tournament,
    state: own?.state,
    table: viewer?.table,
    hasGames: tournament.standings.nodes.some(({ games }) => games > 0),
    isBarred: barredSeconds > 0,
    hasPressedPause,
  });
  const isMaker = viewer !== null && viewer.user.id === tournament.createdBy?.id;
  const needsCompany =
    (isOpen && (isActive || isMaker) && tournament.entrantCount < 2) || situation === "othersPaused";
  const route = tournamentPath("/", tournamentId);
  const [StopIcon, stop] = status === "SCHEDULED" ? [X, text.withdraw] : [Pause, text.pause];
  const Icon = isActive ? StopIcon : Play;
  return (
    <section className="panel form participation">
      {/* First, so that they do not move when the words change. */}
      {isOpen && (
        <div className="actions">
          <button
            type="button"
            className={isActive ? "button" : "button primary"}
            disabled={barredSeconds > 0 || isAwaitingHost}
            aria-disabled={busy || undefined}
            onClick={busy ? undefined : toggle}
          >
            <Icon size={18} aria-hidden />
            {isActive ? stop : own ? text.resume : text.join}
          </button>
          <ShareLink route={route} label={text.share} asIcon />
        </div>
      )}
      {own && own.games > 0 && <p className="own-result">{text.ownResult(own.rank, own.points)}</p>}
      <p className="situation" role="status">
        {status === "RUNNING" && own?.state === "WAITING" && <span className="spinner" />}
        {text.situations[situation]}
      </p>
      {barredSeconds > 0 && <Countdown label={text.mayReturnIn} seconds={barredSeconds} />}
      {needsCompany && (
        <>
          <Field
            label={text.link}
            value={linkTo(route)}
            readOnly
            onChange={() => {}}
            onFocus={(event) => event.target.select()}
          />
          <p className="hint">{text.privateWindow}</p>
        </>
      )}
    </section>
  );
}
