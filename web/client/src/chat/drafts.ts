// What the viewer has typed and the server has not taken. It outlives the panel and the table's screen.
import { create } from "zustand";
import { submit, useApi } from "../api/client";
import { randomKey } from "../api/random";
import { MessageSendDocument } from "../graphql/generated";
import { toast } from "../ui/Toasts";

export interface Line {
  tableId: string;
  text: string;
  /** The same on every attempt, so a line whose answer was lost is not written twice. */
  idempotencyKey: string;
}

interface Drafts {
  /** By table id. */
  typed: Record<string, string>;
  unsent: { line: Line; reason: string }[];
}

export const useDrafts = create<Drafts>(() => ({ typed: {}, unsent: [] }));

useApi.subscribe(({ token }, before) => {
  if (token !== before.token) useDrafts.setState(useDrafts.getInitialState());
});

export function setDraft(tableId: string, text: string): void {
  useDrafts.setState(({ typed }) => ({ typed: { ...typed, [tableId]: text } }));
}

export function discard(line: Line): void {
  useDrafts.setState(({ unsent }) => ({ unsent: unsent.filter((each) => each.line !== line) }));
}

export async function send(line: Line): Promise<void> {
  discard(line);
  const outcome = await submit(MessageSendDocument, line);
  if (outcome.ok) return;
  // Sending it again would not help, so it goes back to be corrected if the field is free.
  if (outcome.code === "INVALID_INPUT" && !useDrafts.getState().typed[line.tableId]) {
    setDraft(line.tableId, line.text);
    toast(outcome.message);
  } else useDrafts.setState(({ unsent }) => ({ unsent: [...unsent, { line, reason: outcome.message }] }));
}

export function sendDraft(tableId: string): void {
  const text = useDrafts.getState().typed[tableId];
  if (!text?.trim()) return;
  setDraft(tableId, "");
  void send({ tableId, text, idempotencyKey: randomKey() });
}
