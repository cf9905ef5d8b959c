// Puts one scene's seats and cards on a board of a given size.
import type { Game, Table } from "../../api/types";
import { type HandOrder, sortHand } from "../../cards/cards";
import type { Box, Size, Spot } from "../layout/geometry";
import { handSpots, type PairSpots, pairSpots } from "../layout/spots";
import { type Zones, zonesFor } from "../layout/zones";
import { type Chair, chairsOf, liveGame } from "../seating";

export interface Arrangement {
  zones: Zones;
  /** The near seat first. */
  seats: { chair: Chair; box: Box }[];
  /** The viewer's cards, left to right. */
  hand: string[];
  /** Every face-up card of the hand and the bout. */
  spots: Map<string, Spot>;
  /** Where each way to pass the attack on lies, when the server offers it. */
  passOns: { kind: (typeof PASS_ON_KINDS)[number]; spot: Spot }[];
}

const PASS_ON_KINDS = ["TRANSFER", "SHOW"] as const;

function boutSpots(game: Game, zones: Zones): Pick<Arrangement, "spots" | "passOns"> {
  const kinds = PASS_ON_KINDS.filter((kind) => game.viewer?.legalMoves.some((move) => move.kind === kind));
  const cells = pairSpots(zones.pairs, game.pairs.length + kinds.length, zones.cardWidth * 0.94);
  const spots = new Map<string, Spot>();
  for (const [index, cell] of cells.entries()) {
    const pair = game.pairs[index];
    if (pair) spots.set(pair.attack.code, cell.attack);
    if (pair?.defence) spots.set(pair.defence.code, cell.defence);
  }
  const passOns = kinds.map((kind, index) => {
    const { attack } = cells[game.pairs.length + index] as PairSpots;
    return { kind, spot: { ...attack, angle: 0 } };
  });
  return { spots, passOns };
}

export function arrange(table: Table, size: Size, order: HandOrder): Arrangement {
  const chairs = chairsOf(table);
  const zones = zonesFor(size, chairs.length - 1);
  const seats = chairs.map((chair, index) => ({ chair, box: zones.farSeats[index - 1] ?? zones.nearSeat }));
  const game = liveGame(table);
  if (!game) return { zones, seats, hand: [], spots: new Map(), passOns: [] };

  const { spots, passOns } = boutSpots(game, zones);
  const hand = sortHand(game.viewer?.hand ?? [], game.trump.code, order);
  for (const [index, spot] of handSpots(zones.hand, hand.length, zones.cardWidth).entries()) {
    spots.set(hand[index] as string, spot);
  }
  return { zones, seats, hand, spots, passOns };
}

/** Where a player's cards come from and go to. */
export function seatSpot({ seats, zones }: Arrangement, seat: number): Spot {
  const box = seats.find(({ chair }) => chair.number === seat)?.box ?? zones.nearSeat;
  return { x: box.x + box.width / 2, y: box.y + zones.avatar / 2, width: zones.avatar * 0.5, angle: 0 };
}
