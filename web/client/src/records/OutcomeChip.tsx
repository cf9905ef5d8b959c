import type { Player } from "../api/types";
import { useText } from "../i18n";
import type { Text } from "../i18n/en";

const TONES = { OUT: "good", DURAK: "bad", LEFT: "bad", DRAW: undefined, ABANDONED: undefined };

export const byPlace = (players: Player[]): Player[] =>
  players.toSorted((a, b) => (a.place ?? 0) - (b.place ?? 0));

export function outcomeLabel({ results }: Text, { outcome, place }: Player): string {
  return outcome && outcome !== "OUT" ? results.outcomes[outcome] : results.place(place ?? 0);
}

export function OutcomeChip({ player }: { player: Player }) {
  const text = useText();
  return (
    player.outcome && (
      <span className="chip" data-tone={TONES[player.outcome]}>
        {outcomeLabel(text, player)}
      </span>
    )
  );
}
