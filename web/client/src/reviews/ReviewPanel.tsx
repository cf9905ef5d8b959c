import { ChevronLeft, ChevronRight } from "lucide-react";
import { errorMessage } from "../api/client";
import type { Replay, Review } from "../api/types";
import { useText } from "../i18n";
import { TryAgainButton } from "../replay/secondTry";
import { IconButton } from "../ui/IconButton";
import { ChanceGraph } from "./ChanceGraph";
import { Explanation } from "./Explanation";
import { isSlip } from "./moments";
import type { useReview } from "./useReview";

interface Place {
  replay: Replay;
  /** The viewer's. */
  seat: number;
  /** Of the frame on show. */
  index: number;
  onJump: (index: number) => void;
}

export function ReviewPanel({
  review,
  progress,
  error,
  askAgain,
  ...place
}: ReturnType<typeof useReview> & Place) {
  const { review: text, secondTry } = useText();
  const { replay, seat, index } = place;
  return (
    <section className="panel form review" aria-label={text.title}>
      {review && <Findings review={review} {...place} />}
      {!review && !error && (
        <label>
          {text.working}
          <progress value={progress} />
        </label>
      )}
      {!review && error && (
        <>
          <p role="alert">{errorMessage(error)}</p>
          <button type="button" className="button" onClick={() => askAgain()}>
            {text.again}
          </button>
        </>
      )}
      {/* It keeps its place at every frame, so that the buttons below it stay put. */}
      <TryAgainButton
        from={{ gameId: replay.id, frame: index }}
        label={secondTry.fromHere}
        disabled={!replay.frames[index]?.seatsToMove.includes(seat)}
      />
    </section>
  );
}

function Findings({ review, onJump, ...place }: { review: Review } & Place) {
  const text = useText().review;
  const { replay, seat, index } = place;
  const outcome = replay.players.find((player) => player.seat === seat)?.outcome;
  const leaving = outcome === "LEFT" && <p>{text.left}</p>;
  if (!review.decisions.length) return leaving || <p>{text.noDecisions}</p>;
  const slips = review.decisions.filter(isSlip).map(({ frame }) => frame);
  const jumpTo = (frame: number | undefined) => ({
    "aria-disabled": frame === undefined,
    onClick: () => frame !== undefined && onJump(frame),
  });
  return (
    <>
      {leaving}
      <ChanceGraph
        review={review}
        outcome={outcome}
        index={index}
        last={replay.frames.length - 1}
        onJump={onJump}
      />
      <div className="slips">
        <IconButton
          icon={ChevronLeft}
          label={text.previous}
          {...jumpTo(slips.findLast((frame) => frame < index))}
        />
        {review.keyMoment ? (
          <button type="button" className="button small" {...jumpTo(review.keyMoment.frame)}>
            {text.keyMoment}
          </button>
        ) : (
          <p className="hint">{text.noMistakes}</p>
        )}
        <IconButton icon={ChevronRight} label={text.next} {...jumpTo(slips.find((frame) => frame > index))} />
      </div>
      <div className="decision" role="status">
        <Explanation review={review} {...place} />
      </div>
    </>
  );
}
