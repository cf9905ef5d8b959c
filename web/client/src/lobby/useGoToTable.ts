import { useLocation } from "wouter";
import { useBusy } from "../ui/useBusy";

/** Runs an action that may seat the viewer, and opens the table if it did. */
export function useGoToTable(sitDown: () => Promise<string | undefined>) {
  const [, navigate] = useLocation();
  return useBusy(async () => {
    const tableId = await sitDown();
    if (tableId) navigate(`/table/${tableId}`);
  });
}
