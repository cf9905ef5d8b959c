// Whether a game counts for the viewer's rating, and why not.
import { useState } from "react";
import type { Player, Table } from "../api/types";
import { useText } from "../i18n";
import { Modal } from "../ui/Modal";

interface Props {
  reason: Table["unratedReason"];
}

/** Before the deal. `mustAsk` says that it is rated only if the viewer starts it or says that they are ready. */
export function RatedLine({ reason, mustAsk = false }: Props & { mustAsk?: boolean }) {
  const { unrated } = useText();
  const promise = mustAsk ? unrated.countsIfAsked : unrated.wouldCount;
  return <p className="hint">{reason ? unrated.nextGame(unrated.reasons[reason]) : promise}</p>;
}

/** After a game that was shown as rated: why it did not count for the viewer after all, if it did not. */
export function UnratedEnding({ players, viewerId }: { players: Player[]; viewerId: string | undefined }) {
  const { unrated } = useText();
  if (players.some(({ user, ratingChange }) => user.id === viewerId && ratingChange != null)) return null;
  const isAbandoned = players.some(({ outcome }) => outcome === "ABANDONED");
  const hasLeaverPaid = players.some(
    ({ outcome, ratingChange }) => outcome === "LEFT" && ratingChange != null,
  );
  if (!isAbandoned && !hasLeaverPaid) return null;
  return <p className="hint">{isAbandoned ? unrated.abandoned : unrated.leftEarly}</p>;
}

/** During a game, where there is room for one word. Pressing "Unrated" gives the reason. */
export function RatedMark({ reason }: Props) {
  const { records, unrated } = useText();
  const [isOpen, setOpen] = useState(false);
  if (!reason) return records.rated;
  return (
    <>
      <button type="button" className="unrated-mark" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {records.unrated}
      </button>
      {isOpen && (
        <Modal title={unrated.title} onClose={() => setOpen(false)}>
          <p>{unrated.thisGame(unrated.reasons[reason])}</p>
        </Modal>
      )}
    </>
  );
}
