import { useState } from "react";
import { mutate, submit } from "../api/client";
import { LIMITS } from "../api/limits";
import { asTyped } from "../api/names";
import { currentToken, forgetGuest } from "../api/session";
import type { Viewer } from "../api/types";
import {
  GuestSignOutDocument,
  GuestSignOutOthersDocument,
  ViewerEraseDocument,
  ViewerRenameDocument,
} from "../graphql/generated";
import { useText } from "../i18n";
import { PlayerButton } from "../records/PlayerCard";
import { confirm, type Question } from "../ui/Confirm";
import { Modal } from "../ui/Modal";
import { toast } from "../ui/Toasts";
import { CodeForm, OneFieldForm } from "./forms";
import { LinkDevice } from "./LinkDevice";
import { RecoveryKeyButton } from "./recovery";

/** Asks, ends the account or this browser's key to it, and forgets the token. */
async function part(question: Question, end: () => Promise<unknown>): Promise<void> {
  const token = currentToken();
  // Another tab may have changed the account while the question was open.
  if ((await confirm(question)) && token && token === currentToken() && (await end())) forgetGuest(token);
}

export function AccountSection({ viewer: { user, isGuest, table } }: { viewer: Viewer }) {
  const text = useText().account;
  const [dialog, setDialog] = useState<"rename" | "code" | null>(null);
  const close = () => setDialog(null);

  async function rename(name: string) {
    const outcome = await submit(ViewerRenameDocument, { name });
    if (!outcome.ok) return outcome.message;
    close();
  }

  function signOut() {
    const seat =
      table &&
      (table.status === "PLAYING" && !table.practice ? text.signOutLosesGame : text.signOutFreesSeat);
    const body = seat ? `${seat} ${text.signOut.body}` : text.signOut.body;
    return part({ ...text.signOut, body }, () => mutate(GuestSignOutDocument, {}));
  }

  async function signOutOthers() {
    if ((await confirm(text.signOutOthers)) && (await mutate(GuestSignOutOthersDocument, {})))
      toast(text.signOutOthers.done);
  }

  return (
    <section className="panel form">
      <h2>{text.title}</h2>
      <div className="person">
        <PlayerButton user={user} />
        <strong className="clipped">{user.name}</strong>
        {isGuest && (
          <button type="button" className="button small" onClick={() => setDialog("rename")}>
            {text.rename}
          </button>
        )}
      </div>
      <p className="hint">{isGuest ? text.aboutGuests : text.aboutSiteUsers}</p>
      {isGuest && (
        <div className="actions">
          <RecoveryKeyButton userId={user.id} />
          <LinkDevice />
          <button type="button" className="button" onClick={() => setDialog("code")}>
            {text.enterCode}
          </button>
          <button type="button" className="button" onClick={signOutOthers}>
            {text.signOutOthers.open}
          </button>
          <button type="button" className="button" onClick={signOut}>
            {text.signOut.open}
          </button>
          <button
            type="button"
            className="button danger"
            onClick={() => part(text.erase, () => mutate(ViewerEraseDocument, {}))}
          >
            {text.erase.open}
          </button>
        </div>
      )}
      {dialog === "rename" && (
        <Modal title={text.rename} onClose={close}>
          <OneFieldForm
            label={text.newName}
            initial={asTyped(user.name)}
            limit={LIMITS.userName}
            hint={text.renameHint}
            action={text.save}
            send={rename}
            required
          />
        </Modal>
      )}
      {dialog === "code" && (
        <Modal title={text.enterCode} onClose={close}>
          <CodeForm hint={text.codeReplaces(user.name)} onDone={close} />
        </Modal>
      )}
    </section>
  );
}
