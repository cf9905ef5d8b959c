// The board is laid out in pixels by pure functions, so that it fits any screen and cards can fly between places.
export interface Point {
  x: number;
  y: number;
}
export interface Size {
  width: number;
  height: number;
}

/** A rectangle, by its top left corner. */
export interface Box extends Point, Size {}

/** Where a card lies, by its centre. The angle is in degrees. */
export interface Spot extends Point {
  width: number;
  angle: number;
}

/** A card's height in card widths. */
export const TALL = 1.4;

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);
export const centreOf = (box: Box): Point => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
export const bottomOf = (box: Box): number => box.y + box.height;
export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const boxStyle = ({ x, y, width, height }: Box) => ({ left: x, top: y, width, height });

/** For an element at the board's origin that is `drawnWidth` wide. */
export function transformTo({ x, y, width, angle }: Spot, drawnWidth = width): string {
  return `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${angle}deg) scale(${width / drawnWidth})`;
}

export const spotStyle = (spot: Spot) => ({ width: spot.width, transform: transformTo(spot) });
