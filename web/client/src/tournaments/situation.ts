import type { Viewer } from "../api/types";
import type { tournamentPage } from "../i18n/en/tournament-page";
import type { Tournament } from "./useTournament";

export type Situation = keyof typeof tournamentPage.situations;

export interface Facts {
  tournament: Pick<Tournament, "id" | "status" | "entrantCount" | "playingCount" | "waitingCount">;
  state: NonNullable<Tournament["viewerStanding"]>["state"];
  /** Where the viewer sits. */
  table: Pick<NonNullable<Viewer["table"]>, "status" | "tournamentId" | "practice"> | null | undefined;
  hasGames: boolean;
  /** They left a game, and may not come back yet. */
  isBarred: boolean;
  hasPressedPause: boolean;
}

/** What the page tells the viewer: why they wait, why they are paused, or what they can do. */
export function situationOf({
  tournament,
  state,
  table,
  hasGames,
  isBarred,
  hasPressedPause,
}: Facts): Situation {
  const { id, status, entrantCount, playingCount, waitingCount } = tournament;
  if (status === "CANCELLED") return "cancelled";
  if (status === "FINISHED") return hasGames ? "finished" : "unplayed";
  if (status === "FINISHING") return "finishing";
  if (!state) return status === "SCHEDULED" ? "mayEnter" : "mayEnterLate";

  const isElsewhere = table && !table.practice && !table.tournamentId;
  const isInGame = table?.status === "PLAYING" && !table.practice;
  if (status === "SCHEDULED") return isElsewhere ? "enteredButSeated" : "entered";
  if (state === "PLAYING") return "playing";
  if (state === "PAUSED") {
    if (isBarred) return "left";
    if (isInGame && table.tournamentId === id) return "pausedInGame";
    if (hasPressedPause) return "pausedByChoice";
    return isElsewhere ? "pausedBySeat" : "paused";
  }
  if (isInGame) return table.tournamentId === id ? "playing" : "busy";
  if (entrantCount === 1) return "alone";
  if (waitingCount > 1) return playingCount ? "gathering" : "seeking";
  return playingCount ? "othersPlaying" : "othersPaused";
}
