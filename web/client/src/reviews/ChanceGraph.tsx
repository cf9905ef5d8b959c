import type { MouseEvent } from "react";
import type { Decision, Player, Review } from "../api/types";
import { useText } from "../i18n";
import { isSlip } from "./moments";

const [WIDTH, HEIGHT, MARGIN] = [300, 64, 10];

interface Props {
  review: Review;
  outcome: Player["outcome"];
  index: number;
  last: number;
  onJump: (index: number) => void;
}

/**
 * The chance drops straight down at each slip: a diamond for a mistake, and a dot for an inaccuracy.
 * A ring marks the key moment.
 */
export function ChanceGraph({ review: { decisions, keyMoment }, outcome, index, last, onJump }: Props) {
  const text = useText();
  const x = (frame: number) => MARGIN + ((WIDTH - 2 * MARGIN) * frame) / last;
  const y = (chance: number) => MARGIN + (HEIGHT - 2 * MARGIN) * (1 - chance);
  const points = decisions.map((each) => [
    x(each.frame),
    y(each.chanceBest),
    x(each.frame),
    y(each.chancePlayed),
  ]);
  // The fall after the last decision can be the key moment.
  if (outcome === "DURAK") points.push([x(last), y(0)]);
  if (outcome === "OUT" || outcome === "DRAW") points.push([x(last), y(1)]);
  const ringed = decisions.find(({ frame }) => frame === keyMoment?.frame);

  function jumpToNearest({ clientX, currentTarget }: MouseEvent<SVGSVGElement>) {
    const tap = new DOMPoint(clientX).matrixTransform(currentTarget.getScreenCTM()?.inverse());
    const distance = ({ frame }: Decision) => Math.abs(x(frame) - tap.x);
    onJump(decisions.reduce((near, each) => (distance(each) < distance(near) ? each : near)).frame);
  }

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the buttons under it and the slider do the same
    <svg
      className="chances"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={text.review.graph}
      onClick={jumpToNearest}
    >
      <path className="even" d={`M0 ${y(0.5)}H${WIDTH}`} />
      <text x={WIDTH - 3} y={y(0.5) - 3}>
        50%
      </text>
      <path className="now" d={`M${x(index)} 0V${HEIGHT}`} />
      <polyline points={points.join(" ")} />
      {decisions.filter(isSlip).map(({ frame, chancePlayed, verdict }) => (
        <path
          key={frame}
          data-verdict={verdict}
          transform={`translate(${x(frame)} ${y(chancePlayed)})`}
          d={verdict === "MISTAKE" ? "M-6 0 0-6 6 0 0 6Z" : "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0"}
        />
      ))}
      {ringed && <circle className="key-moment" cx={x(ringed.frame)} cy={y(ringed.chancePlayed)} r={8.5} />}
    </svg>
  );
}
