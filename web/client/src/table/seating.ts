import { isServerBot } from "../api/names";
import type { Game, Player, Table, User } from "../api/types";

export type TakenSeat = Table["seats"][number];

export interface Chair {
  number: number;
  /** Null for a free seat. */
  user: User | null;
  /** Null outside a game. */
  player: Player | null;
  /** Null for a free seat, and for a player who has left the table. */
  seat: TakenSeat | null;
}

export const liveGame = (table: Table): Game | null => (table.status === "PLAYING" && table.game) || null;

/** No card has been played yet. */
export const isJustDealt = (game: Game): boolean => game.bout === 1 && game.phase === "OPENING";

/** Changes with every move. A table's version will not do, since it also rises when nobody has moved. */
export const positionKey = ({ id, bout, phase, defenderSeat, pairs, players }: Game): string =>
  JSON.stringify([id, bout, phase, defenderSeat, pairs, players.map(({ hasPassed }) => hasPassed)]);

export const ownSeat = (table: Table): TakenSeat | undefined =>
  table.seats.find((seat) => seat.number === table.viewerSeat);

export const isSeated = (table: Table, userId: string): boolean =>
  table.seats.some(({ user }) => user.id === userId);

export const hasRoom = (table: Table): boolean => table.seats.length < table.rules.maxPlayers;

/** Whether another person is seated beside the viewer. */
export const hasCompany = (table: Table): boolean =>
  table.seats.some(({ number, user }) => number !== table.viewerSeat && !isServerBot(user));

export const isHost = (table: Table): boolean =>
  table.host != null && ownSeat(table)?.user.id === table.host.id;

/** Everyone in the game, or else every seat, clockwise from the viewer. */
export function chairsOf(table: Table): Chair[] {
  const game = liveGame(table);
  const numbers = game?.players.map((player) => player.seat) ?? [...Array(table.rules.maxPlayers).keys()];
  const chairs = numbers.map((number) => {
    const seat = table.seats.find((taken) => taken.number === number);
    const player = game?.players.find((dealt) => dealt.seat === number) ?? null;
    return { number, player, user: player?.user ?? seat?.user ?? null, seat: seat ?? null };
  });
  const near = Math.max(numbers.indexOf(table.viewerSeat ?? -1), 0);
  return [...chairs.slice(near), ...chairs.slice(0, near)];
}

export const nameAt = (players: Player[], seat: number | null | undefined): string =>
  players.find((player) => player.seat === seat)?.user.name ?? "";

/** Whether the server is waiting for the viewer. */
export const isViewersTurn = (game: Game | null): boolean =>
  game?.players.some((player) => player.isAwaited && player.seat === game.viewer?.seat) ?? false;
