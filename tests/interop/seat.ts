// What the scripts share: their documents, and playing one seat through any client.
import { randomUUID } from "node:crypto";
import { type ClientOptions, createClient } from "graphql-ws";
import WebSocket from "ws";

export const TABLE = `{
  id version status
  game {
    id version phase
    players { seat isAwaited }
    viewer { seat legalMoves { kind card { code } target { code } } }
  }
}`;
export const FOLLOW = `subscription Follow($tableId: ID!, $afterVersion: Int) {
  tableUpdated(tableId: $tableId, afterVersion: $afterVersion) {
    table ${TABLE}
    eventsSkipped
    events { __typename version ... on MovePlayed { seat timedOut move { kind card { code } } } }
  }
}`;
export const PLAY = `mutation Play($input: MovePlayInput!) { movePlay(input: $input) { version } }`;

type Card = { code: string } | null;
export interface Table {
  version: number;
  status: string;
  game: {
    players: { seat: number; isAwaited: boolean }[];
    viewer: { seat: number; legalMoves: { kind: string; card: Card; target: Card }[] };
  };
}
export type Update = { table: Table; events: { version: number }[] };
export type Followed = { tableUpdated: Update };
export type Played = { movePlay: { version: number | null } };
export type Result<Data> = { data?: Data | null; error?: unknown; errors?: unknown };

/** One library's way to follow a table and to move at it. */
export interface Connection {
  updates: AsyncIterable<Result<Followed>>;
  play(input: object): Promise<Result<Played>>;
}

export function argument(index: number): string {
  const value = process.argv[2 + index];
  if (value === undefined) throw new Error(`Argument ${index + 1} is missing.`);
  return value;
}

export const bearer = (token: string) => ({ Authorization: `Bearer ${token}` });

export function socketTo(url: string, token: string, options: Partial<ClientOptions> = {}) {
  return createClient({
    url: url.replace(/^http/, "ws"),
    webSocketImpl: WebSocket,
    connectionParams: bearer(token),
    retryAttempts: Number.POSITIVE_INFINITY,
    shouldRetry: () => true,
    retryWait: () => new Promise((resolve) => setTimeout(resolve, 100)),
    ...options,
  });
}

export function dataOf<Data>({ data, error, errors }: Result<Data>): Data {
  if (error || errors || !data) throw new Error(JSON.stringify(error ?? errors));
  return data;
}

export async function first<Value>(values: AsyncIterable<Value>): Promise<Value> {
  for await (const value of values) return value;
  throw new Error("The operation completed without a result.");
}

export async function until(condition: () => unknown): Promise<void> {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 5));
}

export const isAwaited = ({ game }: Table) =>
  game.players.some((player) => player.isAwaited && player.seat === game.viewer.seat);

export class Seat {
  readonly updates: Update[] = [];
  /** The table's version in the reply to each accepted move. */
  readonly accepted: number[] = [];

  constructor(private readonly tableId: string) {}

  get table(): Table | undefined {
    return this.updates.at(-1)?.table;
  }

  /** Plays until the game is over, or until `shouldStop` says so. */
  async play(connection: Connection, shouldStop = (_: Table) => false): Promise<void> {
    for await (const result of connection.updates) {
      const update = dataOf(result).tableUpdated;
      const { table } = update;
      this.updates.push(update);
      if (table.status === "FINISHED" || shouldStop(table)) return;
      if (!isAwaited(table) || table.version < (this.accepted.at(-1) ?? 0)) continue;
      const moves = table.game.viewer.legalMoves;
      const move = moves.find(({ kind }) => kind === "TRANSFER") ?? moves[0];
      const reply = await connection.play({
        tableId: this.tableId,
        kind: move?.kind,
        card: move?.card?.code,
        target: move?.target?.code,
        seenVersion: table.version,
        idempotencyKey: randomUUID(),
      });
      const { version } = dataOf(reply).movePlay;
      if (version) this.accepted.push(version);
    }
  }
}
