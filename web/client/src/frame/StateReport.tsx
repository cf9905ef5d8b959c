import { useEffect } from "react";
import { useViewer } from "../account/viewer";
import type { Table } from "../api/types";
import { isViewersTurn, liveGame, ownSeat } from "../table/seating";
import { reportState } from "./host";
import { NO_TABLE } from "./messages";

interface Props {
  tableId: string;
  /** Null while it loads, and if the viewer may not see it. */
  table: Table | null;
  unreadCount?: number;
}

/** Tells the page that frames us about the table on show. */
export function StateReport({ tableId, table, unreadCount = 0 }: Props) {
  const signedIn = useViewer();
  const viewerId = ((table && ownSeat(table)) ?? signedIn)?.user.id;
  useEffect(() => {
    const game = table && liveGame(table);
    const own = table?.game?.players.find(({ user }) => user.id === viewerId);
    // A player starts these at will, and a page must not take one for a game won or lost.
    const isExercise = table?.practice?.puzzle || table?.practice?.source;
    reportState({
      tableId,
      status: table?.status ?? null,
      isPractice: Boolean(table?.practice),
      isMyTurn: isViewersTurn(game),
      deadline: game?.deadline ?? null,
      unreadCount,
      gameId: table?.game?.id ?? null,
      outcome: isExercise ? null : (own?.outcome ?? null),
    });
    return () => reportState(NO_TABLE);
  }, [tableId, table, unreadCount, viewerId]);
  return null;
}
