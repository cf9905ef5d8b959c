// Works out, from a scene's events, where cards come from and where they go.
import { eventsOf } from "../../api/events";
import { cardsOf } from "../../cards/cards";
import type { Scene } from "../feed";
import type { Spot } from "../layout/geometry";
import { type Arrangement, seatSpot } from "./arrangement";

export interface Departure {
  from: Spot;
  delayMs: number;
}

/** A card that is on show only while it flies. Null `code` is face down. */
export interface Flight extends Departure {
  code: string | null;
  to: Spot;
}

const DEAL_GAP_MS = 70;
const SWEEP_MS = 220;

/** Where a card that has just come into sight starts from. `lastSeen` holds the previous scene's spots. */
export function departureOf(
  code: string,
  scene: Scene,
  board: Arrangement,
  lastSeen: Map<string, Spot>,
): Departure | null {
  if (!scene.animate) return null;
  const isNewDeal = eventsOf(scene.events, "GameStarted").length > 0;
  const before = isNewDeal ? undefined : lastSeen.get(code);
  if (before) return { from: before, delayMs: 0 };
  const played = eventsOf(scene.events, "MovePlayed").find(({ move }) => move.card?.code === code);
  if (played) return { from: seatSpot(board, played.seat), delayMs: 0 };
  const drawn = board.hand.filter((held) => isNewDeal || !lastSeen.has(held));
  if (!drawn.includes(code)) return null;
  return { from: board.zones.stock, delayMs: SWEEP_MS + drawn.indexOf(code) * DEAL_GAP_MS };
}

export function flightsOf(scene: Scene, board: Arrangement, lastSeen: Map<string, Spot>): Flight[] {
  const { game, viewerSeat } = scene.table;
  if (!scene.animate || !game) return [];

  const swept = eventsOf(scene.events, "BoutEnded").flatMap(({ pairs, taken, defenderSeat }) => {
    const to = taken ? seatSpot(board, defenderSeat) : { ...board.zones.discard, angle: 25 };
    return cardsOf(pairs).flatMap((code) => {
      const from = lastSeen.get(code);
      return from && !board.spots.has(code) ? [{ code, from, to, delayMs: 0 }] : [];
    });
  });

  const draws = eventsOf(scene.events, "GameStarted").length
    ? game.players.map(({ seat, cardCount }) => ({ seat, count: cardCount }))
    : eventsOf(scene.events, "CardsDrawn");
  const dealt = draws
    .filter(({ seat }) => seat !== viewerSeat)
    .flatMap(({ seat, count }) =>
      Array.from({ length: count }, (_, index) => ({
        code: null,
        from: board.zones.stock,
        to: seatSpot(board, seat),
        delayMs: SWEEP_MS + index * DEAL_GAP_MS,
      })),
    );
  return [...swept, ...dealt];
}
