import { create } from "zustand";
import { useText } from "../i18n";
import { Modal } from "./Modal";

export interface Question {
  title: string;
  body: string;
  action: string;
}

const usePending = create<{ pending: (Question & { answer: (yes: boolean) => void }) | null }>(() => ({
  pending: null,
}));

export async function confirm(question: Question): Promise<boolean> {
  const yes = await new Promise<boolean>((answer) =>
    usePending.setState({ pending: { ...question, answer } }),
  );
  usePending.setState({ pending: null });
  return yes;
}

export function Confirm() {
  const text = useText();
  const pending = usePending((state) => state.pending);
  if (!pending) return null;
  return (
    <Modal title={pending.title} onClose={() => pending.answer(false)}>
      <div className="form">
        <p>{pending.body}</p>
        <div className="actions">
          <button type="button" className="button" onClick={() => pending.answer(false)}>
            {text.cancel}
          </button>
          <button type="button" className="button danger" onClick={() => pending.answer(true)}>
            {pending.action}
          </button>
        </div>
      </div>
    </Modal>
  );
}
