import type { TournamentStatus } from "../graphql/generated";

export const isOver = ({ status }: { status: TournamentStatus }): boolean =>
  status === "FINISHED" || status === "CANCELLED";

/** A moment in the reader's time zone, with its date unless that is today. */
export function shortTime(moment: string, now: string, language: string): string {
  const date = new Date(moment);
  const isToday = date.toDateString() === new Date(now).toDateString();
  const day = isToday ? {} : ({ day: "numeric", month: "short" } as const);
  return date.toLocaleString(language, { ...day, hour: "numeric", minute: "2-digit" });
}
