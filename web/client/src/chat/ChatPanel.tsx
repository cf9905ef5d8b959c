import { SendHorizontal, X } from "lucide-react";
import { type SubmitEvent, useEffect, useRef, useState } from "react";
import { useViewer } from "../account/viewer";
import { mutate } from "../api/client";
import { randomKey } from "../api/random";
import type { Message, Table } from "../api/types";
import { MessageSendDocument } from "../graphql/generated";
import { useLanguage, useText } from "../i18n";
import { Avatar } from "../ui/Avatar";
import { IconButton } from "../ui/IconButton";
import { useBusy } from "../ui/useBusy";
import { useMessages } from "./useMessages";
import "./chat.css";

interface Props {
  table: Table;
  live: Message[];
  onClose: () => void;
}

/** Lies over the table without blocking it, so the game can go on. */
export function ChatPanel({ table, live, onClose }: Props) {
  const text = useText();
  const language = useLanguage();
  const viewerId = useViewer()?.user.id;
  const { messages, isLoaded, loadEarlier } = useMessages(table, live);

  function close() {
    document.getElementById("chat-button")?.focus();
    onClose();
  }

  return (
    <section
      className="chat"
      aria-label={text.chat.title}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div className="sheet-head">
        <h2>{text.chat.title}</h2>
        <IconButton icon={X} label={text.close} onClick={close} />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <div className="chat-scroll" tabIndex={0}>
        <ol className="messages">
          {messages.map(({ number, author, text: body, sentAt }) => (
            <li key={number} data-own={author.id === viewerId}>
              <Avatar user={author} />
              <div className="bubble">
                <span className="byline">
                  <bdi className="clipped">{author.name}</bdi>
                  <time dateTime={sentAt}>
                    {new Date(sentAt).toLocaleTimeString(language, { timeStyle: "short" })}
                  </time>
                </span>
                <p dir="auto">{body}</p>
              </div>
            </li>
          ))}
        </ol>
        {isLoaded && messages.length === 0 && <p className="hint">{text.chat.empty}</p>}
        {loadEarlier && <EarlierButton load={loadEarlier} />}
      </div>
      {table.viewerCanChat ? <Composer tableId={table.id} /> : <p className="hint">{text.chat.seatedOnly}</p>}
    </section>
  );
}

function EarlierButton({ load }: { load: () => Promise<void> }) {
  const text = useText();
  const [busy, run] = useBusy(load);
  return (
    <button type="button" className="button small" disabled={busy} onClick={run}>
      {text.chat.earlier}
    </button>
  );
}

function Composer({ tableId }: { tableId: string }) {
  const text = useText();
  const input = useRef<HTMLInputElement>(null);
  const [draft, setDraft] = useState("");
  useEffect(() => {
    // On a phone this would cover the table with a keyboard.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, []);

  async function send(event: SubmitEvent) {
    event.preventDefault();
    if (!draft.trim()) return;
    setDraft("");
    const sent = await mutate(MessageSendDocument, { tableId, text: draft, idempotencyKey: randomKey() });
    if (!sent) setDraft((typedSince) => draft + typedSince);
  }

  return (
    <form className="composer" onSubmit={send}>
      <input
        ref={input}
        className="input"
        aria-label={text.chat.message}
        placeholder={text.chat.message}
        value={draft}
        onChange={(event) => setDraft(event.target.value)}
      />
      <IconButton icon={SendHorizontal} type="submit" label={text.chat.send} data-on />
    </form>
  );
}
