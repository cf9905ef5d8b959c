import { type Box, bottomOf, clamp, type Size, type Spot, TALL } from "./geometry";

/** The parts of the board. No two of the boxes overlap, except the felt under them all. */
export interface Zones {
  isWide: boolean;
  /** 1 on a small phone. */
  scale: number;
  avatar: number;
  /** The largest that a card may be drawn. */
  cardWidth: number;
  felt: Box;
  feltRadius: number;
  /** Clockwise from the near seat. */
  farSeats: Box[];
  nearSeat: Box;
  roundButton: Box;
  status: Box;
  pairs: Box;
  hand: Box;
  stock: Spot;
  trump: Spot;
  discard: Spot;
}

const nameHeight = (scale: number): number => 16 + 6 * scale;

/** Spreads seats along the felt's far edge, following its rounded corners. */
function alongFarEdge(
  felt: Box,
  radius: number,
  count: number,
  span: number,
  seat: Size,
  top: number,
): Box[] {
  const step = Math.min(span / count, seat.width * 1.7);
  const width = Math.min(seat.width, step);
  return Array.from({ length: count }, (_, index) => {
    const offset = (index - (count - 1) / 2) * step;
    const intoCorner = clamp(Math.abs(offset) - (felt.width / 2 - radius), 0, radius);
    const drop = radius - Math.sqrt(radius ** 2 - intoCorner ** 2);
    return { x: felt.x + felt.width / 2 + offset - width / 2, y: top + drop, width, height: seat.height };
  });
}

function upright({ width, height }: Size, farCount: number): Zones {
  const scale = clamp(Math.min(width / 360, height / 590), 0.7, 1.8);
  const avatar = 44 * scale;
  const pad = 8 * scale;
  const top = 16 * scale;
  const seat = { width: 110 * scale, height: avatar + nameHeight(scale) };

  const bar = Math.max(76 * scale, seat.height + 6);
  const barTop = height - bar;
  const button = bar - pad;
  const hand = { x: pad, y: barTop - 142 * scale, width: width - 2 * pad, height: 140 * scale };

  const feltTop = top + avatar / 2;
  const felt = { x: -0.14 * width, y: feltTop, width: 1.28 * width, height: barTop - feltTop - 30 * scale };
  const feltRadius = Math.min(0.44 * width, felt.height / 2);
  const farSeats = alongFarEdge(felt, feltRadius, farCount, width - pad, seat, top);

  const middleTop = Math.max(top + seat.height, ...farSeats.map(bottomOf)) + 2;
  const middle = hand.y - middleTop;
  const pile = Math.min(46 * scale, middle / 4.2);
  const pileX = pad + pile / 2;
  const stockY = middleTop + middle * 0.42;
  const pairsLeft = pile + 2 * pad;
  return {
    isWide: false,
    scale,
    avatar,
    felt,
    feltRadius,
    farSeats,
    hand,
    cardWidth: 80 * scale,
    nearSeat: { x: 2, y: barTop + (bar - seat.height) / 2 + 2, width: 82 * scale, height: seat.height },
    roundButton: { x: width - pad - button, y: barTop + pad / 2, width: button, height: button },
    status: {
      x: 86 * scale,
      y: barTop + pad,
      width: width - 92 * scale - pad - button,
      height: bar - 2 * pad,
    },
    pairs: { x: pairsLeft, y: middleTop, width: width - pairsLeft - pad, height: middle },
    stock: { x: pileX, y: stockY, width: pile, angle: 0 },
    trump: { x: pileX, y: stockY - pile * 0.72, width: pile * 0.96, angle: 0 },
    discard: { x: pileX, y: stockY + pile * TALL * 1.15, width: pile * 0.8, angle: 0 },
  };
}

function wide(size: Size, farCount: number): Zones {
  const scale = Math.max(0.7, Math.min(size.width / 640, size.height / 316, Math.max(1, size.height / 430)));
  const width = Math.min(size.width, 800 * scale);
  const height = Math.min(size.height, 470 * scale);
  const [left, above] = [(size.width - width) / 2, (size.height - height) / 2];
  const bottom = above + height;
  const avatar = 38 * scale;
  const pad = 8 * scale;
  const top = above + 14 * scale;
  const seat = { width: 96 * scale, height: avatar + nameHeight(scale) };

  const corner = 86 * scale;
  const button = Math.min(70 * scale, 44 + 38 * scale);
  const hand = { x: left + corner, y: bottom - 116 * scale, width: width - 2 * corner, height: 112 * scale };
  const statusHeight = 14 + 10 * scale;
  const status = { ...hand, y: hand.y - statusHeight - 4 * scale, height: statusHeight };

  const feltTop = top + avatar / 2;
  const felt = {
    x: left + 2 * pad,
    y: feltTop,
    width: width - 4 * pad,
    height: bottom - feltTop - 58 * scale,
  };
  const feltRadius = Math.min(felt.height / 2, felt.width / 3);
  const farSeats = alongFarEdge(felt, feltRadius, farCount, felt.width * 0.88, seat, top);

  const middleTop = Math.max(top + seat.height, ...farSeats.map(bottomOf)) + 2;
  const middle = status.y - middleTop;
  const pile = Math.min(46 * scale, middle / 1.5);
  const side = 2.5 * pile;
  const pileY = Math.min(
    Math.max(middleTop + middle / 2, feltTop + felt.height / 2 - pad),
    status.y - pile * 0.75,
  );
  return {
    isWide: true,
    scale,
    avatar,
    felt,
    feltRadius,
    farSeats,
    hand,
    status,
    cardWidth: 68 * scale,
    nearSeat: { x: left + 2, y: bottom - pad - seat.height, width: corner - 4, height: seat.height },
    roundButton: { x: left + width - pad - button, y: bottom - pad - button, width: button, height: button },
    pairs: {
      x: left + side,
      y: middleTop,
      width: width - 2 * side + (width < 700 ? pile / 2 : 0),
      height: middle,
    },
    stock: { x: felt.x + pile * 0.85, y: pileY, width: pile, angle: 0 },
    trump: { x: felt.x + pile * 1.36, y: pileY, width: pile * 0.96, angle: 90 },
    discard: { x: felt.x + felt.width - pile * 0.85, y: pileY, width: pile * 0.85, angle: 0 },
  };
}

export function zonesFor(size: Size, farCount: number): Zones {
  return size.width > size.height * 1.15 ? wide(size, farCount) : upright(size, farCount);
}
