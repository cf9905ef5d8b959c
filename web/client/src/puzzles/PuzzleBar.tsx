import { Lightbulb } from "lucide-react";
import type { Game, Puzzle, Table } from "../api/types";
import { shortName } from "../cards/cards";
import { useText } from "../i18n";
import { useHint } from "../learning/useHint";
import { OpenHands } from "../practice/OpenHands";
import { describeMove } from "../table/narration";
import { RetryButtons } from "./RetryButtons";
import { stopSolution, useIsSolutionShown, useSolution } from "./solution";
import { usePuzzleActions } from "./start";

interface Props {
  table: Table;
  game: Game;
  puzzle: Puzzle;
}

/** Above a puzzle's board: how the try stands, what can be done about it, and the rival's hand. */
export function PuzzleBar({ table, game, puzzle }: Props) {
  const text = useText();
  const words = text.puzzles;
  const { isBusy, start } = usePuzzleActions();
  const hint = useHint(table, game);
  const isShown = useIsSolutionShown(table);
  const move = useSolution(table, game) ?? hint.move;
  const hasFailed = table.practice?.puzzleState === "FAILED";
  const wasHelped = table.practice?.wasHinted || hint.wasGiven;

  function news(): string {
    if (hasFailed) return words.failed;
    if (move) return words.winningMove(describeMove(text, move, shortName, game.viewer?.button ?? "PASS"));
    if (isShown) return words.showing;
    return wasHelped ? words.hinted : words.goal;
  }

  function buttons() {
    if (hasFailed) return <RetryButtons puzzleId={puzzle.id} />;
    if (isShown) {
      return (
        <button type="button" className="button" onClick={stopSolution}>
          {words.stop}
        </button>
      );
    }
    return (
      <>
        {wasHelped && (
          <button type="button" className="button" disabled={isBusy} onClick={() => start(puzzle.id)}>
            {words.tryAgain}
          </button>
        )}
        <button type="button" className="button" aria-disabled={hint.isIdle} onClick={hint.ask}>
          {!wasHelped && <Lightbulb size={16} aria-hidden />}
          <span>
            {text.hint.ask} {!wasHelped && <small>{words.hintCosts}</small>}
          </span>
        </button>
      </>
    );
  }

  return (
    <div className="puzzle-bar">
      <div className="puzzle-state" data-failed={hasFailed}>
        <p role="status">{news()}</p>
        {buttons()}
      </div>
      <OpenHands table={table} game={game} />
    </div>
  );
}
