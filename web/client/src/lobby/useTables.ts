import { useMemo } from "react";
import { useClient, useSubscription } from "urql";
import { LaterTablesDocument, LobbyUpdatedDocument, type TableFilter } from "../graphql/generated";
import { LARGEST_PAGE, useLaterPages } from "./useLaterPages";

/** The lobby's first `count` tables. The subscription keeps one page of them live. */
export function useTables(filter: TableFilter, count: number) {
  const client = useClient();
  const [{ data, error, operation }] = useSubscription({
    query: LobbyUpdatedDocument,
    variables: { first: Math.min(count, LARGEST_PAGE), filter },
  });
  // Until the new filter's first answer, `data` is still the old one's.
  const live =
    JSON.stringify(operation?.variables.filter) === JSON.stringify(filter) ? data?.lobbyUpdated : undefined;
  const { hasNextPage, endCursor } = live?.pageInfo ?? {};
  const cursor = hasNextPage ? endCursor : null;
  const later = useLaterPages(filter, cursor, count - LARGEST_PAGE, async (first, after) => {
    const { data } = await client.query(LaterTablesDocument, { filter, first, after });
    return data?.tables;
  });
  const tables = useMemo(() => {
    const liveIds = new Set(live?.nodes.map(({ id }) => id));
    return live && [...live.nodes, ...later.filter(({ id }) => !liveIds.has(id))];
  }, [live, later]);
  return { tables, totalCount: live?.totalCount, error };
}
