import { ChartLine, Film, X } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import type { Player, Table } from "../api/types";
import { CheckDeal } from "../fairness/CheckDeal";
import { useText } from "../i18n";
import type { Text } from "../i18n/en";
import { invite } from "../invitations/InviteDialog";
import { rematchOf } from "../invitations/party";
import { PracticeEnd } from "../practice/PracticeEnd";
import { RatingChange } from "../ratings/RatingChange";
import { UnratedEnding } from "../ratings/rated";
import { byPlace, OutcomeChip } from "../records/OutcomeChip";
import { PlayerButton } from "../records/PlayerCard";
import { OriginLink, TryAgainButton } from "../replay/secondTry";
import { IconButton } from "../ui/IconButton";
import { Modal } from "../ui/Modal";
import type { Results } from "./feed";
import { BotOffer, Missing, SeatFillers } from "./freeSeats";
import { WayOut } from "./hostless";
import { NextDeal } from "./NextDeal";
import { isSeated } from "./seating";
import { TablePanel } from "./TablePanel";
import { TeamMark, teamName } from "./teams";

function headline(text: Text, players: Player[], viewerId?: string): string {
  const { results, teams } = text;
  const own = players.find((player) => player.user.id === viewerId);
  const durak = players.find((player) => player.outcome === "DURAK");
  const winners = players.find((player) => player.outcome === "OUT")?.team;
  if (winners != null && !own) return teams.won(teamName(text, winners));
  if (winners != null) return own?.team === winners ? teams.youWon : teams.youLost;
  if (own?.outcome === "DURAK") return results.youLost;
  if (own?.outcome === "OUT" && own.place === 1) return results.youWon;
  if (durak) return results.durak(durak.user.name);
  if (players.some((player) => player.outcome === "ABANDONED")) return results.abandoned;
  return players.some((player) => player.outcome === "DRAW") ? results.draw : results.over;
}

interface Props {
  results: Results;
  viewerId: string | undefined;
  /** Whether the viewer was shown the game as rated until it ended. */
  wasRated: boolean;
  compact: boolean;
  onDismiss: () => void;
}

/** In the middle of the table, between games. */
export function ResultsPanel(props: Props & { table: Table; clockOffset: number }) {
  const { table, clockOffset, results, viewerId, wasRated, compact, onDismiss } = props;
  const text = useText();
  const origin = table.practice?.source;
  return (
    <TablePanel className="results" label={text.results.title}>
      <h2>{headline(text, results.players, viewerId)}</h2>
      {!table.practice && table.hasHost && <IconButton icon={X} label={text.close} onClick={onDismiss} />}
      <Places players={results.players} viewerId={viewerId} />
      {wasRated && <UnratedEnding players={results.players} viewerId={viewerId} />}
      {table.practice ? (
        <PracticeEnd tableId={table.id} compact={compact}>
          {origin && <TryAgainButton from={origin} label={text.secondTry.again} />}
        </PracticeEnd>
      ) : table.hasHost ? (
        <>
          <Missing table={table} />
          <NextDeal table={table} clockOffset={clockOffset}>
            <SeatFillers table={table} compact={compact} />
            <Rematch table={table} players={results.players} viewerId={viewerId} />
          </NextDeal>
          <BotOffer table={table} />
        </>
      ) : (
        <>
          {!table.tournamentId && <p className="hint">{text.hostless.matchIsOver}</p>}
          <div className="actions">
            <WayOut table={table} compact={compact} />
          </div>
        </>
      )}
      <div className="look-back">
        <LookBack {...{ results, viewerId, compact }} />
        {origin && !compact && <OriginLink from={origin} />}
        {!table.practice && <CheckDeal gameId={results.gameId} />}
      </div>
    </TablePanel>
  );
}

/** Above the table, once the next game is dealt. */
export function ResultsLine({ results, viewerId, compact, onDismiss }: Props) {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <div className="results-line">
      <button type="button" className="clipped" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text.results.lastGame}: {headline(text, results.players, viewerId)}
      </button>
      <IconButton icon={X} label={text.results.hide} onClick={onDismiss} />
      {isOpen && (
        <Modal title={text.results.lastGame} onClose={() => setOpen(false)}>
          <div className="form">
            <Places players={results.players} viewerId={viewerId} />
            <div className="actions">
              <LookBack {...{ results, viewerId, compact }} />
              <CheckDeal gameId={results.gameId} />
            </div>
          </div>
        </Modal>
      )}
    </div>
  );
}

function Places({ players, viewerId }: { players: Player[]; viewerId: string | undefined }) {
  return (
    <ol className="places">
      {byPlace(players).map((player) => {
        // Nobody earned the place that an abandoned game gives.
        const place = player.outcome === "ABANDONED" ? "–" : player.place;
        return (
          <li key={player.seat} data-own={player.user.id === viewerId}>
            <span className="place" data-place={place}>
              {place}
            </span>
            <PlayerButton user={player.user} />
            <TeamMark team={player.team} />
            <span className="clipped">{player.user.name}</span>
            {player.outcome !== "OUT" && <OutcomeChip player={player} />}
            <RatingChange change={player.ratingChange} />
          </li>
        );
      })}
    </ol>
  );
}

/** While everyone is still seated, New game does the same. */
function Rematch({
  table,
  players,
  viewerId,
}: {
  table: Table;
  players: Player[];
  viewerId: string | undefined;
}) {
  const text = useText();
  const own = players.find(({ user }) => user.id === viewerId);
  if (!own) return null;
  const { invitees, rules } = rematchOf(players, own, table.rules);
  const hasAnyoneGone = [own.user, ...invitees].some(({ id }) => !isSeated(table, id));
  if (!invitees.length || !hasAnyoneGone) return null;
  return (
    <button type="button" className="button" onClick={() => invite(invitees, rules)}>
      {text.invitations.rematch}
    </button>
  );
}

function LookBack({
  results: { gameId, players },
  viewerId,
  compact,
}: Pick<Props, "results" | "viewerId" | "compact">) {
  const text = useText();
  const own = players.find((player) => player.user.id === viewerId);
  return (
    <>
      {!compact && own && (
        <Link href={`/review/${gameId}`} className="button">
          <ChartLine size={18} aria-hidden />
          {own.outcome === "DURAK" ? text.review.openLoss : text.review.open}
        </Link>
      )}
      {!compact && (
        <Link href={`/replay/${gameId}`} className="button">
          <Film size={18} aria-hidden />
          {text.replay.title}
        </Link>
      )}
    </>
  );
}
