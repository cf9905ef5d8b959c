import { Flame } from "lucide-react";
import type { Puzzle, PuzzleRecord } from "../api/types";
import { useText } from "../i18n";

export function PuzzleChips({ puzzle }: { puzzle: Puzzle }) {
  const text = useText();
  return (
    <div className="chips">
      <span className="chip">{text.rules.variants[puzzle.variant]}</span>
      <span className="chip">{text.puzzles.difficulty(puzzle.difficulty)}</span>
    </div>
  );
}

export function RecordChips({ record: { solved, streakDays } }: { record: PuzzleRecord }) {
  const text = useText().puzzles;
  return (
    solved > 0 && (
      <div className="chips">
        {streakDays > 0 && (
          <span className="chip" data-tone="gold">
            <Flame size={14} aria-hidden />
            {text.streak(streakDays)}
          </span>
        )}
        <span className="chip">{text.solved(solved)}</span>
      </div>
    )
  );
}
