/** The longest that systems allow by default between the halves of a double click. */
export const DOUBLE_TAP_MS = 500;
/** How far a finger strays between them. */
const STRAY_PX = 32;
const CONTROLS = "a, button, input, label, select, summary, textarea";

/** What a tap is aimed at. React keeps an element whose meaning changes, so its look counts too. */
function aimOf(event: MouseEvent) {
  const control = (event.target as Element).closest(CONTROLS);
  const look = control && [
    control.outerHTML,
    control.matches(":checked, :has(:checked)"),
    control.matches("[open] > summary"),
  ];
  return { element: control ?? event.target, look: String(look) };
}

/**
 * Drops the second tap of a double tap, on every screen, unless it finds the same control as the first, unchanged.
 * It follows `mousedown`, which a finger causes by a tap alone, so drags, scrolling and keys are never held up.
 */
export function guardAgainstDoubleTaps(): void {
  let first: { event: MouseEvent; aim: ReturnType<typeof aimOf> } | undefined;
  let isStray = false;

  function onMouseDown(event: MouseEvent) {
    const aim = aimOf(event);
    isStray =
      first !== undefined &&
      event.timeStamp - first.event.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - first.event.clientX, event.clientY - first.event.clientY) < STRAY_PX &&
      (aim.element !== first.aim.element || aim.look !== first.aim.look);
    // A dropped tap starts no new wait, or steady tapping would never get through.
    if (isStray) drop(event);
    else first = { event, aim };
  }

  addEventListener("mousedown", onMouseDown, true);
  // A click by a key has no `detail`.
  addEventListener("click", (event) => isStray && event.detail > 0 && drop(event), true);
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}
