// "Show me": the client asks for each winning move, names it, and plays it a moment later.
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { create } from "zustand";
import { actionsSent, ask } from "../api/client";
import { useSocket } from "../api/socket";
import type { Game, Move, Table } from "../api/types";
import { HintDocument } from "../graphql/generated";
import { sendMove } from "../table/board/usePlay";
import { positionKey } from "../table/seating";

/** Long enough to see the rival's answer, and to read the move that is coming. */
const PAUSE_MS = 1800;

const useShown = create<{ tableId: string | null }>(() => ({ tableId: null }));

export const showSolutionAt = (tableId: string): void => useShown.setState({ tableId });
export const stopSolution = (): void => useShown.setState({ tableId: null });
export const useIsSolutionShown = (table: Table): boolean => useShown(({ tableId }) => tableId === table.id);

addEventListener("hashchange", stopSolution);
useSocket.subscribe(({ drops }, before) => drops !== before.drops && stopSolution());

/** Plays the solution while it is to be shown at this table. Gives the move that is about to be played. */
export function useSolution(table: Table, game: Game): Move | null {
  const turn = game.viewer?.legalMoves.length ? positionKey(game) : null;
  const isShown = useIsSolutionShown(table);
  const [coming, setComing] = useState<{ turn: string; move: Move }>();
  const unplayed = useRef<string | null>(null);
  const play = useEffectEvent((move: Move) => sendMove(table, move));

  useEffect(() => {
    if (!isShown) return;
    // Somebody else has taken the turn, here or on another device.
    if (unplayed.current && unplayed.current !== turn) return stopSolution();
    if (!turn) return;
    unplayed.current = turn;
    const actions = actionsSent();
    let isWanted = true;

    async function takeTurn(turn: string) {
      const move = (await ask(HintDocument, { tableId: table.id }))?.hint;
      if (!isWanted) return;
      if (!move) return stopSolution();
      setComing({ turn, move });
      await new Promise((done) => setTimeout(done, PAUSE_MS));
      if (!isWanted) return;
      // The player's own move may still be on its way.
      if (actionsSent() !== actions) return stopSolution();
      unplayed.current = null;
      if (!(await play(move))) stopSolution();
    }

    void takeTurn(turn);
    return () => {
      isWanted = false;
    };
  }, [isShown, turn, table.id]);

  return isShown && coming?.turn === turn ? coming.move : null;
}
