import { useEffect, useEffectEvent, useReducer, useState } from "react";
import { type Client, type CombinedError, useClient } from "urql";
import { onEnd, pipe, subscribe } from "wonka";
import { TableUpdatedDocument } from "../graphql/generated";
import { emptyFeed, reduceFeed } from "./feed";

const PAUSE_MS = 750;

interface Outcome {
  /** It says nothing of what another user would be told. */
  client: Client;
  error?: CombinedError;
  /** The server sends no more: the table has closed, or the viewer may no longer see it. */
  hasEnded?: boolean;
}

export function useTableFeed(tableId: string) {
  const client = useClient();
  const [feed, dispatch] = useReducer(reduceFeed, emptyFeed);
  const [outcome, setOutcome] = useState<Outcome>();
  const resumePoint = useEffectEvent(() => ({ afterVersion: feed.latest?.version }));

  useEffect(() => {
    let isWanted = true;
    const subscription = pipe(
      client.subscription(TableUpdatedDocument, { tableId }, { currentVariables: () => resumePoint() }),
      onEnd(() => isWanted && setOutcome((last) => ({ ...last, client, hasEnded: true }))),
      subscribe((result) => {
        setOutcome({ client, error: result.error });
        if (result.data && !result.error)
          dispatch({ update: result.data.tableUpdated, receivedAt: performance.now() });
      }),
    );
    return () => {
      isWanted = false;
      subscription.unsubscribe();
    };
  }, [client, tableId]);

  const { scene } = feed;
  useEffect(() => {
    if (!scene?.isPause) return;
    const timer = setTimeout(() => dispatch("resume"), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [scene]);

  const { error, hasEnded = false } = outcome?.client === client ? outcome : {};
  return { feed, error, hasEnded };
}
