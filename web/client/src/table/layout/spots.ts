// Where the cards of a hand and of a bout lie. Lengths without a unit are in card widths.
import { type Box, bottomOf, centreOf, type Spot, TALL } from "./geometry";

/** How far a playable card rises. */
export const LIFT = 0.14;
/** These two keep every card's index in sight, even behind a lifted card. */
const TIGHTEST_STEP = 0.32;
const ROW_STEP = 0.68;
const LOOSEST_STEP = 0.68;
const FAN_DEGREES = 7;
const FAN_MARGIN = 0.1;

function handCardWidth(box: Box, count: number, rows: number, largest: number): number {
  const perRow = Math.ceil(count / rows);
  const byHeight = box.height / (TALL + LIFT + (rows === 1 ? FAN_MARGIN : (rows - 1) * ROW_STEP));
  const byWidth = box.width / (1 + (rows === 1 ? 2 * FAN_MARGIN : 0) + (perRow - 1) * TIGHTEST_STEP);
  return Math.min(largest, byHeight, byWidth);
}

/** One fan, or as many straight rows as give the largest cards. */
export function handSpots(box: Box, count: number, largest: number): Spot[] {
  const widths = [1, 2, 3].map((rows) => handCardWidth(box, count, rows, largest));
  const width = Math.max(...widths);
  const rows = widths.indexOf(width) + 1;
  const perRow = Math.ceil(count / rows);
  const margin = rows === 1 ? FAN_MARGIN * width : 0;
  const step = Math.min(LOOSEST_STEP * width, (box.width - 2 * margin - width) / Math.max(perRow - 1, 1));
  const fan = rows === 1 ? Math.min(FAN_DEGREES, 1.5 * (count - 1)) : 0;

  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / perRow);
    const fromMiddle = (index % perRow) - (perRow - 1) / 2;
    const lean = fromMiddle / Math.max((perRow - 1) / 2, 1);
    const baseline = bottomOf(box) - (width * TALL) / 2 - (rows - 1 - row) * ROW_STEP * width;
    const arc = margin * (0.6 + (fan / FAN_DEGREES) * (1 - lean ** 2));
    return { x: centreOf(box).x + fromMiddle * step, y: baseline - arc, width, angle: lean * fan };
  });
}

const CELL = { width: 1.5, height: 1.68 };
const LOOSEST_CELL = 1.66;
/** The defence lies far enough to the right to leave the attack's index in sight. */
const DEFENCE_SHIFT = { x: 0.33, y: 0.12 };

export interface PairSpots {
  attack: Spot;
  defence: Spot;
}

export function pairSpots(box: Box, count: number, largest: number): PairSpots[] {
  const widthIn = (columns: number) =>
    Math.min(
      largest,
      box.width / (columns * CELL.width),
      box.height / (Math.ceil(count / columns) * CELL.height),
    );
  // One row reads best, so a second must earn its place.
  const columns = widthIn(Math.ceil(count / 2)) > 1.2 * widthIn(count) ? Math.ceil(count / 2) : count;
  const rows = Math.ceil(count / columns);
  const width = widthIn(columns);
  const step = Math.min(LOOSEST_CELL * width, box.width / columns);
  const centre = centreOf(box);

  return Array.from({ length: count }, (_, index) => {
    const row = Math.floor(index / columns);
    const inRow = Math.min(columns, count - row * columns);
    const x = centre.x + ((index % columns) - (inRow - 1) / 2) * step;
    const y = centre.y + (row - (rows - 1) / 2) * CELL.height * width;
    const [dx, dy] = [(DEFENCE_SHIFT.x * width) / 2, (DEFENCE_SHIFT.y * width) / 2];
    return {
      attack: { x: x - dx, y: y - dy, width, angle: -2 },
      defence: { x: x + dx, y: y + dy, width, angle: 6 },
    };
  });
}
