import { Bot, ListOrdered } from "lucide-react";
import { useState } from "react";
import type { BotLevel, Table } from "../api/types";
import { useText } from "../i18n";
import { RuleChips } from "../lobby/RuleChips";
import { BotLevelChoice } from "../lobby/RuleChoices";
import { addBot } from "../lobby/seats";
import { Modal } from "../ui/Modal";
import { ShareLink } from "../ui/ShareLink";
import { useBusy } from "../ui/useBusy";
import { NextDeal } from "./NextDeal";
import { isHost } from "./seating";
import { TablePanel } from "./TablePanel";

interface Props {
  table: Table;
  clockOffset: number;
  compact: boolean;
  onShowResults: () => void;
}

export function WaitingPanel({ table, clockOffset, compact, onShowResults }: Props) {
  const text = useText();
  const [isChoosingBot, setChoosingBot] = useState(false);
  const hasRoom = table.seats.length < table.rules.maxPlayers;
  const title = hasRoom ? text.table.waiting : text.table.allSeated;
  return (
    <TablePanel label={title}>
      <h2>{title}</h2>
      <p className="hint">
        {text.table.seatsTaken(table.seats.length, table.rules.maxPlayers)}{" "}
        {hasRoom && text.table.startsWhenFull}
      </p>
      <RuleChips rules={table.rules} isPrivate={table.isPrivate} />
      <NextDeal table={table} clockOffset={clockOffset}>
        {isHost(table) && hasRoom && (
          <button type="button" className="button" onClick={() => setChoosingBot(true)}>
            <Bot size={18} aria-hidden />
            {text.table.addBot}
          </button>
        )}
        {!compact && <ShareLink route={`/table/${table.id}`} label={text.table.invite} />}
        {table.status === "FINISHED" && (
          <button type="button" className="button" onClick={onShowResults}>
            <ListOrdered size={18} aria-hidden />
            {text.results.lastGame}
          </button>
        )}
      </NextDeal>
      {isChoosingBot && <AddBotDialog tableId={table.id} onClose={() => setChoosingBot(false)} />}
    </TablePanel>
  );
}

function AddBotDialog({ tableId, onClose }: { tableId: string; onClose: () => void }) {
  const text = useText();
  const [level, setLevel] = useState<BotLevel>("NORMAL");
  const [busy, add] = useBusy(async () => (await addBot(tableId, level)) && onClose());
  return (
    <Modal title={text.table.addBot} onClose={onClose}>
      <div className="form">
        <BotLevelChoice value={level} onChange={setLevel} />
        <button type="button" className="button primary" disabled={busy} onClick={add}>
          {text.add}
        </button>
      </div>
    </Modal>
  );
}
