import { Lightbulb } from "lucide-react";
import { useState } from "react";
import { ask } from "../api/client";
import type { Game, Move, Table } from "../api/types";
import { shortName } from "../cards/cards";
import { HintDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { describeMove } from "../table/narration";
import { useBusy } from "../ui/useBusy";
import "./learning.css";

/** For someone who plays alone against bots. A hint is shown only in the position that it was asked in. */
export function HintLine({ table, game }: { table: Table; game: Game }) {
  const text = useText();
  const [hint, setHint] = useState<{ version: number; move: Move | null }>();
  const [busy, askForHint] = useBusy(async () => {
    const data = await ask(HintDocument, { tableId: table.id });
    if (data) setHint({ version: table.version, move: data.hint ?? null });
  });
  if (!game.viewer || game.players.filter(({ user }) => !user.isBot).length > 1) return null;
  const move = hint?.version === table.version ? hint.move : undefined;
  const isIdle = busy || move !== undefined || !game.viewer.legalMoves.length;
  return (
    <div className="hint-line">
      <button type="button" aria-disabled={isIdle} onClick={() => isIdle || askForHint()}>
        <Lightbulb size={16} aria-hidden />
        {text.hint.ask}
      </button>
      <p role="status">
        {move && text.hint.says(describeMove(text, move, shortName, game.viewer.button ?? "PASS"))}
        {move === null && text.hint.wait}
      </p>
    </div>
  );
}
