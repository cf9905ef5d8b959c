import { type KeyboardEvent, useEffect, useState } from "react";
import { Redirect } from "wouter";
import { useViewer } from "../account/viewer";
import { errorCode } from "../api/client";
import type { Table } from "../api/types";
import { ChatPanel } from "../chat/ChatPanel";
import { useUnread } from "../chat/useUnread";
import { useDealWitness } from "../fairness/useDealWitness";
import { useIsHidden } from "../frame/configuration";
import { StateReport } from "../frame/StateReport";
import { GiftDialog } from "../gifts/GiftDialog";
import { useText } from "../i18n";
import { HintLine } from "../learning/HintLine";
import { OpenHands } from "../practice/OpenHands";
import { PuzzleBar } from "../puzzles/PuzzleBar";
import { PuzzleEnd } from "../puzzles/PuzzleEnd";
import { useIsSolutionShown } from "../puzzles/solution";
import { puzzlePath } from "../puzzles/start";
import { useStyle } from "../styles/StyleProvider";
import { Loading } from "../ui/Notice";
import { Announcer } from "./Announcer";
import { Board } from "./board/Board";
import type { Feed, Scene } from "./feed";
import { TournamentLine } from "./hostless";
import { LostSeat, NoTable } from "./NoTable";
import { ResultsLine, ResultsPanel } from "./Results";
import { RulesLine } from "./RulesLine";
import { isViewersTurn, liveGame, ownSeat } from "./seating";
import { Toolbar } from "./Toolbar";
import { useTableFeed } from "./useTableFeed";
import { useTurnSignal } from "./useTurnSignal";
import { WaitingPanel } from "./WaitingPanel";

interface Props {
  tableId: string;
  /** For a frame on a host site: the game alone, with no way out of it. */
  compact?: boolean;
  /** On a puzzle's page, which moves on by itself when a try's table closes. */
  inPuzzle?: boolean;
}

export function TablePage({ tableId, compact = false, inPuzzle = false }: Props) {
  const text = useText();
  const { feed, error, hasEnded } = useTableFeed(tableId);
  const { faces } = useStyle();
  useEffect(() => {
    // Fetched ahead, so that no card is played blank.
    for (const src of faces.values()) Object.assign(new Image(), { fetchPriority: "low", src });
  }, [faces]);

  const puzzle = feed.latest?.practice?.puzzle;
  if (puzzle && !inPuzzle && !compact) return <Redirect to={puzzlePath(puzzle.id)} replace />;

  // The last scenes of a table that closes are still played.
  const isOver = feed.latest?.status === "CLOSED" ? feed.scene?.table.status === "CLOSED" : hasEnded;
  if (feed.scene && !isOver && !error) return <OpenTable feed={feed} scene={feed.scene} compact={compact} />;
  return (
    <main className="screen">
      <title>{text.brand}</title>
      <StateReport
        tableId={tableId}
        table={isOver && feed.latest?.status === "CLOSED" ? feed.latest : null}
      />
      {(inPuzzle ? error && errorCode(error) !== "NOT_FOUND" : isOver || error) ? (
        <NoTable {...{ feed, error, compact }} />
      ) : (
        <Loading />
      )}
    </main>
  );
}

/** The results are on show for those who played or watched that game, until the viewer says otherwise. */
function useShownResults({ results }: Feed, table: Table) {
  const signedIn = useViewer();
  const viewerId = (ownSeat(table) ?? signedIn)?.user.id;
  const [choices, setChoices] = useState<Record<string, boolean>>({});
  const [ratedGameId, setRatedGameId] = useState<string | null>(null);
  const game = liveGame(table);
  const ratedNow = game?.viewer && !table.unratedReason ? game.id : null;
  if (game && ratedNow !== ratedGameId) setRatedGameId(ratedNow);
  if (!results) return { shown: null, show: () => {} };
  const hasPlayed = results.players.some((player) => player.user.id === viewerId);
  // With no host there is no next game, and so nothing else to show.
  const isDue = !table.hasHost || hasPlayed || (results.wasWatched && table.viewerSeat == null);
  const isShown = choices[results.gameId] ?? isDue;
  const choose = (choice: boolean) => () => setChoices({ [results.gameId]: choice });
  const wasRated = results.gameId === ratedGameId;
  return {
    shown: isShown ? { results, viewerId, wasRated, onDismiss: choose(false) } : null,
    show: choose(true),
  };
}

