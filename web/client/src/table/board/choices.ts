// Maps taps and drops onto the server's legal moves. It knows nothing of what makes a move legal.
import type { Move } from "../../api/types";
import { distance, type Point, type Spot } from "../layout/geometry";
import type { Arrangement } from "./arrangement";

export const movesWith = (moves: Move[], code: string | null): Move[] =>
  moves.filter((move) => move.card?.code === code);

/** The move that a tap plays at once. A transfer always waits for "Pass on". */
export function moveOnTap(moves: Move[]): Move | undefined {
  return moves.length === 1 && moves[0]?.kind !== "TRANSFER" ? moves[0] : undefined;
}

/** The move aimed nearest to where a card was let go. Back over the hand, there is none. */
export function moveOnDrop(
  moves: Move[],
  at: Point,
  board: Pick<Arrangement, "zones" | "spots" | "transferSpot">,
): Move | undefined {
  if (at.y > board.zones.hand.y) return undefined;
  const aimOf = (move: Move): Spot | null | undefined =>
    move.kind === "TRANSFER" ? board.transferSpot : board.spots.get(move.target?.code ?? "");
  const gap = (move: Move) => distance(at, aimOf(move) ?? at);
  return moves.toSorted((a, b) => gap(a) - gap(b))[0];
}
