import { Lightbulb } from "lucide-react";
import { isServerBot } from "../api/names";
import type { Game, Table } from "../api/types";
import { shortName } from "../cards/cards";
import { useText } from "../i18n";
import { describeMove } from "../table/narration";
import { useHint } from "./useHint";

/** For someone who plays alone against bots. */
export function HintLine({ table, game }: { table: Table; game: Game }) {
  const text = useText();
  const { move, isIdle, ask } = useHint(table, game);
  if (!game.viewer || game.players.filter(({ user }) => !isServerBot(user)).length > 1) return null;
  return (
    <div className="hint-line">
      <button type="button" aria-disabled={isIdle} onClick={ask}>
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
