import { useState } from "react";
import { ask } from "../api/client";
import type { Game, Move, Table } from "../api/types";
import { HintDocument } from "../graphql/generated";
import { positionKey } from "../table/seating";
import { useBusy } from "../ui/useBusy";

/** A hint holds only in the position that it was asked in. Its `move` is null if the advice is to wait. */
export function useHint(table: Table, game: Game) {
  const [hint, setHint] = useState<{ position: string; move: Move | null }>();
  const [busy, askForHint] = useBusy(async () => {
    const data = await ask(HintDocument, { tableId: table.id });
    if (data) setHint({ position: positionKey(game), move: data.hint ?? null });
  });
  const move = hint?.position === positionKey(game) ? hint.move : undefined;
  const isIdle = busy || move !== undefined || !game.viewer?.legalMoves.length;
  return { move, isIdle, wasGiven: Boolean(hint?.move), ask: () => isIdle || askForHint() };
}
