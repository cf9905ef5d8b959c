import { type MouseEvent, useEffect, useState } from "react";
import type { Point } from "../layout/geometry";

/** The longest that systems allow by default between the halves of a double click. */
export const DOUBLE_TAP_MS = 500;

/**
 * A tap changes what lies under the finger, so a second one there would play something that nobody chose.
 * `shield` is the place to cover: from a tap until its move is on show and the finger has rested.
 */
export function useTapShield(isMoveUnderWay: boolean) {
  const [shield, setShield] = useState<Point | null>(null);
  useEffect(() => {
    if (!shield || isMoveUnderWay) return;
    const timer = setTimeout(() => setShield(null), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [shield, isMoveUnderWay]);

  function onClick({ detail, clientX, clientY }: MouseEvent) {
    const byKeyboard = detail === 0;
    if (!byKeyboard) setShield({ x: clientX, y: clientY });
  }
  return { shield, onClick };
}
