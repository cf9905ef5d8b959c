import { useEffect } from "react";
import { eventsOf } from "../api/events";
import type { Scene } from "../table/feed";
import { liveGame } from "../table/seating";
import { contribute, witness } from "./memory";

/** Contributes to each coming deal, and notes each game's commitment while its seed is still secret. */
export function useDealWitness({ table, events }: Scene): void {
  const { id, nextDealCommitment } = table;
  const isSeated = table.viewerSeat != null;
  useEffect(() => {
    if (isSeated) void contribute(id, nextDealCommitment);
  }, [id, nextDealCommitment, isSeated]);

  const game = liveGame(table);
  useEffect(() => {
    if (!game) return;
    const isFresh = eventsOf(events, "GameStarted").length > 0 && eventsOf(events, "MovePlayed").length === 0;
    const dealt =
      isFresh && game.viewer
        ? { seat: game.viewer.seat, cards: game.viewer.hand.map((card) => card.code) }
        : undefined;
    witness(game.id, { commitment: game.deal.commitment, trump: game.trump.code, dealt });
  }, [game, events]);
}
