// Maps taps and drops onto the server's legal moves. It knows nothing of what makes a move legal.
import type { Move } from "../../api/types";
import { distance, type Point, type Spot, TALL } from "../layout/geometry";
import type { Arrangement } from "./arrangement";

export const movesWith = (moves: Move[], code: string | null): Move[] =>
  moves.filter((move) => move.card?.code === code);

/** The move that a tap plays at once. Passing the attack on always waits for its button. */
export function moveOnTap(moves: Move[]): Move | undefined {
  return moves.length === 1 ? moves.find(({ kind }) => kind === "ATTACK" || kind === "DEFEND") : undefined;
}

/** How far from a card on the table a drop still means that card, in its widths. */
const REACH = 1.3;

const isOn = (point: Point, { x, y, width }: Spot): boolean =>
  Math.abs(point.x - x) <= width / 2 && Math.abs(point.y - y) <= (width * TALL) / 2;

/**
 * The move that a drop means, which is never another than it looks like: near a card it beats that card, and on bare
 * felt it does what a tap would. It transfers only with the finger on a button that is on show. An attack needs no aim.
 * Back over the hand, there is none. `at` is the middle of the dragged card.
 */
export function moveOnDrop(
  moves: Move[],
  at: Point,
  finger: Point,
  { zones, hand, spots, passOns }: Pick<Arrangement, "zones" | "hand" | "spots" | "passOns">,
): Move | undefined {
  if (at.y > zones.hand.y) return undefined;
  const cards = [...spots]
    .filter(([code]) => !hand.includes(code))
    .map(([code, spot]) => ({ spot, move: moves.find((move) => move.target?.code === code) }));
  const buttons = passOns
    .map(({ kind, spot }) => ({ spot, move: moves.find((move) => move.kind === kind) }))
    .filter(({ spot, move }) => move && isOn(finger, spot));
  const [aim] = [...cards, ...buttons]
    .filter(({ spot }) => distance(at, spot) < REACH * spot.width)
    .toSorted((a, b) => distance(at, a.spot) - distance(at, b.spot));
  return aim && moves[0]?.kind !== "ATTACK" ? aim.move : moveOnTap(moves);
}
