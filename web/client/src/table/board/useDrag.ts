import { type MouseEvent, type PointerEvent, type RefObject, useEffect, useRef, useState } from "react";
import { distance, type Point } from "../layout/geometry";

/** A finger always slips a little during a tap. */
const SLOP_PX = 10;

export interface Drag {
  /** From where it began. */
  offset: Point;
  /** In the viewport. */
  finger: Point;
}

interface Gestures {
  canDrag: boolean;
  onTap: () => void;
  onDrag: (drag: Drag) => void;
  /** With null if the browser broke the drag off. */
  onDrop: (drag: Drag | null) => void;
}

/** Tells a tap (or a key press) on a button from a drag. `offset` is null unless a drag is under way. */
export function useDrag(ref: RefObject<HTMLElement | null>, { canDrag, onTap, onDrag, onDrop }: Gestures) {
  const [offset, setOffset] = useState<Point | null>(null);
  const start = useRef<Point | null>(null);
  const hasMoved = useRef(false);
  const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });
  const dragFrom = (from: Point, event: PointerEvent): Drag => ({
    offset: { x: event.clientX - from.x, y: event.clientY - from.y },
    finger: pointOf(event),
  });

  // Chromium takes a brisk drag for a fling, and spends the next tap on stopping it. React's listeners are passive.
  useEffect(() => {
    const element = ref.current;
    const preventFling = (event: TouchEvent) =>
      hasMoved.current && event.cancelable && event.preventDefault();
    element?.addEventListener("touchmove", preventFling, { passive: false });
    return () => element?.removeEventListener("touchmove", preventFling);
  }, [ref]);

  function stop(drag: Drag | null) {
    if (start.current && hasMoved.current && (canDrag || offset)) onDrop(drag);
    start.current = null;
    setOffset(null);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      hasMoved.current = false;
      if (event.button !== 0) return;
      start.current = pointOf(event);
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!start.current) return;
      hasMoved.current ||= distance(start.current, pointOf(event)) >= SLOP_PX;
      if (!hasMoved.current || !(canDrag || offset)) return;
      const drag = dragFrom(start.current, event);
      setOffset(drag.offset);
      onDrag(drag);
    },
    onPointerUp: (event: PointerEvent) => stop(start.current && dragFrom(start.current, event)),
    onPointerCancel: () => stop(null),
    onClick(event: MouseEvent) {
      const byKeyboard = event.detail === 0;
      if (byKeyboard || !hasMoved.current) onTap();
    },
  };
  return { offset, handlers };
}
