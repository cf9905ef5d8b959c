import { Puzzle } from "lucide-react";
import { useText } from "../i18n";
import { RecordChips } from "./Chips";
import { usePuzzleActions } from "./start";
import { usePuzzles } from "./usePuzzles";

/** The lobby's way to today's puzzle, and once that is solved, to the next. */
export function PuzzleOffer() {
  const text = useText().puzzles;
  const { record } = usePuzzles();
  const { isBusy, openDaily, openNext } = usePuzzleActions();
  const hasNext = record?.isDailySolved && record.next;
  return (
    <section className="panel puzzle-offer" aria-label={text.title}>
      <div>
        <p>{record?.isDailySolved ? text.todayIsSolved : text.teaser}</p>
        {record && <RecordChips record={record} />}
      </div>
      <button type="button" className="button" disabled={isBusy} onClick={hasNext ? openNext : openDaily}>
        <Puzzle size={18} aria-hidden />
        {hasNext ? text.next : text.today}
      </button>
    </section>
  );
}
