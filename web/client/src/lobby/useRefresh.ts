import { useEffect } from "react";
import type { UseQueryExecute } from "urql";

/** Runs a query again from time to time while the page is in sight, and when it comes back into sight. */
export function useRefresh(askAgain: UseQueryExecute, everyMs: number): void {
  useEffect(() => {
    const refresh = () => document.hidden || askAgain({ requestPolicy: "network-only" });
    const timer = setInterval(refresh, everyMs);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [askAgain, everyMs]);
}
