import { useEffect, useEffectEvent, useState } from "react";
import { ask } from "../api/client";
import type { Message, Table } from "../api/types";
import { ChatPageDocument } from "../graphql/generated";

interface History {
  messages: Message[];
  /** The latest message number that these pages account for. Erased messages leave gaps below it. */
  upTo: number;
  /** Null at the start of the chat. */
  earlierCursor: string | null;
}

/** A table's chat: stored pages, followed by what the subscription has brought since. */
export function useMessages({ id: tableId, lastMessageNumber }: Table, live: Message[]) {
  const [history, setHistory] = useState<History | null>(null);
  const since = live.filter(({ number }) => number > (history?.upTo ?? 0));

  async function load(before: string | null): Promise<void> {
    const page = (await ask(ChatPageDocument, { tableId, before }))?.table?.messages;
    if (!page) return;
    const earlierCursor = (page.pageInfo.hasPreviousPage && page.pageInfo.startCursor) || null;
    setHistory((known) =>
      before && known
        ? { ...known, messages: [...page.nodes, ...known.messages], earlierCursor }
        : {
            messages: page.nodes,
            upTo: Math.max(lastMessageNumber, page.nodes.at(-1)?.number ?? 0),
            earlierCursor,
          },
    );
  }

  // Skipped events leave a hole, which the latest page fills.
  const isWhole = history !== null && history.upTo + since.length >= lastMessageNumber;
  const loadLatest = useEffectEvent(() => load(null));
  useEffect(() => {
    if (!isWhole) void loadLatest();
  }, [isWhole]);

  const cursor = history?.earlierCursor;
  return {
    messages: [...(history?.messages ?? []), ...since],
    isLoaded: history !== null,
    loadEarlier: cursor ? () => load(cursor) : null,
  };
}
