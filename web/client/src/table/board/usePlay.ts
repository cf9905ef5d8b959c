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
  /** The moves that have been sent, until the table shows their results. */
  sent: Move[];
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
  const [pending, setPending] = useState<{ move: Move; shownFrom: number }[]>([]);
  const legalMoves = liveGame(table)?.viewer?.legalMoves ?? [];
  const unshown = pending.filter(({ shownFrom }) => table.version < shownFrom);
  if (unshown.length < pending.length) setPending(unshown);
  const sent = unshown.map(({ move }) => move);
  if (chosen && !movesWith(legalMoves, chosen).length) select(null);

  /** It does not wait for earlier moves. The server knows what was on show, and refuses one that no longer fits. */
  async function send(move: Move): Promise<void> {
    select(null);
    if (sent.some(({ card }) => card?.code === move.card?.code)) return;
    const entry = { move, shownFrom: Number.POSITIVE_INFINITY };
    setPending((all) => [...all, entry]);
    const shownFrom = (await sendMove(table, move)) ?? 0;
    setPending((all) => all.map((each) => (each === entry ? { move, shownFrom } : each)));
  }

  return { legalMoves, sent, selected: chosen, select, aimed, aim, send };
}
