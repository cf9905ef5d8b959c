// Maps taps and drops onto the server's legal moves. It knows nothing of what makes a move legal.
import type { Move } from "../../api/types";
import { distance, type Point } from "../layout/geometry";
import type { Arrangement } from "./arrangement";

export const movesWith = (moves: Move[], code: string | null): Move[] =>
  moves.filter((move) => move.card?.code === code);

/** The move that a tap plays at once. Passing the attack on always waits for its button. */
export function moveOnTap(moves: Move[]): Move | undefined {
  return moves.length === 1 ? moves.find(({ kind }) => kind === "ATTACK" || kind === "DEFEND") : undefined;
}

/** How far from a card on the table a drop still means that card, in its widths. */
const REACH = 1.3;

/**
 * The move that a drop means, which is never another than it looks like: on a card it beats that card, on "Pass on" it
 * transfers, and on bare felt it does what a tap would. An attack needs no aim. Back over the hand, there is none.
 */
export function moveOnDrop(
  moves: Move[],
  at: Point,
  { zones, hand, spots, passOns }: Pick<Arrangement, "zones" | "hand" | "spots" | "passOns">,
): Move | undefined {
  if (at.y > zones.hand.y) return undefined;
  const aims = [...spots]
    .filter(([code]) => !hand.includes(code))
    .map(([code, spot]) => ({ spot, move: moves.find((move) => move.target?.code === code) }));
  for (const { kind, spot } of passOns) aims.push({ spot, move: moves.find((move) => move.kind === kind) });
  const [aim] = aims
    .filter(({ spot }) => distance(at, spot) < REACH * spot.width)
    .toSorted((a, b) => distance(at, a.spot) - distance(at, b.spot));
  return aim && moves[0]?.kind !== "ATTACK" ? aim.move : moveOnTap(moves);
}
