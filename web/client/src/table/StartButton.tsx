import { Play } from "lucide-react";
import { mutate } from "../api/client";
import type { Table } from "../api/types";
import { GameStartDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { joinTable } from "../lobby/seats";
import { useBusy } from "../ui/useBusy";
import { isHost } from "./seating";

/** What moves things on between games: a seat for a spectator, the deal for the host. */
export function StartButton({ table }: { table: Table }) {
  const text = useText();
  const [isJoining, join] = useBusy(() => joinTable(table));
  const [isStarting, start] = useBusy(() => mutate(GameStartDocument, { tableId: table.id }));

  if (table.viewerSeat == null) {
    return (
      table.seats.length < table.rules.maxPlayers && (
        <button type="button" className="button primary" disabled={isJoining} onClick={join}>
          {text.lobby.takeSeat}
        </button>
      )
    );
  }
  return (
    isHost(table) && (
      <button
        type="button"
        className="button primary"
        disabled={isStarting || !table.viewerCanStart}
        onClick={start}
      >
        <Play size={16} aria-hidden />
        {table.status === "FINISHED" ? text.table.newGame : text.table.startGame}
      </button>
    )
  );
}
