import type { Decision, Move, Replay, Review } from "../api/types";
import { CardImage } from "../cards/CardImage";
import { shortName } from "../cards/cards";
import { useText } from "../i18n";
import { describeMove, passButton, type RoundButton } from "../table/narration";
import { didClockPlay, isSlip } from "./moments";

const percent = (chance: number) => `${Math.round(100 * chance)}%`;

interface Props {
  review: Review;
  replay: Replay;
  seat: number;
  index: number;
}

/** The review's words for one frame: the turn of luck there, the verdict on the move, or else a summary. */
export function Explanation({ review, replay, seat, index }: Props) {
  const text = useText().review;
  const decision = review.decisions.find(({ frame }) => frame === index);
  if (!decision) {
    const slips = review.decisions.filter(isSlip);
    const mistakes = slips.filter(({ verdict }) => verdict === "MISTAKE").length;
    return (
      <p className="hint">
        {text.graph}. {text.tally(mistakes, slips.length - mistakes)}
      </p>
    );
  }
  const moment = review.keyMoment?.frame === index ? review.keyMoment : null;
  const pass = passButton(seat, replay.frames[index]);
  if (!moment || moment.cause === "MOVE") return <Verdict decision={decision} pass={pass} />;

  const [before, after] = [percent(moment.chanceBefore), percent(moment.chanceAfter)];
  const byClock = didClockPlay(review, replay.frames, seat);
  const { cards, deal } = text;
  const [title, fall, reason] =
    moment.cause === "CARDS"
      ? [cards.title, cards.fall(before, after), cards.reason]
      : [replay.isPractice ? deal.positionTitle : deal.title, deal.fall(before, after), deal.reason];
  return (
    <>
      <h2>{byClock ? text.byClock : title}</h2>
      <p>
        {fall} {byClock ? text.clockReason : reason}
      </p>
      {/* Luck cost more, but the graph marks this move too. */}
      {isSlip(decision) && <Verdict decision={decision} pass={pass} />}
    </>
  );
}

function Verdict({ decision, pass }: { decision: Decision; pass: RoundButton }) {
  const text = useText().review;
  const [played, best] = [percent(decision.chancePlayed), percent(decision.chanceBest)];
  return (
    <>
      <h2 data-verdict={decision.verdict}>{text.verdicts[decision.verdict]}</h2>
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
