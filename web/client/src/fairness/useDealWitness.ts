import { useEffect } from "react";
import { useIsOnline } from "../api/socket";
import type { Table } from "../api/types";
import { isJustDealt, liveGame } from "../table/seating";
import { contribute, witness } from "./memory";

/** Contributes to each coming deal, and notes each game's commitment while its seed is still secret. */
export function useDealWitness(table: Table): void {
  const { id, nextDealCommitment } = table;
  const isSeated = table.viewerSeat != null;
  const isOnline = useIsOnline();
  useEffect(() => {
    if (isSeated && isOnline) void contribute(id, nextDealCommitment);
  }, [id, nextDealCommitment, isSeated, isOnline]);

  const game = liveGame(table);
  useEffect(() => {
    if (!game) return;
    const view = isSeated && isJustDealt(game) ? game.viewer : null;
    const dealt = view ? { seat: view.seat, cards: view.hand.map((card) => card.code) } : undefined;
    witness(game.id, { commitment: game.deal.commitment, trump: game.trump.code, dealt });
  }, [game, isSeated]);
}
