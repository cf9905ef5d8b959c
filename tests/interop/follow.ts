// Plays a seat through one library, and prints what it saw. Arguments: library, endpoint, token, table id.
import { EventEmitter, on } from "node:events";
import {
  argument,
  bearer,
  type Connection,
  FOLLOW,
  type Followed,
  first,
  PLAY,
  type Played,
  Seat,
  socketTo,
} from "./seat";

const [library, url, token, tableId] = [argument(0), argument(1), argument(2), argument(3)];
const headers = bearer(token);
const variables = { tableId, afterVersion: 0 };

async function* pushed<Value>(subscribe: (push: (value: Value) => void) => unknown): AsyncGenerator<Value> {
  const emitter = new EventEmitter();
  const values = on(emitter, "value");
  subscribe((value) => emitter.emit("value", value));
  for await (const [value] of values) yield value;
}

// Each sends its moves over HTTP.
const libraries: Record<string, () => Promise<Connection>> = {
  async apollo() {
    const { ApolloClient, ApolloLink, gql, HttpLink } = await import("@apollo/client");
    const { GraphQLWsLink } = await import("@apollo/client/link/subscriptions");
    const { cache } = await import("./apollo-cache");
    const link = ApolloLink.split(
      ({ operationType }) => operationType === "subscription",
      new GraphQLWsLink(socketTo(url, token)),
      new HttpLink({ uri: url, headers }),
    );
    const client = new ApolloClient({ cache, link });
    return {
      updates: pushed((push) => client.subscribe<Followed>({ query: gql(FOLLOW), variables }).subscribe(push)),
      play: (input) => client.mutate<Played>({ mutation: gql(PLAY), variables: { input } }),
    };
  },

  async urql() {
    const { cacheExchange, Client, fetchExchange, subscriptionExchange } = await import("@urql/core");
    const socket = socketTo(url, token);
    const subscriptions = subscriptionExchange({
      forwardSubscription: (request) => ({
        subscribe: (sink) => ({ unsubscribe: socket.subscribe({ ...request, query: request.query ?? "" }, sink) }),
      }),
    });
    const exchanges = [cacheExchange, subscriptions, fetchExchange];
    const client = new Client({ url, exchanges, fetchOptions: { headers } });
    return {
      updates: pushed((push) => client.subscription<Followed>(FOLLOW, variables).subscribe(push)),
      play: (input) => client.mutation<Played>(PLAY, { input }).toPromise(),
    };
  },

  async "graphql-sse"() {
    const client = (await import("graphql-sse")).createClient({ url, headers });
    return {
      updates: client.iterate<Followed>({ query: FOLLOW, variables }),
      play: (input) => first(client.iterate<Played>({ query: PLAY, variables: { input } })),
    };
  },
};

const connect = libraries[library];
if (!connect) throw new Error(`There is no library called ${library}.`);
const seat = new Seat(tableId);
await seat.play(await connect());
process.stdout.write(JSON.stringify(seat), () => process.exit());
