import { Film, X } from "lucide-react";
import { Link } from "wouter";
import { useViewer } from "../account/viewer";
import type { Player, Table } from "../api/types";
import { CheckDeal } from "../fairness/CheckDeal";
import { useText } from "../i18n";
import type { Text } from "../i18n/en";
import { byPlace, OutcomeChip } from "../records/OutcomeChip";
import { Avatar } from "../ui/Avatar";
import { IconButton } from "../ui/IconButton";
import type { Results } from "./feed";
import { StartButton } from "./StartButton";
import { isHost } from "./seating";

function headline({ results }: Text, players: Player[], viewerId?: string): string {
  const own = players.find((player) => player.user.id === viewerId);
  const durak = players.find((player) => player.outcome === "DURAK");
  if (own?.outcome === "DURAK") return results.youLost;
  if (own?.outcome === "OUT" && own.place === 1) return results.youWon;
  if (durak) return results.durak(durak.user.name);
  return players.some((player) => player.outcome === "DRAW") ? results.draw : results.over;
}

interface Props {
  table: Table;
  results: Results;
  compact: boolean;
  onDismiss: () => void;
}

export function ResultsPanel({ table, results: { gameId, players }, compact, onDismiss }: Props) {
  const text = useText();
  const viewerId = useViewer()?.user.id;
  return (
    <section className="table-panel results" aria-label={text.results.title}>
      <h2>{headline(text, players, viewerId)}</h2>
      <IconButton icon={X} label={text.close} onClick={onDismiss} />
      <ol className="places">
        {byPlace(players).map((player) => (
          <li key={player.seat} data-own={player.user.id === viewerId}>
            <span className="place" data-place={player.place}>
              {player.place}
            </span>
            <Avatar user={player.user} />
            <span className="clipped">{player.user.name}</span>
            {player.outcome !== "OUT" && <OutcomeChip player={player} />}
          </li>
        ))}
      </ol>
      {table.status === "FINISHED" && table.viewerSeat != null && !isHost(table) && (
        <p className="hint">{text.results.hostStarts}</p>
      )}
      <div className="actions">
        {table.status === "PLAYING" ? (
          <button type="button" className="button primary" onClick={onDismiss}>
            {text.results.nextHasBegun}
          </button>
        ) : (
          <StartButton table={table} onStarted={onDismiss} />
        )}
        {!compact && (
          <Link href={`/replay/${gameId}`} className="button">
            <Film size={18} aria-hidden />
            {text.replay.title}
          </Link>
        )}
        <CheckDeal gameId={gameId} />
      </div>
    </section>
  );
}
