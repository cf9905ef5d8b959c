import { useState } from "react";
import { create } from "zustand";
import { submit } from "../api/client";
import type { Message } from "../api/types";
import { SiteMessagesRemoveDocument } from "../graphql/generated";
import { ActionButton } from "./ActionDialog";
import { UserLink } from "./people";
import { useModerationText, useTimeFormat } from "./text";

/** The messages removed from this page. A report keeps its copy, and does not say whether the message is gone. */
export const useRemoved = create<string[]>(() => []);

export function RemoveButton({ ids, opener }: { ids: string[]; opener: string }) {
  const text = useModerationText().messages;

  async function remove(reason: string) {
    const outcome = await submit(SiteMessagesRemoveDocument, { ids, reason });
    if (outcome.ok) useRemoved.setState((removed) => [...removed, ...ids], true);
    return outcome;
  }

  return (
    <ActionButton
      opener={opener}
      label={text.remove}
      title={text.removeTitle(ids.length)}
      effect={text.removeEffect}
      done={text.removed}
      isFinal
      send={remove}
    />
  );
}

/** Messages to tick and remove. */
export function Messages({ messages, canRemove = true }: { messages: Message[]; canRemove?: boolean }) {
  const text = useModerationText().messages;
  const time = useTimeFormat();
  const [ticked, setTicked] = useState<string[]>([]);
  if (!messages.length) return <p className="hint">{text.none}</p>;

  const all = messages.map(({ id }) => id);
  const selected = all.filter((id) => ticked.includes(id));
  const tick = (id: string, isOn: boolean) =>
    setTicked(isOn ? [...ticked, id] : ticked.filter((it) => it !== id));
  return (
    <>
      {canRemove && (
        <label className="mod-tick">
          <input
            type="checkbox"
            checked={selected.length === all.length}
            onChange={({ target }) => setTicked(target.checked ? all : [])}
          />
          {text.selectAll}
        </label>
      )}
      <ul className="mod-messages">
        {messages.map(({ id, author, sentAt, text: words }) => (
          <li key={id}>
            <label className="mod-tick">
              <input
                type="checkbox"
                disabled={!canRemove}
                checked={selected.includes(id)}
                onChange={({ target }) => tick(id, target.checked)}
              />
              <span dir="auto">{words}</span>
            </label>
            <p className="hint">
              <UserLink user={author} /> · {time(sentAt)}
            </p>
          </li>
        ))}
      </ul>
      {selected.length > 0 && (
        <div className="actions mod-selection">
          <RemoveButton ids={selected} opener={text.removeSelected(selected.length)} />
        </div>
      )}
    </>
  );
}
