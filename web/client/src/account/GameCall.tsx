import { useEffect, useState } from "react";
import { Link, useLocation } from "wouter";
import { useText } from "../i18n";
import { tablePath } from "../lobby/useGoToTable";
import { useTurnSignal } from "../table/useTurnSignal";
import { useViewer } from "./viewer";

/** The viewer's game, if it is going on somewhere other than on this screen. */
function useGameElsewhere() {
  const text = useText();
  const viewer = useViewer();
  const [location] = useLocation();
  const table = viewer?.table;
  const path = tablePath(location, table?.id);
  // A puzzle can wait, and the lobby leads back to it.
  if (table?.status !== "PLAYING" || table.practice?.puzzle || location === path) return null;
  const news = viewer?.isAwaited ? text.table.yourTurn : text.lobby.gameGoesOn;
  return { path, news, name: table.name, isAwaited: viewer?.isAwaited, isPractice: Boolean(table.practice) };
}

/** Calls the viewer back to their game. It does not take them there, which would put cards under their finger. */
export function GameCall() {
  const text = useText();
  const game = useGameElsewhere();
  return (
    game && (
      <aside className="game-call" role="alert" data-awaited={game.isAwaited}>
        <p>
          <strong>{game.news}</strong>
          <span className="clipped">{game.name}</span>
        </p>
        <Link href={game.path} className="button primary small">
          {text.lobby.returnToTable}
        </Link>
      </aside>
    )
  );
}

/** The same call for someone who is looking at another tab: a chime, and a mark in the title. */
export function GameSignal() {
  const text = useText();
  const elsewhere = useGameElsewhere();
  // Nobody is kept waiting at a practice table.
  const game = elsewhere?.isPractice ? null : elsewhere;
  const isAwaited = Boolean(game?.isAwaited);
  const [isNewDeal, setNewDeal] = useState(false);
  const status = useViewer()?.table?.status;
  const [knownStatus, setKnownStatus] = useState(status);
  if (status !== knownStatus) {
    setKnownStatus(status);
    setNewDeal(game !== null && knownStatus !== undefined && !isAwaited);
  }
  useTurnSignal(isAwaited);
  useTurnSignal(isNewDeal);
  useTitleOverScreens(game && `● ${game.news} · ${text.brand}`);
  return null;
}

/** The first `<title>` counts, and React puts each screen's in front of the others. */
function useTitleOverScreens(text: string | null): void {
  useEffect(() => {
    if (!text) return;
    const title = Object.assign(document.createElement("title"), { text });
    const putFirst = () => document.querySelector("title") === title || document.head.prepend(title);
    const observer = new MutationObserver(putFirst);
    observer.observe(document.head, { childList: true });
    putFirst();
    return () => {
      observer.disconnect();
      title.remove();
    };
  }, [text]);
}
