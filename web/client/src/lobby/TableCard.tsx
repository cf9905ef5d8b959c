import { Eye } from "lucide-react";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { useText } from "../i18n";
import { PlayerButton } from "../records/PlayerCard";
import { RuleChips } from "./RuleChips";
import { joinTable } from "./seats";
import type { Slot } from "./slots";
import { useGoToTable } from "./useGoToTable";

/** A press that comes sooner than this was aimed at whatever stood there before. */
const REACTION_MS = 700;

export function TableCard({ table, isGone, isOwn }: Slot & { isOwn: boolean }) {
  const text = useText();
  const [busy, join] = useGoToTable(() => joinTable(table));
  const freeSeats = Array.from({ length: table.freeSeats }, (_, index) => table.seated.length + index);
  const isJoinable = table.isJoinable && !isGone;
  const state = table.status === "PLAYING" ? text.lobby.playing : text.lobby.freeSeats(table.freeSeats);
  return (
    <li className="panel table-card" data-gone={isGone}>
      <div className="table-card-head">
        <h3 className="clipped">{table.name}</h3>
        <span className="chip" data-tone={isJoinable ? "good" : undefined}>
          {isGone ? text.lobby.gone : state}
        </span>
      </div>
      <RuleChips rules={table.rules} />
      <div className="seated">
        {table.seated.map((user) => (
          <PlayerButton key={user.id} user={user} />
        ))}
        {freeSeats.map((seat) => (
          <span key={seat} className="avatar free" />
        ))}
      </div>
      <p className="hint clipped">{table.seated.map((user) => user.name).join(", ")}</p>
      <div className="actions">
        {isJoinable && !isOwn && <TakeSeat busy={busy} join={join} />}
        <Link href={`/table/${table.id}`} className="button">
          {!isOwn && <Eye size={18} aria-hidden />}
          {isOwn ? text.lobby.returnToTable : text.lobby.watch}
        </Link>
      </div>
    </li>
  );
}

/** Deaf for a moment after it appears or moves, since nothing tells us of a finger on its way down. */
function TakeSeat({ busy, join }: { busy: boolean; join: () => void }) {
  const text = useText();
  const button = useRef<HTMLButtonElement>(null);
  const [spot, setSpot] = useState<string>();
  const [settledSpot, setSettledSpot] = useState<string | null>(null);
  useLayoutEffect(() => setSpot(`${button.current?.offsetLeft} ${button.current?.offsetTop}`));
  useEffect(() => {
    const timer = setTimeout(() => setSettledSpot(spot ?? null), REACTION_MS);
    return () => clearTimeout(timer);
  }, [spot]);

  const isSettled = spot === settledSpot;
  return (
    <button
      ref={button}
      type="button"
      className="button primary"
      disabled={busy}
      aria-disabled={!isSettled}
      onClick={isSettled ? join : undefined}
    >
      {text.lobby.takeSeat}
    </button>
  );
}
