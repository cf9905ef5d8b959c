import { actionsSent } from "../api/client";

/** The longest that systems allow by default between the halves of a double click. */
export const DOUBLE_TAP_MS = 500;
/** How far a finger strays between them. */
const STRAY_PX = 32;
const CONTROLS = "a, button, input, label, select, summary, textarea";

type Place = Pick<MouseEvent, "clientX" | "clientY">;

/**
 * What a tap is aimed at. React keeps an element whose meaning changes, so its state counts too.
 * One that has sent an action is about to change, however slow the server is.
 */
function aimOf({ target }: Event) {
  const control = (target as Element).closest(CONTROLS);
  const state = control && [
    control.outerHTML,
    control.matches(":checked, :has(:checked)"),
    control.matches("[open] > summary"),
    actionsSent(),
  ];
  return { element: control ?? target, state: String(state) };
}

/** The last tap that counted. A dropped one starts no new wait, or steady tapping would never get through. */
let first: (ReturnType<typeof aimOf> & { press: MouseEvent }) | null = null;

const isNear = (a: Place, b: Place) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) < STRAY_PX;

function isStray(event: Event, place: Place): boolean {
  if (!first || event.timeStamp - first.press.timeStamp >= DOUBLE_TAP_MS || !isNear(place, first.press))
    return false;
  const { element, state } = aimOf(event);
  return element !== first.element || state !== first.state;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/**
 * Drops the second tap of a double tap, on every screen, unless it finds the same control as the first, unchanged.
 * It follows `mousedown`, which a finger causes by a tap alone, so drags, scrolling and keys are never held up.
 */
export function guardAgainstDoubleTaps(): void {
  let isDropped = false;

  function onMouseDown(event: MouseEvent) {
    isDropped = isStray(event, event);
    if (isDropped) drop(event);
    else first = { ...aimOf(event), press: event };
  }

  function onClick(event: MouseEvent) {
    const byKeyboard = event.detail === 0;
    if (isDropped && !byKeyboard) drop(event);
  }

  /** A slider alone acts on the touch itself. */
  function onTouchStart(event: TouchEvent) {
    const [touch] = event.changedTouches;
    if (touch && (event.target as Element).matches("[type=range]") && isStray(event, touch)) drop(event);
  }

  /** Whoever has been elsewhere in between is aiming afresh. */
  function onPointerMove(event: PointerEvent) {
    if (first && !isNear(event, first.press)) first = null;
  }

  addEventListener("mousedown", onMouseDown, true);
  addEventListener("click", onClick, true);
  addEventListener("touchstart", onTouchStart, { capture: true, passive: false });
  addEventListener("pointermove", onPointerMove, true);
}
