// Plays one game against a bot: npm ci && npm run play -- [http://127.0.0.1:8000]
import { type Client, createClient } from "graphql-ws";
import WebSocket from "ws";

type Card = { code: string } | null;
type Payload<Fields> = Fields & { userErrors: { message: string }[] };
interface Game {
  phase: string;
  players: { seat: number; isAwaited: boolean; place: number; outcome: string; user: { name: string } }[];
  viewer: { seat: number; legalMoves: { kind: string; card: Card; target: Card }[] };
}

const SIGN_IN = `mutation { result: guestSignIn(name: "TypeScript") { token userErrors { message } } }`;
const CREATE = `mutation {
  result: tableCreate(input: { name: "Example", maxPlayers: 2, isPrivate: true }) {
    table { id }
    userErrors { message }
  }
}`;
const ADD_BOT = `mutation ($tableId: ID!) { result: botAdd(tableId: $tableId) { userErrors { message } } }`;
// The table comes from the subscription alone: a reply may arrive after a newer update.
const PLAY = `mutation ($input: MovePlayInput!) {
  result: movePlay(input: $input) { version userErrors { message } }
}`;
const FOLLOW = `subscription ($tableId: ID!) {
  result: tableUpdated(tableId: $tableId) {
    table {
      version
      game {
        phase
        players { seat isAwaited place outcome user { name } }
        viewer { seat legalMoves { kind card { code } target { code } } }
      }
    }
  }
}`;

const server = process.argv[2] ?? "http://127.0.0.1:8000";

function connect(token?: string): Client {
  return createClient({
    url: `${server.replace(/^http/, "ws").replace(/\/$/, "")}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: token ? { Authorization: `Bearer ${token}` } : {},
  });
}

async function* results<Result>(client: Client, query: string, variables: Record<string, unknown> = {}) {
  for await (const { data, errors } of client.iterate<{ result: Result }>({ query, variables })) {
    if (errors || !data) throw new Error(JSON.stringify(errors));
    yield data.result;
  }
}

async function mutate<Fields>(client: Client, query: string, variables?: Record<string, unknown>) {
  for await (const payload of results<Payload<Fields>>(client, query, variables)) return payload;
  throw new Error("The server did not answer.");
}

const { token } = await mutate<{ token: string }>(connect(), SIGN_IN);
const player = connect(token);
const tableId = (await mutate<{ table: { id: string } }>(player, CREATE)).table.id;
// The bot fills the table, and that starts the deal.
await mutate(player, ADD_BOT, { tableId });

let playedVersion = 0;
for await (const update of results<{ table: { version: number; game: Game } }>(player, FOLLOW, { tableId })) {
  const { version, game } = update.table;
  if (game.phase === "OVER") {
    for (const { place, user, outcome } of game.players.toSorted((a, b) => a.place - b.place)) {
      console.log(`${place}. ${user.name}: ${outcome}`);
    }
    break;
  }
  // The server lists the legal moves, so a client needs no rules. This one plays the first.
  const [move] = game.viewer.legalMoves;
  const isAwaited = game.players.some((each) => each.isAwaited && each.seat === game.viewer.seat);
  // An update from before our last move would have us move twice.
  if (!move || !isAwaited || version < playedVersion) continue;

  const [kind, card, target] = [move.kind, move.card?.code, move.target?.code];
  const input = { tableId, kind, card, target, seenVersion: version };
  const reply = await mutate<{ version: number | null }>(player, PLAY, { input });
  // After a refusal, the bot got in first and a newer update is on its way.
  console.log(reply.version ? [kind, card, target].join(" ").trim() : `Refused: ${reply.userErrors[0]?.message}`);
  playedVersion = reply.version ?? playedVersion;
}
