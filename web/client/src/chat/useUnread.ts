import { useEffect, useState } from "react";
import { useClient } from "urql";
import { useViewer } from "../account/viewer";
import { submit } from "../api/client";
import type { Message, Table } from "../api/types";
import { ChatMarkerDocument, ChatMarkReadDocument } from "../graphql/generated";

/**
 * The red number. The read marker moves without changing the table's version, so it is kept apart
 * from the subscription: asked for once per seat, then moved here and on the server together.
 */
export function useUnread(
  { id: tableId, lastMessageNumber, viewerSeat }: Table,
  live: Message[],
  isChatOpen: boolean,
): number {
  const client = useClient();
  const viewerId = useViewer()?.user.id;
  const [read, setRead] = useState<number | null>(null);
  const isSeated = viewerSeat != null;

  // biome-ignore lint/correctness/useExhaustiveDependencies: sitting down moves the server's marker
  useEffect(() => {
    const query = client.query(ChatMarkerDocument, { tableId }).subscribe(({ data }) => {
      const marker = data?.table?.viewerLastReadNumber;
      if (marker !== undefined) setRead((known) => Math.max(known ?? 0, marker));
    });
    return () => query.unsubscribe();
  }, [client, tableId, isSeated]);

  useEffect(() => {
    if (!isChatOpen || lastMessageNumber === 0) return;
    setRead(lastMessageNumber);
    if (isSeated) void submit(ChatMarkReadDocument, { tableId, upTo: lastMessageNumber });
  }, [tableId, isChatOpen, isSeated, lastMessageNumber]);

  // Writing moves the marker too, in whichever tab it is done.
  const written = live.findLast(({ author }) => author.id === viewerId)?.number ?? 0;
  return isChatOpen || read === null ? 0 : Math.max(lastMessageNumber - Math.max(read, written), 0);
}
