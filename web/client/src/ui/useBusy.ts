import { useState } from "react";

/** Wraps an action so that its button can be disabled while it runs. */
export function useBusy<Args extends unknown[]>(action: (...args: Args) => Promise<unknown>) {
  const [busy, setBusy] = useState(false);
  async function run(...args: Args): Promise<void> {
    setBusy(true);
    try {
      await action(...args);
    } finally {
      setBusy(false);
    }
  }
  return [busy, run] as const;
}