/** A held Enter would press each button that the focus goes on to. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  if (event.repeat && event.key === "Enter") event.preventDefault();
}

function OpenTable({ feed, scene, compact }: { feed: Feed; scene: Scene; compact: boolean }) {
  const text = useText();
  const { table } = scene;
  const { clockOffset } = feed;
  const [wantsChat, setChatOpen] = useState(false);
  const isChatOpen = wantsChat && table.viewerCanReadChat;
  const [giftFor, setGiftFor] = useState<{ userId?: string } | null>(null);
  const [isChatHidden, areGiftsHidden] = [useIsHidden("chat"), useIsHidden("gifts")];
  if (wantsChat && isChatHidden) setChatOpen(false);
  if (giftFor && areGiftsHidden) setGiftFor(null);
  const announced = scene.log.filter(
    ({ event: { __typename: name } }) =>
      !(name === "MessageSent" && isChatHidden) && !(name === "GiftSent" && areGiftsHidden),
  );
  const unread = useUnread(table, feed.chat, isChatOpen);
  const game = liveGame(table);
  const puzzle = table.practice?.puzzle;
  const isTurn = !useIsSolutionShown(table) && isViewersTurn(game);
  useTurnSignal(isTurn);
  useDealWitness(table);

  const { shown, show } = useShownResults(feed, table);
  const isPlaying = table.status === "PLAYING";
  return (
    <div className="table-screen" data-compact={compact} onKeyDownCapture={ignoreHeldEnter}>
      <title>{`${isTurn ? `● ${text.table.yourTurn}` : puzzle ? text.puzzles.title : table.name} · ${text.brand}`}</title>
      <StateReport tableId={table.id} table={feed.latest} unreadCount={unread} />
      <Toolbar
        table={table}
        compact={compact}
        unread={unread}
        isChatOpen={isChatOpen}
        onChat={() => setChatOpen(!isChatOpen)}
        onGifts={() => setGiftFor({})}
      />
      {table.tournamentId && <TournamentLine table={table} tournamentId={table.tournamentId} />}
      <LostSeat feed={feed} />
      {isPlaying && <RulesLine rules={table.rules} />}
      {isPlaying && shown && <ResultsLine {...shown} compact={compact} />}
      {game && puzzle && <PuzzleBar {...{ table, game, puzzle }} />}
      {game && !puzzle && <HintLine table={table} game={game} />}
      {game && !puzzle && <OpenHands table={table} game={game} />}
      <main className="table-main">
        <Board feed={feed} scene={scene} onAvatar={(userId) => setGiftFor({ userId })}>
          {!isPlaying && puzzle && <PuzzleEnd {...{ table, puzzle, compact }} />}
          {!isPlaying && !puzzle && shown && <ResultsPanel {...shown} {...{ table, clockOffset, compact }} />}
          {!isPlaying && !puzzle && !shown && (
            <WaitingPanel {...{ table, clockOffset, compact }} onShowResults={show} />
          )}
        </Board>
        {isChatOpen && (
          <ChatPanel table={feed.latest ?? table} live={feed.chat} onClose={() => setChatOpen(false)} />
        )}
        <Announcer scene={{ ...scene, log: announced }} />
      </main>
      {giftFor && table.viewerSeat != null && (
        <GiftDialog table={table} firstRecipientId={giftFor.userId} onClose={() => setGiftFor(null)} />
      )}
    </div>
  );
}
