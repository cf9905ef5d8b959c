import { ListOrdered } from "lucide-react";
import { useIsMaker } from "../account/viewer";
import type { Table } from "../api/types";
import { useText } from "../i18n";
import { CancelButton } from "../invitations/ending";
import { RuleChips } from "../lobby/RuleChips";
import { ShareLink } from "../ui/ShareLink";
import { BotOffer, Missing, SeatFillers } from "./freeSeats";
import { NextDeal } from "./NextDeal";
import { hasCompany, hasRoom } from "./seating";
import { TablePanel } from "./TablePanel";

interface Props {
  table: Table;
  clockOffset: number;
  compact: boolean;
  onShowResults: () => void;
}

export function WaitingPanel({ table, clockOffset, compact, onShowResults }: Props) {
  const text = useText();
  const title = hasRoom(table) ? text.table.waiting : text.table.allSeated;
  const isOpenToAll = hasRoom(table) && !table.invitation;
  const isMaker = useIsMaker(table.invitation);
  return (
    <TablePanel className="waiting" label={title}>
      <h2>{title}</h2>
      <p className="hint">
        {text.table.seatsTaken(table.seats.length, table.rules.maxPlayers)}{" "}
        {isOpenToAll && <span>{text.table.startsWhenFull}</span>}
      </p>
      <Missing table={table} />
      <RuleChips rules={table.rules} isPrivate={table.isPrivate} />
      <NextDeal table={table} clockOffset={clockOffset}>
        <SeatFillers table={table} compact={compact} />
        {!compact && !isOpenToAll && table.isWatchable && (
          <ShareLink route={`/table/${table.id}`} label={text.table.watchLink} />
        )}
        {isMaker && table.viewerSeat != null && (
          <CancelButton tableId={table.id} isAnyoneWaiting={hasCompany(table)} />
        )}
        {table.status === "FINISHED" && (
          <button type="button" className="button" onClick={onShowResults}>
            <ListOrdered size={18} aria-hidden />
            {text.results.lastGame}
          </button>
        )}
      </NextDeal>
      <BotOffer table={table} />
    </TablePanel>
  );
}
