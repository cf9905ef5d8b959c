import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { useClient, useSubscription } from "urql";
import type { TableSummary } from "../api/types";
import {
  LaterTablesDocument,
  type LaterTablesQuery,
  LobbyUpdatedDocument,
  type TableFilter,
} from "../graphql/generated";

/** The most that the server sends at once, and so the most that the subscription keeps live. */
const LARGEST_PAGE = 100;
const LATER_EVERY_MS = 15_000;

/** The lobby's first `count` tables. */
export function useTables(filter: TableFilter, count: number) {
  const [{ data, error, operation }] = useSubscription({
    query: LobbyUpdatedDocument,
    variables: { first: Math.min(count, LARGEST_PAGE), filter },
  });
  // Until the new filter's first answer, `data` is still the old one's.
  const live =
    JSON.stringify(operation?.variables.filter) === JSON.stringify(filter) ? data?.lobbyUpdated : undefined;
  const { hasNextPage, endCursor } = live?.pageInfo ?? {};
  const later = useLaterTables(filter, hasNextPage ? endCursor : null, count - LARGEST_PAGE);
  const tables = useMemo(() => {
    const liveIds = new Set(live?.nodes.map(({ id }) => id));
    return live && [...live.nodes, ...later.filter(({ id }) => !liveIds.has(id))];
  }, [live, later]);
  return { tables, totalCount: live?.totalCount, error };
}

const NONE: TableSummary[] = [];

/** Tables past the live ones, read again from time to time. */
function useLaterTables(
  filter: TableFilter,
  cursor: string | null | undefined,
  count: number,
): TableSummary[] {
  const client = useClient();
  const [later, setLater] = useState({ filter, tables: NONE });
  const isWanted = Boolean(cursor) && count > 0;

  // The cursor may move twice a second, which is no reason to read again.
  const read = useEffectEvent(async () => {
    const tables: TableSummary[] = [];
    for (let after = cursor; after && tables.length < count; ) {
      const first = Math.min(count - tables.length, LARGEST_PAGE);
      const { data }: { data?: LaterTablesQuery } = await client.query(LaterTablesDocument, {
        filter,
        first,
        after,
      });
      if (!data) return null;
      tables.push(...data.tables.nodes);
      after = data.tables.pageInfo.hasNextPage ? data.tables.pageInfo.endCursor : null;
    }
    return tables;
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: `read` gives more tables when the count grows
  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    let timer: number | undefined;
    async function refresh() {
      const tables = document.hidden ? null : await read();
      if (!isCurrent) return;
      if (tables) setLater({ filter, tables });
      timer = window.setTimeout(refresh, LATER_EVERY_MS);
    }
    void refresh();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isWanted, filter, count]);

  return isWanted && later.filter === filter ? later.tables : NONE;
}
