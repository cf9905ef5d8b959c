import { type SubmitEvent, useState } from "react";
import { create } from "zustand";
import { submit } from "../api/client";
import { LIMITS } from "../api/limits";
import { currentToken, onTokenChange, replaceGuestToken } from "../api/session";
import { GuestSignInDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { Field } from "../ui/Field";
import { Modal } from "../ui/Modal";
import { useBusy } from "../ui/useBusy";

type Finish = (signedIn: boolean) => void;
const useRequest = create<{ finish: Finish | null }>(() => ({ finish: null }));

/** Asks a newcomer for a name at the moment that one is needed. False if they decline. */
export async function requireUser(): Promise<boolean> {
  if (currentToken()) return true;
  const signedIn = await new Promise<boolean>((finish) => useRequest.setState({ finish }));
  useRequest.setState({ finish: null });
  return signedIn;
}

// A sign-in elsewhere closes the dialog, and starts nothing here. One in this dialog has finished it by then.
onTokenChange(() => queueMicrotask(() => currentToken() && useRequest.getState().finish?.(false)));

export function SignIn() {
  const finish = useRequest((state) => state.finish);
  return finish && <SignInDialog finish={finish} />;
}

function SignInDialog({ finish }: { finish: Finish }) {
  const text = useText().signIn;
  const [suggestion] = useState(() => text.suggestion(100 + Math.floor(Math.random() * 900)));
  const [name, setName] = useState("");
  const [problem, setProblem] = useState<string | null>(null);

  const [busy, signIn] = useBusy(async () => {
    const outcome = await submit(GuestSignInDocument, { name: name.trim() || suggestion });
    if (!outcome.ok) return setProblem(outcome.code === "FORBIDDEN" ? text.guestsOff : outcome.message);
    finish(replaceGuestToken(null, outcome.payload.token ?? null));
  });

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    void signIn();
  }

  return (
    <Modal title={text.title} onClose={() => finish(false)}>
      <form className="form" onSubmit={onSubmit}>
        <Field
          label={text.name}
          value={name}
          onChange={setName}
          limit={LIMITS.userName}
          placeholder={suggestion}
          autoComplete="nickname"
        />
        {problem ? (
          <p className="problem" role="alert">
            {problem}
          </p>
        ) : (
          <p className="hint">{text.hint}</p>
        )}
        <button type="submit" className="button primary" disabled={busy}>
          {text.submit}
        </button>
      </form>
    </Modal>
  );
}
