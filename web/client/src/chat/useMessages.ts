import { useCallback, useEffect, useState } from "react";
import { ask } from "../api/client";
import type { Message, Table } from "../api/types";
import { ChatPageDocument } from "../graphql/generated";

interface History {
  messages: Message[];
  /** Null at the start of the chat. */
  earlierCursor: string | null;
}

/** The unbroken run of messages that ends with the newest one. */
function merge(history: Message[], live: Message[]): Message[] {
  const byNumber = new Map([...live, ...history].map((message) => [message.number, message]));
  const run: Message[] = [];
  for (let number = Math.max(0, ...byNumber.keys()); byNumber.has(number); number--) {
    run.unshift(byNumber.get(number) as Message);
  }
  return run;
}

/** A table's chat: stored pages, followed by what the subscription has brought. */
export function useMessages({ id: tableId, lastMessageNumber }: Table, live: Message[]) {
  const [history, setHistory] = useState<History | null>(null);
  const stored = history?.messages ?? [];
  const messages = merge(
    stored,
    live.filter(({ number }) => number > (stored.at(-1)?.number ?? 0)),
  );

  const load = useCallback(
    async (before: string | null) => {
      const page = (await ask(ChatPageDocument, { tableId, before }))?.table?.messages;
      if (!page) return;
      setHistory((known) => ({
        messages: before ? [...page.nodes, ...(known?.messages ?? [])] : page.nodes,
        earlierCursor: (page.pageInfo.hasPreviousPage && page.pageInfo.startCursor) || null,
      }));
    },
    [tableId],
  );

  // Skipped events leave a hole, which the latest page fills.
  const isWhole = history !== null && messages.length > lastMessageNumber - (stored[0]?.number ?? 1);
  useEffect(() => {
    if (!isWhole) void load(null);
  }, [isWhole, load]);

  const cursor = history?.earlierCursor;
  return { messages, isLoaded: history !== null, loadEarlier: cursor ? () => load(cursor) : null };
}
