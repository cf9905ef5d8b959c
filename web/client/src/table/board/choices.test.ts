import { expect, test } from "vitest";
import type { Move } from "../../api/types";
import { zonesFor } from "../layout/zones";
import { moveOnDrop, moveOnTap } from "./choices";

const card = { code: "7H" };
const beatSpade: Move = { kind: "DEFEND", card, target: { code: "7S" } };
const beatClub: Move = { kind: "DEFEND", card, target: { code: "7C" } };
const transfer: Move = { kind: "TRANSFER", card };
const spotAt = (x: number) => ({ x, y: 200, width: 60, angle: 0 });
const board = {
  zones: zonesFor({ width: 360, height: 596 }, 1),
  spots: new Map([
    ["7S", spotAt(100)],
    ["7C", spotAt(200)],
  ]),
  transferSpot: spotAt(300),
};

test("a tap plays a card's only move, unless it is a transfer", () => {
  expect([[beatSpade], [transfer], [beatSpade, beatClub], []].map(moveOnTap)).toEqual([
    beatSpade,
    undefined,
    undefined,
    undefined,
  ]);
});

test("a dropped card goes to the nearest of its targets", () => {
  const dropAt = (x: number) => moveOnDrop([beatSpade, beatClub, transfer], { x, y: 240 }, board);

  expect([120, 190, 330].map(dropAt)).toEqual([beatSpade, beatClub, transfer]);
});

test("a card let go over the hand is not played", () => {
  expect(moveOnDrop([beatSpade], { x: 100, y: board.zones.hand.y + 10 }, board)).toBeUndefined();
});
