// The free seats between games: for whom they are kept, and how to fill them.
import { Bot } from "lucide-react";
import { useEffect, useState } from "react";
import type { BotLevel, Table } from "../api/types";
import { useText } from "../i18n";
import { namesOf } from "../invitations/party";
import { BotLevelChoice } from "../lobby/RuleChoices";
import { addBots } from "../lobby/seats";
import { Toggle } from "../ui/Choice";
import { Modal } from "../ui/Modal";
import { ShareLink } from "../ui/ShareLink";
import { useBusy } from "../ui/useBusy";
import { hasCompany, hasRoom, isHost } from "./seating";

const ALONE_MS = 15_000;

const seatsForBots = ({ rules, seats, absentInvitees }: Table): number =>
  rules.maxPlayers - seats.length - absentInvitees.length;

/** Who an invitation is waiting for, and who will not come. */
export function Missing({ table }: { table: Table }) {
  const text = useText().invitations;
  const { invitation, absentInvitees } = table;
  if (!invitation) return null;
  const offline = table.seats.filter(({ isOnline }) => !isOnline).map(({ user }) => user);
  const lines = [
    absentInvitees.length && text.keptFor(namesOf(absentInvitees)),
    invitation.declined.length && text.declined(namesOf(invitation.declined)),
    offline.length && table.status === "WAITING" && text.waitsForOnline(namesOf(offline)),
  ].filter(Boolean);
  return lines.length > 0 && <p className="hint">{lines.join(" ")}</p>;
}

/** The buttons that bring in a bot or a friend, each only where it can. */
export function SeatFillers({ table, compact }: { table: Table; compact: boolean }) {
  const text = useText();
  const [isChoosingBot, setChoosingBot] = useState(false);
  if (!hasRoom(table)) return null;
  return (
    <>
      {isHost(table) && seatsForBots(table) > 0 && (
        <button type="button" className="button" onClick={() => setChoosingBot(true)}>
          <Bot size={18} aria-hidden />
          {text.table.addBot}
        </button>
      )}
      {!compact && !table.invitation && <ShareLink route={`/table/${table.id}`} label={text.table.invite} />}
      {isChoosingBot && <AddBotDialog table={table} onClose={() => setChoosingBot(false)} />}
    </>
  );
}

function AddBotDialog({ table, onClose }: { table: Table; onClose: () => void }) {
  const text = useText();
  const [level, setLevel] = useState<BotLevel>("NORMAL");
  const freeSeats = seatsForBots(table);
  const [fillsAll, setFillsAll] = useState(table.rules.teams);
  const [busy, add] = useBusy(
    async () => (await addBots(table.id, level, fillsAll ? freeSeats : 1)) && onClose(),
  );
  return (
    <Modal title={text.table.addBot} onClose={onClose}>
      <div className="form">
        <BotLevelChoice value={level} onChange={setLevel} />
        {freeSeats > 1 && (
          <Toggle label={text.teams.fillWithBots} checked={fillsAll} onChange={setFillsAll} />
        )}
        <button type="button" className="button primary" disabled={busy} onClick={add}>
          {text.add}
        </button>
      </div>
    </Modal>
  );
}

/** Offers a game against bots to someone who has waited alone at a public table for a while. */
export function BotOffer({ table }: { table: Table }) {
  const text = useText().table;
  const isAlone = !table.isPrivate && isHost(table) && !hasCompany(table) && hasRoom(table);
  const [isDue, setDue] = useState(false);
  const [busy, fill] = useBusy(() => addBots(table.id, "NORMAL", seatsForBots(table)));
  useEffect(() => {
    if (!isAlone) return setDue(false);
    const timer = setTimeout(() => setDue(true), ALONE_MS);
    return () => clearTimeout(timer);
  }, [isAlone]);
  if (!isAlone || !isDue) return null;
  return (
    <div className="bot-offer" role="status">
      <p>{text.nobodyCame}</p>
      <button type="button" className="button primary" disabled={busy} onClick={fill}>
        {text.playBots}
      </button>
    </div>
  );
}
