// Plays a seat through one library, and prints what it saw. Arguments: library, endpoint, token, table id.
import { createHash } from "node:crypto";
import { EventEmitter, on } from "node:events";
import type { ApolloLink } from "@apollo/client";
import type { GraphQLResponse, RequestParameters, Variables } from "relay-runtime";
import WebSocket from "ws";
import {
  argument,
  bearer,
  type Connection,
  FOLLOW,
  type Followed,
  first,
  PLAY,
  type Played,
  type Result,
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

async function apolloThrough(link: ApolloLink): Promise<Connection> {
  const { ApolloClient, gql } = await import("@apollo/client");
  const client = new ApolloClient({ cache: (await import("./apollo-cache")).cache, link });
  return {
    updates: pushed((push) => client.subscribe<Followed>({ query: gql(FOLLOW), variables }).subscribe(push)),
    play: (input) => client.mutate<Played>({ mutation: gql(PLAY), variables: { input } }),
  };
}

let documentsSent = 0;
const countingFetch: typeof fetch = (address, request) => {
  if (JSON.parse(String(request?.body)).query) documentsSent++;
  return fetch(address, request);
};

const libraries: Record<string, () => Promise<Connection>> = {
  async apollo() {
    const { ApolloLink, HttpLink } = await import("@apollo/client");
    const { GraphQLWsLink } = await import("@apollo/client/link/subscriptions");
    return apolloThrough(
      ApolloLink.split(
        ({ operationType }) => operationType === "subscription",
        new GraphQLWsLink(socketTo(url, token)),
        new HttpLink({ uri: url, headers }),
      ),
    );
  },

  async "apollo by multipart"() {
    const { HttpLink } = await import("@apollo/client");
    return apolloThrough(new HttpLink({ uri: url, headers }));
  },

  async "apollo with persisted queries"() {
    const { HttpLink } = await import("@apollo/client");
    const { PersistedQueryLink } = await import("@apollo/client/link/persisted-queries");
    const sha256 = (query: string) => createHash("sha256").update(query).digest("hex");
    const http = new HttpLink({ uri: url, headers, fetch: countingFetch });
    return apolloThrough(new PersistedQueryLink({ sha256 }).concat(http));
  },

  async "subscriptions-transport-ws"() {
    const { SubscriptionClient } = await import("subscriptions-transport-ws");
    const options = { connectionParams: { authToken: token } };
    const client = new SubscriptionClient(url.replace(/^http/, "ws"), options, WebSocket);
    const results = <Data>(query: string, variables: object) =>
      pushed<Result<Data>>((push) =>
        client.request({ query, variables }).subscribe({
          next: (result) => push(result as Result<Data>),
          error: (error) => push({ error }),
        }),
      );
    return { updates: results<Followed>(FOLLOW, variables), play: (input) => first(results<Played>(PLAY, { input })) };
  },

  async relay() {
    const relay = (await import("relay-runtime")).default;
    const { follow, play } = (await import("./relay")).compiled();
    const socket = socketTo(url, token);
    const send = ({ text }: RequestParameters, variables: Variables) =>
      relay.Observable.create<GraphQLResponse>((sink) =>
        socket.subscribe({ query: text ?? "", variables }, sink as never),
      );
    const environment = new relay.Environment({
      network: relay.Network.create(send, send),
      getDataID: (object) => object.nodeId,
    });
    return {
      updates: pushed((push) =>
        relay.requestSubscription(environment, {
          subscription: follow,
          variables,
          onNext: (data) => push({ data: data as Followed }),
          onError: (error) => push({ error }),
        }),
      ),
      play: (input) =>
        new Promise((resolve, onError) =>
          relay.commitMutation(environment, {
            mutation: play,
            variables: { input },
            onCompleted: (data, errors) => resolve({ data: data as Played, errors }),
            onError,
          }),
        ),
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
process.stdout.write(JSON.stringify({ ...seat, documentsSent }), () => process.exit());
