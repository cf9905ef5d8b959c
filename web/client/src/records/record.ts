import type { PlayerRecord } from "../api/types";
import type { Text } from "../i18n/en";

export const formatRating = (rating: PlayerRecord["rating"]): string => rating?.toFixed(0) ?? "—";

export function describeRecord({ records }: Text, { rating, stats }: PlayerRecord): string {
  return `${records.rating}: ${formatRating(rating)} · ${records.played}: ${stats.played} · ${records.lost}: ${stats.lost}`;
}
