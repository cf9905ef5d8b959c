import { useEffect, useEffectEvent, useReducer, useState } from "react";
import { type CombinedError, useClient } from "urql";
import { useSocket } from "../api/socket";
import { TableUpdatedDocument } from "../graphql/generated";
import { emptyFeed, type Feed, reduceFeed } from "./feed";

const PAUSE_MS = 750;

export function useTableFeed(tableId: string): { feed: Feed; error: CombinedError | undefined } {
  const client = useClient();
  const drops = useSocket((state) => state.drops);
  const [feed, dispatch] = useReducer(reduceFeed, emptyFeed);
  const [error, setError] = useState<CombinedError>();
  const latestVersion = useEffectEvent(() => feed.latest?.version);

  // biome-ignore lint/correctness/useExhaustiveDependencies: after a drop, graphql-ws would resend the old afterVersion
  useEffect(() => {
    const updates = client.subscription(TableUpdatedDocument, { tableId, afterVersion: latestVersion() });
    const subscription = updates.subscribe((result) => {
      setError(result.error);
      if (result.data && !result.error)
        dispatch({ update: result.data.tableUpdated, receivedAt: performance.now() });
    });
    return () => subscription.unsubscribe();
  }, [client, tableId, drops]);

  const { scene } = feed;
  useEffect(() => {
    if (!scene?.isPause) return;
    const timer = setTimeout(() => dispatch("resume"), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [scene]);

  return { feed, error };
}
