// What a review says of a moment, before it is put into words.
import { eventsOf } from "../api/events";
import type { Decision, Frame, Review } from "../api/types";

export const isSlip = ({ verdict }: Decision): boolean => verdict === "MISTAKE" || verdict === "INACCURACY";

/**
 * Whether the clock played for a seat while its chance fell: before the first decision for the deal, and else
 * up to the next one. A review does not judge such moves, so that fall cannot be put down to luck.
 */
export function didClockPlay(
  { keyMoment, decisions }: Pick<Review, "keyMoment"> & { decisions: Pick<Decision, "frame">[] },
  frames: Pick<Frame, "events">[],
  seat: number,
): boolean {
  if (!keyMoment || keyMoment.cause === "MOVE") return false;
  const next = decisions.find(({ frame }) => frame > keyMoment.frame)?.frame ?? frames.length;
  const [from, to] = keyMoment.cause === "DEAL" ? [0, keyMoment.frame] : [keyMoment.frame, next];
  return frames
    .slice(from + 1, to + 1)
    .flatMap(({ events }) => eventsOf(events, "MovePlayed"))
    .some((played) => played.seat === seat && played.timedOut);
}
