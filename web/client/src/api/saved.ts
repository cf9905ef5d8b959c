import { create } from "zustand";
import { persist } from "zustand/middleware";

/** A store that is kept in this browser and stays the same in all its tabs and frames. */
export function savedStore<State extends object>(key: string, initial: State) {
  const name = `durak.${key}`;
  const store = create<State>()(persist(() => initial, { name }));
  window.addEventListener("storage", (event) => {
    if (event.key === name) void store.persist.rehydrate();
  });
  return store;
}
