import type { PlayerRecord } from "../api/types";

export const formatRating = (rating: PlayerRecord["rating"]): string => rating?.toFixed(0) ?? "—";
