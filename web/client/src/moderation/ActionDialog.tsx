import { type SubmitEvent, useEffect, useState } from "react";
import { create } from "zustand";
import type { Outcome } from "../api/client";
import { LIMITS } from "../api/limits";
import { asTyped } from "../api/names";
import { useText } from "../i18n";
import { Choice, optionsOf } from "../ui/Choice";
import { Field } from "../ui/Field";
import { Modal } from "../ui/Modal";
import { toast } from "../ui/Toasts";
import { useBusy } from "../ui/useBusy";
import { refresh } from "./reading";
import { useModerationText } from "./text";

const HOURS = { hour: 1, day: 24, week: 7 * 24, month: 30 * 24, open: null };

interface Action {
  title: string;
  effect?: string;
  /** The label of the button that does it. */
  label: string;
  /** What is said once it is done. */
  done: string;
  isFinal?: boolean;
  hasLength?: boolean;
  /** Asks for a name in place of this one, and for no reason. */
  name?: string;
  /** `typed` is the reason or the name. */
  send: (typed: string, until: string | null) => Promise<Outcome<unknown>>;
}

// Kept apart from its button, whose card may leave the list at a refresh.
const usePending = create<{ action: Action | null }>(() => ({ action: null }));
const close = () => usePending.setState({ action: null });

/** A button that asks before it acts. */
export function ActionButton({ opener, look = "", ...action }: Action & { opener?: string; look?: string }) {
  return (
    <button type="button" className={`button ${look}`} onClick={() => usePending.setState({ action })}>
      {opener ?? action.label}
    </button>
  );
}

export function RenameButton({ name, send }: Required<Pick<Action, "name" | "send">>) {
  const text = useModerationText();
  return (
    <ActionButton
      label={text.rename}
      title={text.renameTitle(name)}
      done={text.renamed}
      name={name}
      send={send}
    />
  );
}

export function ActionDialog() {
  const action = usePending((state) => state.action);
  useEffect(() => close, []);
  if (!action) return null;
  return (
    <Modal title={action.title} onClose={close} wide={action.hasLength}>
      <ActionForm action={action} />
    </Modal>
  );
}

function ActionForm({ action }: { action: Action }) {
  const text = useModerationText();
  const { cancel } = useText();
  const isRename = action.name !== undefined;
  const [typed, setTyped] = useState(asTyped(action.name ?? ""));
  const [length, setLength] = useState<keyof typeof HOURS>("day");
  const [problem, setProblem] = useState<string>();

  const [busy, run] = useBusy(async () => {
    const hours = HOURS[length];
    const until = hours === null ? null : new Date(Date.now() + hours * 3_600_000).toISOString();
    const outcome = await action.send(typed.trim(), until);
    refresh();
    const isOpen = usePending.getState().action === action;
    if (isOpen && !outcome.ok) return setProblem(outcome.message);
    if (isOpen) close();
    toast(outcome.ok ? action.done : outcome.message);
  });

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    void run();
  }

  return (
    <form className="form" onSubmit={onSubmit}>
      {action.effect && (
        <p>
          {action.effect} {action.isFinal && <strong>{text.final}</strong>}
        </p>
      )}
      {action.hasLength && (
        <Choice
          label={text.users.length}
          value={length}
          options={optionsOf(text.users.lengths)}
          onChange={setLength}
        />
      )}
      <Field
        label={isRename ? text.newName : text.reason}
        limit={isRename ? LIMITS.tableName : LIMITS.reportReason}
        required={isRename}
        value={typed}
        onChange={setTyped}
      />
      {problem && (
        <p className="problem" role="alert">
          {problem}
        </p>
      )}
      <div className="actions">
        <button type="button" className="button" onClick={close}>
          {cancel}
        </button>
        <button type="submit" className={`button ${isRename ? "primary" : "danger"}`} disabled={busy}>
          {action.label}
        </button>
      </div>
    </form>
  );
}
