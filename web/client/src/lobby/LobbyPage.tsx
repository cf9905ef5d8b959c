import { Bot, Plus, Zap } from "lucide-react";
import { type CSSProperties, useState } from "react";
import { Link } from "wouter";
import { useViewer } from "../account/viewer";
import { CardImage } from "../cards/CardImage";
import { useText } from "../i18n";
import { InvitationList } from "../invitations/Invitations";
import { ModerationLink } from "../moderation/ModerationLink";
import { PuzzleOffer } from "../puzzles/PuzzleOffer";
import { TournamentList } from "../tournaments/TournamentList";
import { Page } from "../ui/Page";
import { BotGameDialog, CreateRoomDialog } from "./RoomDialogs";
import { quickGame } from "./seats";
import { TableList } from "./TableList";
import { useGoToTable } from "./useGoToTable";

const SHOWCASE = [null, "JC", "QD", "KS", "AH"];

export function LobbyPage() {
  const text = useText();
  const ownTable = useViewer()?.table;
  const [dialog, setDialog] = useState<"room" | "bots" | null>(null);
  const [busy, playNow] = useGoToTable(quickGame);

  return (
    <Page>
      {ownTable && ownTable.status !== "PLAYING" && !ownTable.practice?.puzzle && !ownTable.tournamentId && (
        <div className="panel own-table">
          <p className="clipped">
            <span className="caption">{text.lobby.youAreSeated}</span>
            <strong>{ownTable.name}</strong>
          </p>
          <Link href={`/table/${ownTable.id}`} className="button primary">
            {text.lobby.returnToTable}
          </Link>
        </div>
      )}
      <section className="hero">
        <div className="hero-words">
          <h1>{text.lobby.headline}</h1>
          <p>
            {text.lobby.tagline} <Link href="/rules">{text.howTo.title}</Link>
          </p>
        </div>
        <div className="hero-cards" aria-hidden>
          {SHOWCASE.map((code, index) => (
            <span key={code} style={{ "--turn": index - 2 } as CSSProperties}>
              <CardImage code={code} silent />
            </span>
          ))}
        </div>
        <div className="actions">
          <button type="button" className="button primary" disabled={busy} onClick={playNow}>
            <Zap size={18} aria-hidden />
            {text.lobby.quickGame}
          </button>
          <button type="button" className="button" onClick={() => setDialog("bots")}>
            <Bot size={18} aria-hidden />
            {text.lobby.playWithBots}
          </button>
          <button type="button" className="button" onClick={() => setDialog("room")}>
            <Plus size={18} aria-hidden />
            {text.lobby.createRoom}
          </button>
        </div>
      </section>
      <ModerationLink />
      <InvitationList />
      <PuzzleOffer />
      <TournamentList />
      <TableList ownTableId={ownTable?.id} />
      {dialog === "room" && <CreateRoomDialog onClose={() => setDialog(null)} />}
      {dialog === "bots" && <BotGameDialog onClose={() => setDialog(null)} />}
    </Page>
  );
}
