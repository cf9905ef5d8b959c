import { isCompact } from "../lobby/useGoToTable";

/** A compact table leads to the compact standings, which lead only to compact tables. */
export const tournamentPath = (location: string, tournamentId: string): string =>
  `${isCompact(location) ? "/embed" : ""}/tournament/${tournamentId}`;
