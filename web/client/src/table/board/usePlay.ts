import { useState } from "react";
import { mutate } from "../../api/client";
import { randomKey } from "../../api/random";
import type { Move, Table } from "../../api/types";
import { MovePlayDocument } from "../../graphql/generated";
import { liveGame } from "../seating";
import { movesWith } from "./choices";

export interface Play {
  /** What the server allows now. */
  legalMoves: Move[];
  /** The move that has been sent, until the table shows its result. */
  sent: Move | null;
  /** A card that waits for its target to be chosen. */
  selected: string | null;
  select: (code: string | null) => void;
  /** What the dragged card would do if it were let go now. */
  aimed: Move | undefined;
  aim: (move: Move | undefined) => void;
  send: (move: Move) => Promise<void>;
}

/** Gives the version that shows the move, unless it was refused. */
export async function sendMove(table: Table, move: Move) {
  const input = {
    tableId: table.id,
    kind: move.kind,
    card: move.card?.code,
    target: move.target?.code,
    seenVersion: table.version,
    idempotencyKey: randomKey(),
  };
  return (await mutate(MovePlayDocument, { input }))?.version;
}

export function usePlay(table: Table): Play {
  const [chosen, select] = useState<string | null>(null);
  const [aimed, aim] = useState<Move>();
  const [pending, setPending] = useState<{ move: Move; shownFrom: number } | null>(null);
  const legalMoves = liveGame(table)?.viewer?.legalMoves ?? [];
  const sent = pending && table.version < pending.shownFrom ? pending.move : null;
  if (chosen && !movesWith(legalMoves, chosen).length) select(null);

  async function send(move: Move): Promise<void> {
    if (sent) return;
    select(null);
    setPending({ move, shownFrom: Number.POSITIVE_INFINITY });
    const version = await sendMove(table, move);
    setPending(version ? { move, shownFrom: version } : null);
  }

  return { legalMoves, sent, selected: chosen, select, aimed, aim, send };
}
