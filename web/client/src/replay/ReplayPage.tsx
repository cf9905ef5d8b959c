import { ArrowLeft, History } from "lucide-react";
import { useQuery } from "urql";
import { Link } from "wouter";
import { LostSeat } from "../account/LostSeat";
import { useViewer } from "../account/viewer";
import type { Replay } from "../api/types";
import { shortName } from "../cards/cards";
import { CheckDeal } from "../fairness/CheckDeal";
import { ReplayDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { RuleChips } from "../lobby/RuleChips";
import { MusicButton } from "../music/MusicButton";
import { ReviewPanel } from "../reviews/ReviewPanel";
import { useReview } from "../reviews/useReview";
import { describeEvent } from "../table/narration";
import { Failure } from "../ui/Failure";
import { Loading, Notice } from "../ui/Notice";
import { Page } from "../ui/Page";
import { usePlace } from "../ui/place";
import { ShareLink } from "../ui/ShareLink";
import { Advice } from "./Advice";
import { FrameView } from "./FrameView";
import { Stepper } from "./Stepper";

export function ReplayPage({ gameId, atKeyMoment = false }: { gameId: string; atKeyMoment?: boolean }) {
  const text = useText();
  const [{ data, error }] = useQuery({ query: ReplayDocument, variables: { gameId } });
  const missing = error ? <Failure error={error} /> : data && <Notice title={text.replay.notFound} />;
  if (missing && !data?.replay) return <Page title={text.replay.title}>{missing}</Page>;
  const title = data?.replay?.isPractice ? text.practice.replay : text.replay.title;
  return (
    <div className="replay-screen">
      <title>{`${title} · ${text.brand}`}</title>
      <LostSeat />
      <header>
        <Link href="/" className="icon-button" aria-label={text.nav.lobby} title={text.nav.lobby}>
          <ArrowLeft size={20} aria-hidden />
        </Link>
        <h1 className="clipped">{title}</h1>
        <Link href="/history" className="icon-button" aria-label={text.nav.history} title={text.nav.history}>
          <History size={20} aria-hidden />
        </Link>
        <MusicButton />
      </header>
      {data?.replay ? <ReplayViewer replay={data.replay} atKeyMoment={atKeyMoment} /> : <Loading />}
    </div>
  );
}

function ReplayViewer({ replay, atKeyMoment }: { replay: Replay; atKeyMoment: boolean }) {
  const text = useText();
  const viewerId = useViewer()?.user.id;
  const ownSeat = replay.players.find((player) => player.user.id === viewerId)?.seat;
  const reviewing = useReview(replay.id, ownSeat === undefined);
  // A review that comes late does not move someone who has begun to step through the game.
  const [chosen, setIndex] = usePlace<number | null>("frame", null);
  const index = chosen ?? (atKeyMoment ? reviewing.review?.keyMoment?.frame : 0) ?? 0;
  const [frame, last] = [replay.frames[index], replay.frames.length - 1];
  if (!frame) return null;
  const story = frame.events
    .flatMap((event) => describeEvent(text, event, replay.players, shortName, replay.frames[index - 1]) ?? [])
    .join(" ");
  return (
    <main className="replay" data-review-first={atKeyMoment}>
      <FrameView replay={replay} frame={frame} />
      <div className="replay-side">
        <div className="panel replay-controls">
          {/* First, so that the buttons stay put however long the story is. */}
          <Stepper
            index={index}
            last={last}
            firstLabel={replay.isPractice ? text.practice.toStart : text.replay.first}
            onChange={setIndex}
          />
          <p className="story" role="status">
            {replay.isPractice && index === 0 ? text.practice.start : story || text.events.gameStarted}
          </p>
        </div>
        {ownSeat !== undefined && (
          <ReviewPanel {...reviewing} replay={replay} seat={ownSeat} index={index} onJump={setIndex} />
        )}
        {ownSeat !== undefined && <Advice replay={replay} seat={ownSeat} index={index} onJump={setIndex} />}
        <div className="panel form">
          <RuleChips rules={replay.rules} />
          {replay.isPractice ? (
            <p className="hint">{text.practice.aboutReplay}</p>
          ) : (
            <div className="actions">
              <CheckDeal gameId={replay.id} />
              <ShareLink route={`/replay/${replay.id}`} label={text.replay.share} />
            </div>
          )}
        </div>
      </div>
    </main>
  );
}
