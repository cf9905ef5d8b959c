import { useQuery } from "urql";
import { PuzzlesDocument } from "../graphql/generated";
import { useRefresh } from "../lobby/useRefresh";

const REFRESH_MS = 60_000;

/** Today's puzzle and the viewer's record. They are read anew, since the day turns and other devices solve. */
export function usePuzzles() {
  const [{ data, error }, askAgain] = useQuery({ query: PuzzlesDocument });
  useRefresh(askAgain, REFRESH_MS);
  return { daily: data?.dailyPuzzle, record: data?.viewer?.puzzles, isLoading: !data && !error };
}
