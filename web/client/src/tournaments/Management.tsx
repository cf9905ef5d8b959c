import { useState } from "react";
import { OneFieldForm } from "../account/forms";
import { useViewer } from "../account/viewer";
import { mutate, submit } from "../api/client";
import { LIMITS } from "../api/limits";
import { asTyped } from "../api/names";
import { TournamentCancelDocument, TournamentRenameDocument } from "../graphql/generated";
import { confirm } from "../ui/Confirm";
import { Modal } from "../ui/Modal";
import { useBusy } from "../ui/useBusy";
import { usePageText } from "./text";
import { isOver } from "./time";
import type { Tournament } from "./useTournament";

interface Props {
  tournament: Tournament;
  onRenamed: () => void;
}

/** What a tournament's maker and a moderator are offered. The server does the refusing. */
export function Management({ tournament, onRenamed }: Props) {
  const text = usePageText();
  const viewer = useViewer();
  const [isRenaming, setRenaming] = useState(false);
  const { id: tournamentId, status, createdBy } = tournament;
  const [busy, cancel] = useBusy(
    async () => (await confirm(text.cancel)) && mutate(TournamentCancelDocument, { tournamentId }),
  );

  async function rename(name: string) {
    const outcome = await submit(TournamentRenameDocument, { tournamentId, name });
    if (!outcome.ok) return outcome.message;
    setRenaming(false);
    onRenamed();
  }

  const isMakerBeforeStart = status === "SCHEDULED" && createdBy && createdBy.id === viewer?.user.id;
  if (!viewer?.isModerator && !isMakerBeforeStart) return null;
  return (
    <div className="actions">
      {viewer?.isModerator && (
        <button type="button" className="button" onClick={() => setRenaming(true)}>
          {text.rename}
        </button>
      )}
      {!isOver(tournament) && (
        <button type="button" className="button" disabled={busy} onClick={cancel}>
          {text.cancel.open}
        </button>
      )}
      {isRenaming && (
        <Modal title={text.rename} onClose={() => setRenaming(false)}>
          <OneFieldForm
            label={text.form.name}
            initial={asTyped(tournament.name)}
            limit={LIMITS.tableName}
            hint={text.renameHint}
            action={text.rename}
            send={rename}
            required
          />
        </Modal>
      )}
    </div>
  );
}
