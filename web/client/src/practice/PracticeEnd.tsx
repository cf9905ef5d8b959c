import type { ReactNode } from "react";
import { useLocation } from "wouter";
import { useText } from "../i18n";
import { leaveTable } from "../lobby/seats";
import { useBusy } from "../ui/useBusy";

interface Props {
  tableId: string;
  compact: boolean;
  /** Other things to do next. */
  children?: ReactNode;
}

/** Follows a practice game's places, where another table offers the next deal. */
export function PracticeEnd({ tableId, compact, children }: Props) {
  const text = useText();
  const [, navigate] = useLocation();
  const [isLeaving, leave] = useBusy(async () => (await leaveTable(tableId)) && navigate("/"));
  return (
    <>
      <p className="hint">{text.practice.over}</p>
      <div className="actions">
        {children}
        {!compact && (
          <button
            type="button"
            className={children ? "button" : "button primary"}
            disabled={isLeaving}
            onClick={leave}
          >
            {text.practice.finish}
          </button>
        )}
      </div>
    </>
  );
}
