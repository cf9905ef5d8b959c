import { useText } from "../i18n";
import type { Scene } from "./feed";
import { describeEvent } from "./narration";

const LINES_KEPT = 8;

/** Reads the table's events out to a screen reader. */
export function Announcer({ scene: { log, table } }: { scene: Scene }) {
  const text = useText();
  const lastRemoval = log.findLastIndex(({ event }) => event.__typename === "MessagesRemoved");
  const lines = log.slice(lastRemoval + 1).flatMap(({ key, event, before }) => {
    const game = before && before.phase !== "OVER" ? before : table.game;
    const line = describeEvent(text, event, game?.players ?? [], text.card, before);
    return line ? <p key={key}>{line}</p> : [];
  });
  return (
    <div className="unseen" role="log" aria-label={text.table.log}>
      {lines.slice(-LINES_KEPT)}
    </div>
  );
}
