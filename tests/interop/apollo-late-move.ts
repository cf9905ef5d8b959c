// Holds back the reply to a move until the opponent has answered it, and prints the versions that a screen
// draws from Apollo's stock cache. Arguments: endpoint, the subscription, and the cases as JSON.
import { ApolloClient, ApolloLink, gql, HttpLink, InMemoryCache } from "@apollo/client";
import { GraphQLWsLink } from "@apollo/client/link/subscriptions";
import { delayWhen } from "rxjs";
import { argument, bearer, dataOf, first, PLAY, type Played, socketTo, until } from "./seat";

type Case = { play: string; move: { tableId: string }; attacker: string; defender: string };

const [url, follow] = [argument(0), argument(1)];

async function versionsIn({ play, move, attacker, defender }: Case) {
  const { tableId } = move;
  const drawn: number[] = [];

  async function opponentMoves() {
    await until(() => drawn.length === 2);
    const input = { tableId, kind: "TAKE" };
    dataOf(await first(socketTo(url, defender).iterate({ query: PLAY, variables: { input } })));
    await until(() => drawn.length === 3);
  }
  const slowNetwork = new ApolloLink((operation, forward) => forward(operation).pipe(delayWhen(opponentMoves)));
  const link = ApolloLink.split(
    ({ operationType }) => operationType === "subscription",
    new GraphQLWsLink(socketTo(url, attacker)),
    slowNetwork.concat(new HttpLink({ uri: url, headers: bearer(attacker) })),
  );
  const cache = new InMemoryCache();
  const client = new ApolloClient({ cache, link });

  cache.watch<{ version: number }>({
    id: `Table:${tableId}`,
    query: gql("{ version }"),
    optimistic: true,
    callback: ({ result }) => result?.version && drawn.push(result.version),
  });
  client.subscribe({ query: gql(follow), variables: { tableId } }).subscribe(dataOf);
  await until(() => drawn.length);

  const reply = await client.mutate<Played>({ mutation: gql(play), variables: move });
  return { replied: dataOf(reply).movePlay.version, drawn };
}

const cases: Case[] = JSON.parse(argument(2));
process.stdout.write(JSON.stringify(await Promise.all(cases.map(versionsIn))), () => process.exit());
