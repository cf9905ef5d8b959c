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
    reportState({
      tableId,
      status: table?.status ?? null,
      isMyTurn: isViewersTurn(game),
      deadline: game?.deadline ?? null,
      unreadCount,
      gameId: table?.game?.id ?? null,
      outcome: table?.game?.players.find(({ user }) => user.id === viewerId)?.outcome ?? null,
    });
    return () => reportState(NO_TABLE);
  }, [tableId, table, unreadCount, viewerId]);
  return null;
}
