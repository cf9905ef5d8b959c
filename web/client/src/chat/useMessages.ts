import { useEffect, useEffectEvent, useState } from "react";
import { ask } from "../api/client";
import type { Message, Table } from "../api/types";
import { ChatPageDocument } from "../graphql/generated";
import type { LiveChat } from "../table/feed";

interface History {
  messages: Message[];
  /** The latest message number that these pages account for. Erased messages leave gaps below it. */
  upTo: number;
  /** Null at the start of the chat. */
  earlierCursor: string | null;
  /** How many gaps there had been when it was read. */
  gaps: number;
}

/** A table's chat: stored pages, followed by what the subscription has brought since. Pages are read only while `isWanted`. */
export function useMessages({ id: tableId, lastMessageNumber }: Table, live: LiveChat, isWanted = true) {
  const [history, setHistory] = useState<History | null>(null);
  const since = live.messages.filter(({ number }) => number > (history?.upTo ?? 0));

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
            gaps: live.gaps,
          },
    );
  }

  // Skipped events may have added or removed messages, so the latest page is read again.
  const isWhole = history?.gaps === live.gaps && history.upTo + since.length >= lastMessageNumber;
  const loadLatest = useEffectEvent(() => load(null));
  // biome-ignore lint/correctness/useExhaustiveDependencies: another gap may come while the page is on its way
  useEffect(() => {
    if (isWanted && !isWhole) void loadLatest();
  }, [isWanted, isWhole, live.gaps]);

  const cursor = history?.earlierCursor;
  return {
    messages: [...(history?.messages ?? []), ...since].filter(({ id }) => !live.removedIds.includes(id)),
    /** The number of the latest message that is still to be loaded, or 0. */
    lastUnloaded: cursor ? (history.messages[0]?.number ?? 1) - 1 : 0,
    isLoaded: history !== null,
    loadEarlier: cursor ? () => load(cursor) : null,
  };
}
