import { useEffect } from "react";
import { useIsOnline } from "../api/socket";
import type { Table } from "../api/types";
import { isJustDealt, liveGame } from "../table/seating";
import { contribute, witness } from "./memory";

/**
 * Contributes to each coming deal, and notes each game's commitment while its seed is still secret.
 * A practice table has no deal.
 */
export function useDealWitness(table: Table): void {
  const { id, nextDealCommitment } = table;
  const isDealtIn = table.viewerSeat != null && !table.practice;
  const hasDealToCome = table.hasHost || table.status === "WAITING";
  const isOnline = useIsOnline();
  useEffect(() => {
    if (isDealtIn && hasDealToCome && isOnline) void contribute(id, nextDealCommitment);
  }, [id, nextDealCommitment, isDealtIn, hasDealToCome, isOnline]);

  const game = table.practice ? null : liveGame(table);
  useEffect(() => {
    if (!game) return;
    const view = isDealtIn && isJustDealt(game) ? game.viewer : null;
    const dealt = view ? { seat: view.seat, cards: view.hand.map((card) => card.code) } : undefined;
    witness(game.id, { commitment: game.deal.commitment, trump: game.trump.code, dealt });
  }, [game, isDealtIn]);
}
