// What a table with no host has instead of a next deal: a tournament's leads to its standings, and a match just ends.
import { Trophy } from "lucide-react";
import { useQuery } from "urql";
import { Link, useLocation } from "wouter";
import { submit } from "../api/client";
import type { Table } from "../api/types";
import { TableLeaveDocument, TablesTournamentDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { tournamentPath } from "../tournaments/path";
import { liveGame } from "./seating";

/** Asked for by itself, since `Table.tournament` would slow every update of the table. */
const useTournament = (id: string) =>
  useQuery({ query: TablesTournamentDocument, variables: { id } })[0].data?.tournament;

/** Above a tournament's table: its name, which leads to its standings. */
export function TournamentLine({ table, tournamentId }: { table: Table; tournamentId: string }) {
  const text = useText();
  const [location] = useLocation();
  const name = useTournament(tournamentId)?.name ?? text.stockNames.tables.tournament;
  const isOut = liveGame(table)?.players.some(({ seat, outcome }) => outcome && seat === table.viewerSeat);
  return (
    <div className="tournament-line">
      <Link href={tournamentPath(location, tournamentId)} aria-label={text.hostless.standingsOf(name)}>
        <Trophy size={14} aria-hidden />
        <span className="clipped">{name}</span>
      </Link>
      <p role="status">{isOut && <NextGame tournamentId={tournamentId} />}</p>
    </div>
  );
}

/** It asks afresh, since time may have run out or the viewer may have paused during the game. */
function NextGame({ tournamentId }: { tournamentId: string }) {
  const text = useText();
  const tournament = useTournament(tournamentId);
  const hasNext = tournament?.status === "RUNNING" && tournament.viewerStanding?.state !== "PAUSED";
  return hasNext && text.hostless.nextGame;
}

/** Frees the viewer's seat, and leads to the table's tournament, or else to the lobby. */
export function WayOut({ table, compact }: { table: Table | null; compact: boolean }) {
  const text = useText();
  const [location] = useLocation();
  const tournamentId = table?.tournamentId;
  if (compact && !tournamentId) return null;
  // A refusal is not shown: the server may have just moved them on to their next game.
  const leave = () =>
    table?.status === "FINISHED" &&
    !table.hasHost &&
    table.viewerSeat != null &&
    submit(TableLeaveDocument, { tableId: table.id, forfeit: false });
  return (
    <Link
      href={tournamentId ? tournamentPath(location, tournamentId) : "/"}
      className="button primary"
      onClick={leave}
    >
      {tournamentId ? text.hostless.toStandings : text.table.toLobby}
    </Link>
  );
}
