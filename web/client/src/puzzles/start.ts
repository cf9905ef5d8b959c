// Sitting down at a puzzle. The screen's address is the puzzle's and not the table's, so it lasts through every try.
import { useLocation } from "wouter";
import { create } from "zustand";
import { requireUser } from "../account/SignIn";
import { untilSeatedAt } from "../account/viewer";
import { askNow, errorMessage } from "../api/client";
import { PuzzlesDocument, type PuzzlesQuery } from "../graphql/generated";
import { startPractice } from "../lobby/seats";
import { isCompact, tablePath } from "../lobby/useGoToTable";
import { toast } from "../ui/Toasts";
import { showSolutionAt } from "./solution";

export const puzzlePath = (id: string): string => `/puzzle/${encodeURIComponent(id)}`;

/** Held outside the buttons, since the table that they are on closes before the next is known. */
const useIsStarting = create(() => false);

async function alone(action: () => Promise<void>): Promise<void> {
  if (useIsStarting.getState()) return;
  useIsStarting.setState(true);
  try {
    await action();
  } finally {
    useIsStarting.setState(false);
  }
}

export function usePuzzleActions() {
  const [location, navigate] = useLocation();
  const goTo = (id: string) => location === puzzlePath(id) || navigate(puzzlePath(id));

  async function sitDown(puzzleId: string, isShown = false): Promise<void> {
    const tableId = await startPractice({ puzzleId });
    if (!tableId) return;
    // A compact table has no puzzle's page to return to. This comes first, since moving on stops a solution.
    if (isCompact(location)) navigate(tablePath(location, tableId));
    if (isShown) showSolutionAt(tableId);
    if (isCompact(location)) return;
    await untilSeatedAt(tableId);
    goTo(puzzleId);
  }

  /** Asks the server at the press, since the day may have turned. A try that can still count is taken up again. */
  async function open(choose: (puzzles: PuzzlesQuery) => { id: string }): Promise<void> {
    if (!(await requireUser())) return;
    const { data, error } = await askNow(PuzzlesDocument);
    if (error || !data) return toast(errorMessage(error));
    const { id } = choose(data);
    const current = data.viewer?.table?.practice;
    if (current?.puzzle?.id === id && current.puzzleState === "UNDER_WAY" && !current.wasHinted) goTo(id);
    else await sitDown(id);
  }

  return {
    isBusy: useIsStarting(),
    start: (id: string) => alone(() => sitDown(id)),
    showSolution: (id: string) => alone(() => sitDown(id, true)),
    openDaily: () => alone(() => open(({ dailyPuzzle }) => dailyPuzzle)),
    openNext: () => alone(() => open(({ dailyPuzzle, viewer }) => viewer?.puzzles.next ?? dailyPuzzle)),
  };
}
