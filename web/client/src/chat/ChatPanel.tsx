import { Flag, RotateCw, SendHorizontal, Trash2, X } from "lucide-react";
import { type SubmitEvent, useEffect, useRef } from "react";
import { useIsBlocked, useViewer } from "../account/viewer";
import { labelsFor } from "../api/names";
import type { Message, Table } from "../api/types";
import { useLanguage, useText } from "../i18n";
import { PlayerButton } from "../records/PlayerCard";
import { report } from "../reports/ReportDialog";
import type { LiveChat } from "../table/feed";
import { IconButton } from "../ui/IconButton";
import { useBusy } from "../ui/useBusy";
import { discard, send, sendDraft, setDraft, useDrafts } from "./drafts";
import { useMessages } from "./useMessages";

interface Props {
  table: Table;
  live: LiveChat;
  onClose: () => void;
}

/** Lies over the table without blocking it, so the game can go on. */
export function ChatPanel({ table, live, onClose }: Props) {
  const text = useText();
  const isBlocked = useIsBlocked();
  const { messages: all, isLoaded, loadEarlier } = useMessages(table, live);
  const messages = all.filter(({ author }) => !isBlocked(author.id));
  // Someone who has left may share a name with someone who is seated.
  const labels = labelsFor(
    messages.map(({ author }) => author),
    new Map(table.seats.map(({ user, label }) => [user.id, label])),
  );
  const scroller = useRef<HTMLDivElement>(null);
  const showNewest = () => scroller.current?.scrollTo({ top: 0 });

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
      <div ref={scroller} className="chat-scroll" tabIndex={0}>
        <Unsent tableId={table.id} />
        <ol className="messages">
          {messages.map((message) => (
            <Line key={message.id} message={message} label={labels.get(message.author.id)} />
          ))}
        </ol>
        {isLoaded && messages.length === 0 && <p className="hint">{text.chat.empty}</p>}
        {loadEarlier && <EarlierButton load={loadEarlier} />}
      </div>
      {table.viewerCanChat ? (
        <Composer tableId={table.id} onSend={showNewest} />
      ) : (
        <p className="hint">{text.chat.seatedOnly}</p>
      )}
    </section>
  );
}

function Line({ message, label }: { message: Message; label: string | undefined }) {
  const text = useText();
  const language = useLanguage();
  const { sentAt } = message;
  const name = label ?? message.author.name;
  const author = { ...message.author, name };
  const isOwn = author.id === useViewer()?.user.id;
  return (
    <li data-own={isOwn}>
      <PlayerButton user={author} />
      <div className="bubble">
        <span className="byline">
          <bdi className="clipped">{name}</bdi>
          <time dateTime={sentAt}>
            {new Date(sentAt).toLocaleTimeString(language, { timeStyle: "short" })}
          </time>
        </span>
        <p dir="auto">{message.text}</p>
      </div>
      {!isOwn && (
        <IconButton
          icon={Flag}
          label={text.reports.message(name)}
          data-quiet
          onClick={() => report(author, message)}
        />
      )}
    </li>
  );
}

/** Each refused line stays by itself, with the reason, until it is sent again or given up. */
function Unsent({ tableId }: { tableId: string }) {
  const text = useText().chat;
  const unsent = useDrafts((state) => state.unsent).filter(({ line }) => line.tableId === tableId);
  return (
    <ul className="messages unsent" aria-live="polite">
      {unsent.map(({ line, reason }) => (
        <li key={line.idempotencyKey} data-own>
          <div className="bubble">
            <p dir="auto">{line.text}</p>
            <small className="problem">
              {text.unsent} {reason}
            </small>
          </div>
          <IconButton icon={RotateCw} label={text.sendAgain} onClick={() => send(line)} />
          <IconButton icon={Trash2} label={text.discard} onClick={() => discard(line)} />
        </li>
      ))}
    </ul>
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

function Composer({ tableId, onSend }: { tableId: string; onSend: () => void }) {
  const text = useText();
  const input = useRef<HTMLInputElement>(null);
  const draft = useDrafts((state) => state.typed[tableId] ?? "");
  useEffect(() => {
    // On a phone this would cover the table with a keyboard.
    if (matchMedia("(pointer: fine)").matches) input.current?.focus();
  }, []);

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    sendDraft(tableId);
    onSend();
  }

  return (
    <form className="composer" onSubmit={onSubmit}>
      <input
        ref={input}
        className="input"
        aria-label={text.chat.message}
        placeholder={text.chat.message}
        value={draft}
        onChange={(event) => setDraft(tableId, event.target.value)}
      />
      <IconButton icon={SendHorizontal} type="submit" label={text.chat.send} data-on />
    </form>
  );
}
