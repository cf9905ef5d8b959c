import { Link } from "wouter";
import type { Puzzle, Table } from "../api/types";
import { useText } from "../i18n";
import { TablePanel } from "../table/TablePanel";
import { ShareLink } from "../ui/ShareLink";
import { RecordChips } from "./Chips";
import { RetryButtons } from "./RetryButtons";
import { puzzlePath, usePuzzleActions } from "./start";
import { usePuzzles } from "./usePuzzles";

/** Takes the place of a game's results. */
export function PuzzleEnd({ table, puzzle, compact }: { table: Table; puzzle: Puzzle; compact: boolean }) {
  const text = useText();
  const words = text.puzzles;
  const { daily, record, isLoading } = usePuzzles();
  const { isBusy, start, openDaily, openNext } = usePuzzleActions();
  const ending =
    table.practice?.puzzleState !== "SOLVED" ? "failed" : table.practice.wasHinted ? "helped" : "solved";
  const isDailyDue = record && !record.isDailySolved && daily?.id !== puzzle.id;
  const onwards = ending === "solved" ? "button primary" : "button";
  // Drawn whole, so that no button moves under a finger.
  if (isLoading) return null;

  return (
    <TablePanel className="puzzle-end" label={text.results.title}>
      <h2 data-ending={ending}>{words.endings[ending]}</h2>
      {ending === "helped" && <p className="hint">{words.doesNotCount}</p>}
      {ending === "solved" && record && <RecordChips record={record} />}
      {record && !record.next && <p className="hint">{words.noneLeft}</p>}
      <div className="actions">
        {ending === "failed" && <RetryButtons puzzleId={puzzle.id} />}
        {ending === "helped" && (
          <button type="button" className="button primary" disabled={isBusy} onClick={() => start(puzzle.id)}>
            {words.trySolo}
          </button>
        )}
        {!compact && record?.next && record.next.id !== puzzle.id && (
          <button type="button" className={onwards} disabled={isBusy} onClick={openNext}>
            {words.next}
          </button>
        )}
        {!compact && isDailyDue && (
          <button type="button" className="button" disabled={isBusy} onClick={openDaily}>
            {words.today}
          </button>
        )}
      </div>
      {!compact && (
        <div className="look-back">
          <ShareLink route={puzzlePath(puzzle.id)} label={words.share} />
          <Link href={`/replay/${table.game?.id}`} className="button">
            {text.replay.title}
          </Link>
        </div>
      )}
    </TablePanel>
  );
}
