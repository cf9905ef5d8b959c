import { useEffect, useEffectEvent, useState } from "react";
import { useLocation } from "wouter";
import { useViewer } from "../account/viewer";
import { tablePath } from "../lobby/useGoToTable";
import { useTurnSignal } from "../table/useTurnSignal";
import { tournamentPath } from "./path";

const RESULTS_MS = 10_000;

interface Visit {
  tableId: string;
  tournamentId: string;
}

/**
 * Takes an entrant to each table at which they are dealt in, and to the standings after its results.
 * It does each once, so they are free to look at other screens.
 */
export function Usher() {
  const [location, navigate] = useLocation();
  const table = useViewer()?.table;
  const isPlaying = Boolean(table?.tournamentId) && table?.status === "PLAYING";
  // Kept after the seat has gone, as it does when they leave on another device.
  const [visit, setVisit] = useState<Visit | null>(null);
  const [before, setBefore] = useState<Visit | null>(null);
  if (table?.tournamentId && table.id !== visit?.tableId) {
    setBefore(visit);
    setVisit({ tableId: table.id, tournamentId: table.tournamentId });
  }
  useTurnSignal(isPlaying);

  const goToTable = useEffectEvent(({ tableId, tournamentId }: Visit) => {
    const path = tablePath(location, tableId);
    // However many games are played, they are one step in the browser's history.
    const replace = [tournamentPath(location, tournamentId), tablePath(location, before?.tableId)];
    if (location !== path) navigate(path, { replace: replace.includes(location) });
  });
  useEffect(() => {
    if (isPlaying && visit) goToTable(visit);
  }, [isPlaying, visit]);

  const isAtResults = !isPlaying && location === tablePath(location, visit?.tableId);
  const goToStandings = useEffectEvent(() => {
    const isOccupied = document.querySelector("dialog[open], input:focus");
    if (visit && !isOccupied) navigate(tournamentPath(location, visit.tournamentId), { replace: true });
  });
  useEffect(() => {
    if (!isAtResults) return;
    const timer = setInterval(goToStandings, RESULTS_MS);
    return () => clearInterval(timer);
  }, [isAtResults]);
  return null;
}
