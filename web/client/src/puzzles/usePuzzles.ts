import { useEffect } from "react";
import { useQuery } from "urql";
import { PuzzlesDocument } from "../graphql/generated";

const REFRESH_MS = 60_000;

/** Today's puzzle and the viewer's record. They are read anew, since the day turns and other devices solve. */
export function usePuzzles() {
  const [{ data, error }, askAgain] = useQuery({ query: PuzzlesDocument });
  useEffect(() => {
    const refresh = () => document.hidden || askAgain({ requestPolicy: "network-only" });
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [askAgain]);
  return { daily: data?.dailyPuzzle, record: data?.viewer?.puzzles, isLoading: !data && !error };
}
