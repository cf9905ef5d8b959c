import { expect, test } from "vitest";
import type { Move } from "../../api/types";
import type { Point } from "../layout/geometry";
import { zonesFor } from "../layout/zones";
import { moveOnDrop, moveOnTap } from "./choices";

const card = { code: "7H" };
const beatSpade: Move = { kind: "DEFEND", card, target: { code: "7S" } };
const beatClub: Move = { kind: "DEFEND", card, target: { code: "7C" } };
const transfer: Move = { kind: "TRANSFER", card };
const spotAt = (x: number) => ({ x, y: 200, width: 60, angle: 0 });
const board = {
  zones: zonesFor({ width: 360, height: 596 }, 1),
  hand: ["7H"],
  spots: new Map([
    ["7H", spotAt(110)],
    ["7S", spotAt(100)],
    ["7C", spotAt(200)],
  ]),
  passOns: [{ kind: "TRANSFER", spot: spotAt(300) } as const, { kind: "SHOW", spot: spotAt(400) } as const],
};
const drop = (moves: Move[], at: Point, finger = at) => moveOnDrop(moves, at, finger, board);

test("a tap plays a card's only move, unless it is a transfer", () => {
  expect([[beatSpade], [transfer], [beatSpade, beatClub], []].map(moveOnTap)).toEqual([
    beatSpade,
    undefined,
    undefined,
    undefined,
  ]);
});

test("a dropped card goes to the nearest of its targets", () => {
  const dropAt = (x: number) => drop([beatSpade, beatClub, transfer], { x, y: 240 });

  expect([120, 190, 330].map(dropAt)).toEqual([beatSpade, beatClub, transfer]);
});

test("a card dropped on one that it cannot go to is not played elsewhere", () => {
  expect(drop([beatSpade], spotAt(200))).toBeUndefined();
  expect(drop([transfer], spotAt(200))).toBeUndefined();
});

test("a drop on bare felt plays only what a tap would", () => {
  const dropped = [[beatSpade], [transfer], [beatSpade, beatClub]].map((moves) =>
    drop(moves, { x: 200, y: 100 }),
  );

  expect(dropped).toEqual([beatSpade, undefined, undefined]);
});

test("the place of a hidden button is bare felt", () => {
  expect(drop([beatSpade], spotAt(300))).toBe(beatSpade);
  expect(drop([beatClub], spotAt(275))).toBe(beatClub);
});

test("a card is passed on only with both it and the finger at the button", () => {
  const moves = [beatClub, transfer];

  expect(drop(moves, spotAt(260), { x: 235, y: 237 })).toBe(beatClub);
  expect(drop(moves, spotAt(245), spotAt(272))).toBe(beatClub);
  expect(drop(moves, spotAt(300), { x: 300, y: 250 })).toBeUndefined();
  expect(drop(moves, spotAt(310), { x: 285, y: 180 })).toBe(transfer);
});

test("a trump is shown only on its own button", () => {
  const show: Move = { kind: "SHOW", card };

  expect(moveOnTap([show])).toBeUndefined();
  expect([300, 400].map((x) => drop([transfer, show], spotAt(x)))).toEqual([transfer, show]);
});

test("an attack may be dropped on any card", () => {
  const attack: Move = { kind: "ATTACK", card };

  expect(drop([attack], spotAt(200))).toBe(attack);
});

test("a card let go over the hand is not played", () => {
  expect(drop([beatSpade], { x: 100, y: board.zones.hand.y + 10 })).toBeUndefined();
});
