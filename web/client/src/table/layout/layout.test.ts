import { describe, expect, test } from "vitest";
import { type Box, type Point, type Spot, TALL } from "./geometry";
import { handSpots, LIFT, pairSpots } from "./spots";
import { zonesFor } from "./zones";

// Screens less the toolbar: small phones both ways, a chat frame, tablets and desktops.
const BOARDS = [
  [360, 596],
  [640, 316],
  [390, 800],
  [844, 346],
  [340, 420],
  [768, 968],
  [1024, 712],
  [1280, 744],
  [2560, 1384],
] as const;
const upTo = (count: number) => Array.from({ length: count }, (_, index) => index + 1);

function turned({ x, y }: Point, degrees: number): Point {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** The corners of a card's top left part, given as fractions of the card. */
function corners(spot: Spot, across = 1, down = 1): Point[] {
  return [0, across].flatMap((u) =>
    [0, down].map((v) => {
      const { x, y } = turned({ x: (u - 0.5) * spot.width, y: (v - 0.5) * spot.width * TALL }, spot.angle);
      return { x: spot.x + x, y: spot.y + y };
    }),
  );
}

function covers(spot: Spot, point: Point): boolean {
  const { x, y } = turned({ x: point.x - spot.x, y: point.y - spot.y }, -spot.angle);
  return Math.abs(x) < spot.width / 2 && Math.abs(y) < (spot.width * TALL) / 2;
}

const hidesIndex = (over: Spot, under: Spot) =>
  corners(under, 0.22, 0.33).some((point) => covers(over, point));
const holds = (box: Box, { x, y }: Point) =>
  x >= box.x && y >= box.y && x <= box.x + box.width && y <= box.y + box.height;
const overlap = (a: Box, b: Box) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > 0.01;
const clashes = <Item>(items: Item[], clash: (later: Item, earlier: Item) => boolean) =>
  items.flatMap((earlier, index) => items.slice(index + 1).filter((later) => clash(later, earlier)));

describe.each(BOARDS)("a board of %i by %i", (width, height) => {
  const screen = { x: 0, y: 0, width, height };
  const offScreen = (spots: Spot[]) =>
    spots.flatMap((spot) => corners(spot)).filter((point) => !holds(screen, point));

  test.each(upTo(5))("keeps its parts apart and in sight with %i opponents", (opponents) => {
    const { farSeats, nearSeat, roundButton, status, pairs, hand, stock, trump, discard } = zonesFor(
      screen,
      opponents,
    );
    const boxes = [...farSeats, nearSeat, roundButton, status, pairs, hand];

    expect(clashes(boxes, overlap)).toEqual([]);
    expect(
      boxes.filter(
        (box) => !holds(screen, box) || !holds(screen, { x: box.x + box.width, y: box.y + box.height }),
      ),
    ).toEqual([]);
    expect(offScreen([stock, trump, discard])).toEqual([]);
    expect(hidesIndex(stock, trump)).toBe(false);
  });

  test("shows every index of a hand of up to 46 cards, whichever are lifted", () => {
    const zones = zonesFor(screen, 5);
    const lifted = (spot: Spot) => ({ ...spot, y: spot.y - LIFT * spot.width });
    for (const count of upTo(46)) {
      const spots = handSpots(zones.hand, count, zones.cardWidth);

      expect(offScreen(spots), `${count} cards`).toEqual([]);
      expect(
        clashes(spots, (over, under) => hidesIndex(over, under) || hidesIndex(lifted(over), under)),
        `${count} cards`,
      ).toEqual([]);
    }
  });

  test.each(upTo(6))("shows every index of %i pairs, and the trump's", (count) => {
    const zones = zonesFor(screen, 5);
    const spots = pairSpots(zones.pairs, count, zones.cardWidth).flatMap(({ attack, defence }) => [
      attack,
      defence,
    ]);

    expect(offScreen(spots)).toEqual([]);
    expect(clashes([zones.trump, ...spots], hidesIndex)).toEqual([]);
  });
});
