import { useEffect, useEffectEvent, useState } from "react";
import { Link } from "wouter";
import { useViewer } from "../account/viewer";
import { errorCode, errorMessage } from "../api/client";
import { eventsOf } from "../api/events";
import { ChatPanel } from "../chat/ChatPanel";
import { useUnread } from "../chat/useUnread";
import { useDealWitness } from "../fairness/useDealWitness";
import { GiftDialog } from "../gifts/GiftDialog";
import { useText } from "../i18n";
import { useStyle } from "../style/StyleProvider";
import { Loading, Notice } from "../ui/Notice";
import { toast } from "../ui/Toasts";
import { Announcer } from "./Announcer";
import { Board } from "./board/Board";
import type { Feed, Scene } from "./feed";
import { ResultsPanel } from "./ResultsPanel";
import { isViewersTurn, liveGame } from "./seating";
import { Toolbar } from "./Toolbar";
import { useTableFeed } from "./useTableFeed";
import { useTurnSignal } from "./useTurnSignal";
import { WaitingPanel } from "./WaitingPanel";
import "./table.css";

interface Props {
  tableId: string;
  /** For a frame on a host site: the game alone, with no way out of it. */
  compact?: boolean;
}

export function TablePage({ tableId, compact = false }: Props) {
  const text = useText();
  const { feed, error } = useTableFeed(tableId);
  const { faces } = useStyle();
  useEffect(() => {
    // Fetched ahead, so that no card is played blank.
    for (const src of faces.values()) Object.assign(new Image(), { fetchPriority: "low", src });
  }, [faces]);

  const isClosed = feed.scene?.table.status === "CLOSED";
  if (feed.scene && !isClosed && !error)
    return <OpenTable feed={feed} scene={feed.scene} compact={compact} />;

  const failure = error && (errorCode(error) === "NOT_FOUND" ? text.table.notFound : errorMessage(error));
  const problem = isClosed ? text.table.closed : failure;
  return (
    <main className="screen">
      <title>{text.brand}</title>
      {problem ? (
        <Notice title={problem}>
          {!compact && (
            <Link href="/" className="button primary">
              {text.table.toLobby}
            </Link>
          )}
        </Notice>
      ) : (
        <Loading />
      )}
    </main>
  );
}

function useLostSeatNotice({ events }: Scene): void {
  const text = useText();
  const viewer = useViewer();
  const explain = useEffectEvent(() => {
    const left = eventsOf(events, "SeatLeft").find(({ user }) => user.id === viewer?.user.id);
    if (left?.reason === "IDLE" || left?.reason === "REMOVED") toast(text.table.lostSeat[left.reason]);
  });
  useEffect(() => {
    if (events.length) explain();
  }, [events]);
}

function OpenTable({ feed, scene, compact }: { feed: Feed; scene: Scene; compact: boolean }) {
  const text = useText();
  const { table } = scene;
  const [isChatOpen, setChatOpen] = useState(false);
  const [giftFor, setGiftFor] = useState<{ userId?: string } | null>(null);
  const [dismissedGameId, setDismissedGameId] = useState<string>();
  const unread = useUnread(table, feed.messages, isChatOpen);
  const isTurn = isViewersTurn(liveGame(table));
  useTurnSignal(isTurn);
  useDealWitness(table);
  useLostSeatNotice(scene);

  const results = feed.results?.gameId === dismissedGameId ? null : feed.results;
  return (
    <div className="table-screen" data-compact={compact}>
      <title>{`${isTurn ? `● ${text.table.yourTurn}` : table.name} · ${text.brand}`}</title>
      <Toolbar
        table={table}
        compact={compact}
        unread={unread}
        isChatOpen={isChatOpen}
        onChat={() => setChatOpen(!isChatOpen)}
        onGifts={() => setGiftFor({})}
      />
      <main className="table-main">
        <Board feed={feed} scene={scene} onAvatar={(userId) => setGiftFor({ userId })}>
          {results ? (
            <ResultsPanel
              table={table}
              results={results}
              compact={compact}
              onDismiss={() => setDismissedGameId(results.gameId)}
            />
          ) : (
            table.status !== "PLAYING" && <WaitingPanel table={table} compact={compact} />
          )}
        </Board>
        {isChatOpen && (
          <ChatPanel table={feed.latest ?? table} live={feed.messages} onClose={() => setChatOpen(false)} />
        )}
        <Announcer scene={scene} />
      </main>
      {giftFor && (
        <GiftDialog table={table} firstRecipientId={giftFor.userId} onClose={() => setGiftFor(null)} />
      )}
    </div>
  );
}
