// Makes Apollo's two races happen, and prints what the client ends up with.
// Arguments: "documented" or "stock" for the cache, endpoint, table id, and the tokens of its two players.
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { delayWhen, Subject, tap } from "rxjs";
import { cache as documentedCache, newEvents } from "./apollo-cache";
import { argument, bearer, dataOf, FOLLOW, type Followed, first, socketTo, TABLE, until } from "./seat";

const [url, tableId, token] = [argument(1), argument(2), argument(3)];
const cache = argument(0) === "documented" ? documentedCache : new InMemoryCache();
const socket = socketTo(url, token);
const opponent = socketTo(url, argument(4));
const opponentDoes = async (field: string) =>
  dataOf(await first(opponent.iterate({ query: `mutation { ${field} { userErrors { code } } }` })));

// Every HTTP reply is held back until `release`.
const release = new Subject<void>();
let held = 0;
const slowNetwork = new ApolloLink((operation, forward) =>
  forward(operation).pipe(
    tap(() => held++),
    delayWhen(() => release),
  ),
);
const link = ApolloLink.split(
  ({ operationType }) => operationType === "subscription",
  new GraphQLWsLink(socket),
  slowNetwork.concat(new HttpLink({ uri: url, headers: bearer(token) })),
);
const client = new ApolloClient({ cache, link });

const received: number[] = [];
const shown: number[] = [];
const unseenIn = newEvents(0);
let latest = { version: 0, status: "" };
client.subscribe<Followed>({ query: gql(FOLLOW), variables: { tableId, afterVersion: 0 } }).subscribe((result) => {
  const update = dataOf(result).tableUpdated;
  received.push(...update.events.map((event) => event.version));
  shown.push(...unseenIn(update).map((event) => event.version));
  latest = update.table;
});
await until(() => latest.version);

const afterSpeaking = latest.version + 1;
socket.terminate();
await opponentDoes(`messageSend(tableId: "${tableId}", text: "Are you there?")`);
await until(() => latest.version === afterSpeaking);

const query = gql(`{ table(id: "${tableId}") ${TABLE} }`);
const contribute = (text: string, selection: string) =>
  client.mutate({
    mutation: gql(`mutation { dealContribute(tableId: "${tableId}", entropy: "${text}") { table ${selection} } }`),
  });
const replies = [contribute("whole", TABLE), contribute("scalars", "{ id version status }"), client.query({ query })];
// No update has brought these fields.
const details = gql(`{ table(id: "${tableId}") { id version name messages(last: 5) { nodes { text } } } }`);
replies.push(client.query({ query: details }));
await until(() => held === replies.length);
await opponentDoes(`tableLeave(tableId: "${tableId}")`);
await until(() => latest.status === "FINISHED");
release.next();
await Promise.all(replies);

const cached = client.readQuery({ query });
process.stdout.write(JSON.stringify({ cached, details: client.readQuery({ query: details }), received, shown }), () =>
  process.exit(),
);
