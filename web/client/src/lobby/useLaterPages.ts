import { useEffect, useEffectEvent, useState } from "react";

/** The most that the server sends at once. */
export const LARGEST_PAGE = 100;
const READ_EVERY_MS = 15_000;
const NONE: never[] = [];

interface Page<Node> {
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

/** The `count` items that follow a list's live part, read again from time to time. A new `list` starts afresh. */
export function useLaterPages<Node>(
  list: unknown,
  cursor: string | null | undefined,
  count: number,
  readPage: (first: number, after: string) => Promise<Page<Node> | undefined>,
): Node[] {
  const [later, setLater] = useState<{ list: unknown; nodes: Node[] }>({ list, nodes: NONE });
  const isWanted = Boolean(cursor) && count > 0;

  // The cursor may move twice a second, which is no reason to read again.
  const read = useEffectEvent(async () => {
    const nodes: Node[] = [];
    for (let after = cursor; after && nodes.length < count; ) {
      const page: Page<Node> | undefined = await readPage(
        Math.min(count - nodes.length, LARGEST_PAGE),
        after,
      );
      if (!page) return null;
      nodes.push(...page.nodes);
      after = page.pageInfo.hasNextPage ? page.pageInfo.endCursor : null;
    }
    return nodes;
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: `read` gives more items when the count grows
  useEffect(() => {
    if (!isWanted) return;
    let isCurrent = true;
    let timer: number | undefined;
    async function refresh() {
      const nodes = document.hidden ? null : await read();
      if (!isCurrent) return;
      if (nodes) setLater({ list, nodes });
      timer = window.setTimeout(refresh, READ_EVERY_MS);
    }
    void refresh();
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isWanted, list, count]);

  return isWanted && later.list === list ? later.nodes : NONE;
}
