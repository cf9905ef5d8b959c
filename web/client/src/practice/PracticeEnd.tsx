import { useLocation } from "wouter";
import { useText } from "../i18n";
import { leaveTable } from "../lobby/seats";
import { useBusy } from "../ui/useBusy";

/** Follows a practice game's places, where another table offers the next deal. */
export function PracticeEnd({ tableId, compact }: { tableId: string; compact: boolean }) {
  const text = useText();
  const [, navigate] = useLocation();
  const [isLeaving, leave] = useBusy(async () => (await leaveTable(tableId)) && navigate("/"));
  return (
    <>
      <p className="hint">{text.practice.over}</p>
      {!compact && (
        <div className="actions">
          <button type="button" className="button primary" disabled={isLeaving} onClick={leave}>
            {text.practice.finish}
          </button>
        </div>
      )}
    </>
  );
}
