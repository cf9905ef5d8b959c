import { type MouseEvent, type PointerEvent, useRef, useState } from "react";
import { distance, type Point } from "../layout/geometry";

/** A finger always slips a little during a tap. */
const SLOP_PX = 10;

interface Gestures {
  canDrag: boolean;
  onTap: () => void;
  onDragStart: () => void;
  onDrop: (offset: Point) => void;
}

/** Tells a tap (or a key press) on a button from a drag. `offset` is null unless a drag is under way. */
export function useDrag({ canDrag, onTap, onDragStart, onDrop }: Gestures) {
  const [offset, setOffset] = useState<Point | null>(null);
  const start = useRef<Point | null>(null);
  const hasDragged = useRef(false);
  const pointOf = (event: PointerEvent): Point => ({ x: event.clientX, y: event.clientY });
  const offsetFrom = (from: Point, event: PointerEvent): Point => ({
    x: event.clientX - from.x,
    y: event.clientY - from.y,
  });

  function stop() {
    start.current = null;
    setOffset(null);
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      hasDragged.current = false;
      if (!canDrag || event.button !== 0) return;
      start.current = pointOf(event);
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      if (!start.current || (!hasDragged.current && distance(start.current, pointOf(event)) < SLOP_PX))
        return;
      if (!hasDragged.current) onDragStart();
      hasDragged.current = true;
      setOffset(offsetFrom(start.current, event));
    },
    onPointerUp(event: PointerEvent) {
      if (start.current && hasDragged.current) onDrop(offsetFrom(start.current, event));
      stop();
    },
    onPointerCancel: stop,
    onClick(event: MouseEvent) {
      const byKeyboard = event.detail === 0;
      if (byKeyboard || !hasDragged.current) onTap();
      else event.stopPropagation();
    },
  };
  return { offset, handlers };
}
