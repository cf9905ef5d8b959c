// "Try again from here": a practice table that goes on from a frame of one's own game.
import { RotateCcw, Undo2 } from "lucide-react";
import { Link } from "wouter";
import type { FrameInput } from "../graphql/generated";
import { useText } from "../i18n";
import { startPractice } from "../lobby/seats";
import { useGoToTable } from "../lobby/useGoToTable";

interface Props {
  from: FrameInput;
  label: string;
  disabled?: boolean;
}

export function TryAgainButton({ from: { gameId, frame }, label, disabled = false }: Props) {
  const [isBusy, start] = useGoToTable(() => startPractice({ frame: { gameId, frame } }));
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
