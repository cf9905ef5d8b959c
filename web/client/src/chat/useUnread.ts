import { useEffect, useState } from "react";
import { useIsBlocked, useViewer } from "../account/viewer";
import { submit } from "../api/client";
import { useIsOnline } from "../api/socket";
import type { Table } from "../api/types";
import { ChatMarkReadDocument } from "../graphql/generated";
import type { LiveChat } from "../table/feed";
import { useMessages } from "./useMessages";

/**
 * The red number. The read marker moves without changing the table's version, so a seated viewer's comes
 * with `viewerUpdated`. A spectator has none, and counts from their arrival.
 */
export function useUnread(table: Table, live: LiveChat, isChatOpen: boolean): number {
  const { id: tableId, lastMessageNumber, viewerSeat, viewerCanReadChat } = table;
  const viewer = useViewer();
  const isBlocked = useIsBlocked();
  const isOnline = useIsOnline();
  const isSeated = viewerSeat != null;
  // Someone arrives in the chat when they are first allowed to read it.
  const [arrival, setArrival] = useState({ viewerCanReadChat, lastMessageNumber });
  if (arrival.viewerCanReadChat !== viewerCanReadChat) setArrival({ viewerCanReadChat, lastMessageNumber });
  const [readHere, setReadHere] = useState(0);

  useEffect(() => {
    if (!isChatOpen || lastMessageNumber === 0) return;
    setReadHere(lastMessageNumber);
    if (isSeated && isOnline) void submit(ChatMarkReadDocument, { tableId, upTo: lastMessageNumber });
  }, [tableId, isChatOpen, isSeated, isOnline, lastMessageNumber]);

  const marker =
    viewer?.table?.id === tableId ? viewer.table.viewerLastReadNumber : arrival.lastMessageNumber;
  // Writing moves the marker too, but the message gets here first.
  const written = live.messages.findLast(({ author }) => author.id === viewer?.user.id)?.number ?? 0;
  const read = Math.max(marker, readHere, written);

  // Only lines that the panel would show are counted: none that was removed, or whose author is blocked.
  const mayHaveNews = !isChatOpen && lastMessageNumber > read;
  const { messages, lastUnloaded } = useMessages(table, live, mayHaveNews);
  const news = messages.filter(({ number, author }) => number > read && !isBlocked(author.id));
  return mayHaveNews ? news.length + Math.max(lastUnloaded - read, 0) : 0;
}
