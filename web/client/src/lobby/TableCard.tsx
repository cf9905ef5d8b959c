import { Eye } from "lucide-react";
import { Link } from "wouter";
import type { TableSummary } from "../api/types";
import { useText } from "../i18n";
import { Avatar } from "../ui/Avatar";
import { RuleChips } from "./RuleChips";
import { joinTable } from "./seats";
import { useGoToTable } from "./useGoToTable";

export function TableCard({ table, isOwn }: { table: TableSummary; isOwn: boolean }) {
  const text = useText();
  const [busy, join] = useGoToTable(() => joinTable(table));
  const freeSeats = Array.from({ length: table.freeSeats }, (_, index) => table.seated.length + index);
  return (
    <li className="panel table-card">
      <div className="table-card-head">
        <h3 className="clipped">{table.name}</h3>
        <span className="chip" data-tone={table.isJoinable ? "good" : undefined}>
          {table.status === "PLAYING" ? text.lobby.playing : text.lobby.freeSeats(table.freeSeats)}
        </span>
      </div>
      <RuleChips rules={table.rules} />
      <div className="seated">
        {table.seated.map((user) => (
          <Avatar key={user.id} user={user} />
        ))}
        {freeSeats.map((seat) => (
          <span key={seat} className="avatar free" />
        ))}
      </div>
      <p className="hint clipped">{table.seated.map((user) => user.name).join(", ")}</p>
      <div className="actions">
        {table.isJoinable && !isOwn && (
          <button type="button" className="button primary" disabled={busy} onClick={join}>
            {text.lobby.takeSeat}
          </button>
        )}
        <Link href={`/table/${table.id}`} className="button">
          {!isOwn && <Eye size={18} aria-hidden />}
          {isOwn ? text.lobby.returnToTable : text.lobby.watch}
        </Link>
      </div>
    </li>
  );
}
