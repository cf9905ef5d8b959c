import { ChevronLeft, Gift, LogOut, Maximize, MessageCircle, Minimize, Palette } from "lucide-react";
import { useEffect, useState, useSyncExternalStore } from "react";
import { useLocation } from "wouter";
import type { Table } from "../api/types";
import { HandOrderChoice } from "../cards/HandOrder";
import { useIsHidden } from "../frame/configuration";
import { useText } from "../i18n";
import { HowToPlayButton } from "../learning/HowToPlay";
import { leaveTable } from "../lobby/seats";
import { MusicButton } from "../music/MusicButton";
import { puzzlePath } from "../puzzles/start";
import { RatedMark } from "../ratings/rated";
import { StylePicker } from "../styles/StylePicker";
import { tournamentPath } from "../tournaments/path";
import { IconButton } from "../ui/IconButton";
import { Modal } from "../ui/Modal";
import { ShareLink } from "../ui/ShareLink";
import { liveGame } from "./seating";

interface Props {
  table: Table;
  compact: boolean;
  unread: number;
  isChatOpen: boolean;
  onChat: () => void;
  onGifts: () => void;
}

export function Toolbar({ table, compact, unread, isChatOpen, onChat, onGifts }: Props) {
  const text = useText();
  const [location, navigate] = useLocation();
  const [isStyleOpen, setStyleOpen] = useState(false);
  const game = liveGame(table);
  const isSeated = table.viewerSeat != null;
  const puzzle = table.practice?.puzzle;
  const hasGifts = !useIsHidden("gifts") && isSeated && !puzzle;
  const hasChat = !useIsHidden("chat") && !compact && table.viewerCanReadChat && !puzzle;
  const hasStyle = !useIsHidden("style");
  if (isStyleOpen && !hasStyle) setStyleOpen(false);

  async function leave() {
    if (!(await leaveTable(table.id))) return;
    if (table.tournamentId) navigate(tournamentPath(location, table.tournamentId));
    else if (!compact) navigate("/");
  }

  return (
    <header className="toolbar">
      {!compact && <IconButton icon={ChevronLeft} label={text.table.toLobby} onClick={() => navigate("/")} />}
      <div className="toolbar-title">
        <h1 className="clipped">{puzzle ? text.puzzles.title : table.name}</h1>
        <div className="toolbar-facts clipped">
          {puzzle ? (
            text.puzzles.difficulty(puzzle.difficulty)
          ) : game && !table.practice ? (
            <RatedMark reason={table.unratedReason} />
          ) : (
            <>
              {text.rules.variants[table.rules.variant]}
              <span> · {text.rules.cards(table.rules.deckSize)}</span>
            </>
          )}
          {!isSeated && ` · ${text.table.watching}`}
        </div>
      </div>
      <HowToPlayButton />
      {puzzle && !compact && <ShareLink route={puzzlePath(puzzle.id)} label={text.puzzles.share} asIcon />}
      {hasGifts && <IconButton icon={Gift} label={text.gifts.title} onClick={onGifts} />}
      {!compact && <MusicButton />}
      {hasChat && (
        <IconButton
          icon={MessageCircle}
          label={unread ? `${text.chat.title}, ${text.chat.unread(unread)}` : text.chat.title}
          id="chat-button"
          aria-expanded={isChatOpen}
          data-on={isChatOpen}
          onClick={onChat}
        >
          {unread > 0 && <span className="unread">{unread > 99 ? "99+" : unread}</span>}
        </IconButton>
      )}
      {hasStyle && <IconButton icon={Palette} label={text.style.title} onClick={() => setStyleOpen(true)} />}
      {document.fullscreenEnabled && <FullScreenButton />}
      {isSeated && <IconButton icon={LogOut} label={text.table.leave} onClick={leave} />}
      {isStyleOpen && (
        <Modal title={text.style.title} wide onClose={() => setStyleOpen(false)}>
          <div className="form">
            <HandOrderChoice />
            <StylePicker />
          </div>
        </Modal>
      )}
    </header>
  );
}

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener("fullscreenchange", listener);
  return () => document.removeEventListener("fullscreenchange", listener);
}

function FullScreenButton() {
  const text = useText();
  const isFull = useSyncExternalStore(onFullScreenChange, () => document.fullscreenElement !== null);
  // No other screen has a button to leave it.
  useEffect(
    () => () => {
      if (document.fullscreenElement) void document.exitFullscreen();
    },
    [],
  );
  return (
    <IconButton
      icon={isFull ? Minimize : Maximize}
      label={text.table.fullScreen}
      aria-pressed={isFull}
      onClick={() => (isFull ? document.exitFullscreen() : document.documentElement.requestFullscreen())}
    />
  );
}
