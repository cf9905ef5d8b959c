import { useState } from "react";
import { type Client, useClient, useSubscription } from "urql";
import { useApi } from "../api/client";
import {
  type EntryFragment,
  TournamentUpdatedDocument,
  type TournamentUpdatedSubscription,
} from "../graphql/generated";

export type Tournament = TournamentUpdatedSubscription["tournamentUpdated"] & {
  /** The server's clock minus `performance.now()`, which no change of the device's clock moves. */
  clockOffset: number;
};
export type Entry = NonNullable<EntryFragment["tournament"]>;

function withClock(_: unknown, { tournamentUpdated }: TournamentUpdatedSubscription): Tournament {
  return { ...tournamentUpdated, clockOffset: Date.parse(tournamentUpdated.serverTime) - performance.now() };
}

/** A tournament, live. Updates are a second apart, so the answer to Join or Pause stands until one catches up. */
export function useTournament(tournamentId: string) {
  const client = useClient();
  const [{ data, error }, followAgain] = useSubscription(
    { query: TournamentUpdatedDocument, variables: { tournamentId } },
    withClock,
  );
  const [answer, setAnswer] = useState<{ client: Client; entry: Entry } | null>(null);
  if (answer && data && (answer.client !== client || data.version >= answer.entry.version)) setAnswer(null);
  return {
    tournament: data && { ...data, ...answer?.entry },
    error,
    /** For a change to a tournament that is over, and so sends no updates. */
    followAgain,
    // A newcomer has signed in since the press, and so has another client.
    takeAnswer: (entry: Entry) => setAnswer({ client: useApi.getState().client, entry }),
  };
}
