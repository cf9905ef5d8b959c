import { useEffect, useState } from "react";
import type { TableEvent } from "../api/types";

const SHOWN_MS = 4000;

const isNews = (event: TableEvent): boolean =>
  event.__typename === "GiftSent" ||
  (event.__typename === "MovePlayed" && (event.timedOut || event.move.kind === "SHOW"));

/** The gifts, timeouts and shown trumps of the last few seconds, oldest first. The cards alone would not tell of them. */
export function useNews(events: TableEvent[]): TableEvent[] {
  const [news, setNews] = useState<TableEvent[]>([]);
  useEffect(() => {
    const fresh = events.filter(isNews);
    if (!fresh.length) return;
    setNews((shown) => [...shown, ...fresh]);
    setTimeout(() => setNews((shown) => shown.filter((event) => !fresh.includes(event))), SHOWN_MS);
  }, [events]);
  return news;
}
