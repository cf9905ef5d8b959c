import { useLocation } from "wouter";
import { useBusy } from "../ui/useBusy";

export const isCompact = (location: string): boolean => location.startsWith("/embed/");

/** A compact table leads only to other compact tables. */
export const tablePath = (location: string, tableId: string | undefined): string =>
  `/${isCompact(location) ? "embed" : "table"}/${tableId}`;

/** Runs an action that may seat the viewer, and opens the table if it did. */
export function useGoToTable(sitDown: () => Promise<string | undefined>) {
  const [location, navigate] = useLocation();
  return useBusy(async () => {
    const tableId = await sitDown();
    const path = tablePath(location, tableId);
    // Going to the screen that is on show would close a dialog opened meanwhile, and add a step to the history.
    if (tableId && window.location.hash !== `#${path}`) navigate(path);
  });
}
