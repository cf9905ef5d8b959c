import { ChevronLeft, ChevronRight } from "lucide-react";
import { errorMessage } from "../api/client";
import type { Decision, Move, Review } from "../api/types";
import { CardImage } from "../cards/CardImage";
import { shortName } from "../cards/cards";
import { useText } from "../i18n";
import { describeMove, type Position, passButton, type RoundButton } from "../table/narration";
import { IconButton } from "../ui/IconButton";
import { ChanceGraph, isSlip } from "./ChanceGraph";
import type { useReview } from "./useReview";
import "./reviews.css";

interface Place {
  index: number;
  last: number;
  onJump: (index: number) => void;
  /** The one on show. */
  frame: Position;
  /** The viewer's. */
  seat: number;
}

export function ReviewPanel({
  review,
  progress,
  error,
  askAgain,
  ...place
}: ReturnType<typeof useReview> & Place) {
  const text = useText().review;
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
    </section>
  );
}

function Findings({ review: { decisions, turningPoint }, ...place }: { review: Review } & Place) {
  const text = useText().review;
  if (!decisions.length) return <p>{text.noDecisions}</p>;
  const { index, onJump } = place;
  const pass = passButton(place.seat, place.frame);
  const slips = decisions.filter(isSlip);
  const mistakes = slips.filter(({ verdict }) => verdict === "MISTAKE").length;
  const here = decisions.find(({ frame }) => frame === index);
  const jumpTo = (goal?: { frame: number } | null) => ({
    "aria-disabled": !goal,
    onClick: () => goal && onJump(goal.frame),
  });
  return (
    <>
      <ChanceGraph decisions={decisions} {...place} />
      <div className="slips">
        <IconButton
          icon={ChevronLeft}
          label={text.previous}
          {...jumpTo(slips.findLast(({ frame }) => frame < index))}
        />
        {turningPoint ? (
          <button type="button" className="button small" {...jumpTo(turningPoint)}>
            {text.turningPoint}
          </button>
        ) : (
          <p className="hint">{text.noMistakes}</p>
        )}
        <IconButton
          icon={ChevronRight}
          label={text.next}
          {...jumpTo(slips.find(({ frame }) => frame > index))}
        />
      </div>
      <div className="decision" role="status">
        {here ? (
          <Verdict decision={here} pass={pass} isTurningPoint={here.frame === turningPoint?.frame} />
        ) : (
          <p className="hint">
            {text.graph}. {text.tally(mistakes, slips.length - mistakes)}
          </p>
        )}
      </div>
    </>
  );
}

interface VerdictProps {
  decision: Decision;
  pass: RoundButton;
  isTurningPoint: boolean;
}

function Verdict({ decision, pass, isTurningPoint }: VerdictProps) {
  const text = useText().review;
  const [played, best] = [decision.chancePlayed, decision.chanceBest].map(
    (each) => `${Math.round(100 * each)}%`,
  ) as [string, string];
  return (
    <>
      <h2 data-verdict={decision.verdict}>
        {isTurningPoint ? text.turningPoint : text.verdicts[decision.verdict]}
      </h2>
      <MoveShown caption={text.played} move={decision.played} pass={pass} />
      {played !== best && <MoveShown caption={text.better} move={decision.best} pass={pass} />}
      <p>
        {played === best ? text.chance(played) : text.cost(best, played)}{" "}
        <span className="hint">{decision.isCertain ? text.certain : text.estimated}</span>
      </p>
    </>
  );
}

function MoveShown({ caption, move, pass }: { caption: string; move: Move; pass: RoundButton }) {
  const text = useText();
  return (
    <div className="move-shown">
      {move.card && <CardImage code={move.card.code} silent />}
      <p>
        <span className="hint">{caption}</span> <strong>{describeMove(text, move, shortName, pass)}</strong>
      </p>
    </div>
  );
}
