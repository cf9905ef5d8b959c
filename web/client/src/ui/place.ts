// The reader's place on a screen. Back and Forward return to it, and a link starts afresh.
import { useLayoutEffect, useState } from "react";
import { useApi } from "../api/client";
import { randomKey } from "../api/random";

const places = new Map<string, unknown>();
// What was kept may be another user's, or in another language.
useApi.subscribe(() => places.clear());
// The browser would scroll before the screen has its content.
history.scrollRestoration = "manual";

function keyInThisVisit(name: string): string {
  if (!history.state?.visit) history.replaceState({ visit: randomKey() }, "");
  return `${history.state.visit} ${name}`;
}

/** State that belongs to the current entry of the browser's history. */
export function usePlace<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const [key] = useState(() => keyInThisVisit(name));
  const [value, setValue] = useState((places.get(key) as Value | undefined) ?? initial);
  return [
    value,
    (next) => {
      places.set(key, next);
      setValue(next);
    },
  ];
}

const READER_INPUT = ["wheel", "pointerdown", "keydown"];

export function useScrollPlace(): void {
  useLayoutEffect(() => {
    const key = keyInThisVisit("scroll");
    const wanted = (places.get(key) as number | undefined) ?? 0;
    const mounted = new AbortController();
    const { signal } = mounted;

    // The page grows as its answers come. Follow it down, unless the reader takes over.
    let isRestoring = true;
    function restore() {
      if (!isRestoring) return;
      scrollTo(0, wanted);
      isRestoring = scrollY < wanted - 1;
    }
    const growth = new ResizeObserver(restore);
    growth.observe(document.body);
    restore();
    for (const type of READER_INPUT) addEventListener(type, () => (isRestoring = false), { signal });

    return () => {
      if (!isRestoring) places.set(key, scrollY);
      growth.disconnect();
      mounted.abort();
    };
  }, []);
}
