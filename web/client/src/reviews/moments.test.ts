import { expect, test } from "vitest";
import type { TableEvent } from "../api/types";
import type { KeyMomentCause } from "../graphql/generated";
import { didClockPlay } from "./moments";

const timeout = (seat: number): TableEvent => ({
  __typename: "MovePlayed",
  version: 1,
  seat,
  timedOut: true,
  move: { kind: "TAKE", card: null, target: null },
});

/** Seat 0 decided at frames 2 and 5 of ten. Gives the frames into which a timeout would count. */
function countedAt(cause: KeyMomentCause, frame: number, seat = 0): number[] {
  const review = {
    keyMoment: { cause, frame, chanceBefore: 0.5, chanceAfter: 0.2 },
    decisions: [{ frame: 2 }, { frame: 5 }],
  };
  const all = [...Array(10).keys()];
  return all.filter((late) => {
    const frames = all.map((each) => ({ events: each === late ? [timeout(seat)] : [] }));
    return didClockPlay(review, frames, 0);
  });
}

test("only one's own timeout within the fall counts", () => {
  expect(countedAt("DEAL", 2)).toEqual([1, 2]);
  expect(countedAt("CARDS", 2)).toEqual([3, 4, 5]);
  expect(countedAt("CARDS", 5)).toEqual([6, 7, 8, 9]);
  expect(countedAt("CARDS", 2, 1)).toEqual([]);
  expect(countedAt("MOVE", 2)).toEqual([]);
});
