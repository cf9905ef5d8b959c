import { useText } from "../i18n";
import { usePuzzleActions } from "./start";

/** What follows a failed try. */
export function RetryButtons({ puzzleId }: { puzzleId: string }) {
  const text = useText().puzzles;
  const { isBusy, start, showSolution } = usePuzzleActions();
  return (
    <>
      <button type="button" className="button primary" disabled={isBusy} onClick={() => start(puzzleId)}>
        {text.tryAgain}
      </button>
      <button type="button" className="button" disabled={isBusy} onClick={() => showSolution(puzzleId)}>
        {text.showMe}
      </button>
    </>
  );
}
