// "Try again from here": a practice table that goes on from a frame of one's own game.
import { RotateCcw, Undo2 } from "lucide-react";
import { Link } from "wouter";
import { savedStore } from "../api/saved";
import type { FrameInput } from "../graphql/generated";
import { useText } from "../i18n";
import { startPractice } from "../lobby/seats";
import { useGoToTable } from "../lobby/useGoToTable";

/** A table does not say where it came from. One is enough to keep, since a user has one seat. */
const useLastTry = savedStore<{ tableId?: string; from?: FrameInput }>("retry", {});

/** The frame that a table went on from, if it was opened in this browser. */
export const useOriginOf = (tableId: string): FrameInput | undefined =>
  useLastTry((last) => (last.tableId === tableId ? last.from : undefined));

interface Props {
  from: FrameInput;
  label: string;
  disabled?: boolean;
}

export function TryAgainButton({ from, label, disabled = false }: Props) {
  const [isBusy, start] = useGoToTable(async () => {
    const tableId = await startPractice({ frame: from });
    if (tableId) useLastTry.setState({ tableId, from });
    return tableId;
  });
  return (
    <button type="button" className="button primary try-again" disabled={disabled || isBusy} onClick={start}>
      <RotateCcw size={16} aria-hidden />
      {label}
    </button>
  );
}

export function OriginLink({ from }: { from: FrameInput }) {
  const text = useText();
  return (
    <Link href={`/review/${from.gameId}`} className="button">
      <Undo2 size={18} aria-hidden />
      {text.secondTry.original}
    </Link>
  );
}
