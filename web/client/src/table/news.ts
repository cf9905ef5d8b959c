// What is shown at the seats for a few seconds, because the cards alone would not tell of it.
import { useEffect, useState } from "react";
import type { TableEvent } from "../api/types";
import type { LogEntry } from "./feed";

const SHOWN_MS = 4000;

const movesOn = ({ __typename }: TableEvent) => __typename === "MovePlayed" || __typename === "GameStarted";

/** Each player's oldest gift, so that several take turns; shown trumps; and timeouts, until play moves on. */
export function newsAmong(events: TableEvent[], past: TableEvent[]): TableEvent[] {
  const lastMove = events.findLast(movesOn);
  const fresh = events.filter((event) => !past.includes(event));
  const firstGiftTo = (userId: string) =>
    fresh.find((event) => event.__typename === "GiftSent" && event.recipient.id === userId);
  return fresh.filter((event) => {
    if (event.__typename === "GiftSent") return event === firstGiftTo(event.recipient.id);
    if (event.__typename !== "MovePlayed") return false;
    return event.timedOut ? event.version === lastMove?.version : event.move.kind === "SHOW";
  });
}

/** Oldest first. */
export function useNews(log: LogEntry[]): TableEvent[] {
  const [past, setPast] = useState<TableEvent[]>([]);
  const [timed] = useState(() => new WeakSet<TableEvent>());
  const events = log.map(({ event }) => event);
  const news = newsAmong(events, past);
  useEffect(() => {
    for (const event of news.filter((each) => !timed.has(each))) {
      timed.add(event);
      setTimeout(() => setPast((earlier) => [...earlier, event]), SHOWN_MS);
    }
  });
  return news;
}
