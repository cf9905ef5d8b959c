import { type KeyboardEvent, type MouseEvent, useLayoutEffect, useRef, useState } from "react";
import { CardImage } from "../../cards/CardImage";
import { useText } from "../../i18n";
import { DOUBLE_TAP_MS } from "../../ui/doubleTap";
import { type Spot, spotStyle } from "../layout/geometry";
import { handSpots, LIFT } from "../layout/spots";
import type { Arrangement } from "./arrangement";
import { moveOnDrop, moveOnTap, movesWith } from "./choices";
import { useArrival } from "./motion";
import { type Drag, useDrag } from "./useDrag";
import type { Play } from "./usePlay";

interface HandProps {
  board: Arrangement;
  play: Play;
  isTurn: boolean;
  isNewDeal: boolean;
  lastSeen: Map<string, Spot>;
}

/** A playable card is raised. */
function homeOf(code: string, board: Arrangement, play: Play): Spot {
  const rest = board.spots.get(code) as Spot;
  return movesWith(play.legalMoves, code).length ? { ...rest, y: rest.y - LIFT * rest.width } : rest;
}

/** One tab stop. The arrow keys move along it. */
export function Hand({ board, play, isTurn, isNewDeal, lastSeen }: HandProps) {
  const text = useText();
  const ref = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState<string | null>(null);
  const { hand } = board;
  const firstPlayable = hand.find((code) => movesWith(play.legalMoves, code).length);
  const tabStop = focused && hand.includes(focused) ? focused : (firstPlayable ?? hand[0]);
  const focusOn = (code?: string) =>
    ref.current?.querySelector<HTMLElement>(`[data-card="${code}"]`)?.focus();

  // After a reload, the keys start here. No card is marked yet, since most players use none.
  useLayoutEffect(() => {
    if (document.hasFocus() && document.activeElement === document.body) ref.current?.focus();
  }, []);

  // The hand catches the focus that a played card drops. At the deal, it also takes it from the seats.
  const caughtAt = useRef(Number.NEGATIVE_INFINITY);
  useLayoutEffect(() => {
    const active = document.activeElement;
    const isLoose =
      active === document.body || active === ref.current || (!focused && active?.closest(".seat"));
    if (!(focused || isNewDeal) || !isLoose || !document.hasFocus()) return;
    caughtAt.current = performance.now();
    focusOn(tabStop);
  });

  /** A key pressed twice must not play the card that caught the focus in between. */
  function onClickCapture(event: MouseEvent) {
    if (event.detail === 0 && performance.now() - caughtAt.current < DOUBLE_TAP_MS) event.stopPropagation();
  }

  function onKeyDown({ key }: KeyboardEvent) {
    const index = hand.indexOf(tabStop ?? "");
    const next = { ArrowLeft: index - 1, ArrowRight: (index + 1) % hand.length, Home: 0, End: -1 }[key];
    if (next !== undefined) {
      caughtAt.current = Number.NEGATIVE_INFINITY;
      focusOn(hand.at(next));
    }
    if (key === "Escape") play.select(null);
  }

  return (
    <div
      ref={ref}
      className="hand"
      role="toolbar"
      tabIndex={-1}
      aria-label={text.table.yourHand}
      data-turn={isTurn}
      onKeyDown={onKeyDown}
      onClickCapture={onClickCapture}
    >
      {hand.map((code) => (
        <HandCard
          key={code}
          {...{ code, board, play, lastSeen }}
          isTabStop={code === tabStop}
          onFocus={() => setFocused(code)}
        />
      ))}
      {/* A card's own outline would be half hidden by its neighbour. */}
      {tabStop && <span className="placed focus-ring" style={spotStyle(homeOf(tabStop, board, play))} />}
    </div>
  );
}

interface CardProps extends Omit<HandProps, "isTurn" | "isNewDeal"> {
  code: string;
  isTabStop: boolean;
  onFocus: () => void;
}

function HandCard({ code, board, play, lastSeen, isTabStop, onFocus }: CardProps) {
  const text = useText();
  const moves = movesWith(play.legalMoves, code);
  const isPlayable = moves.length > 0;
  const isSelected = play.selected === code;
  const isSent = movesWith(play.sent, code).length > 0;
  const [droppedAt, setDroppedAt] = useState<Spot | null>(null);
  if (droppedAt && !isSent) setDroppedAt(null);

  const home = homeOf(code, board, play);
  const movedBy = ({ x, y }: { x: number; y: number }): Spot => ({
    ...home,
    x: home.x + x,
    y: home.y + y,
    angle: 0,
  });
  const ref = useArrival<HTMLButtonElement>(code, home);

  function moveOf({ offset, finger }: Drag) {
    const origin = ref.current?.offsetParent?.getBoundingClientRect() ?? { x: 0, y: 0 };
    return moveOnDrop(moves, movedBy(offset), { x: finger.x - origin.x, y: finger.y - origin.y }, board);
  }

  const { offset, handlers } = useDrag(ref, {
    canDrag: isPlayable,
    onTap() {
      const move = moveOnTap(moves);
      if (move) void play.send(move);
      else play.select(isPlayable && !isSelected ? code : null);
    },
    onDrag(drag) {
      play.select(code);
      play.aim(moveOf(drag));
    },
    onDrop(drag) {
      play.aim(undefined);
      const move = drag && moveOf(drag);
      if (!move) return play.select(null);
      const spot = movedBy(drag.offset);
      lastSeen.set(code, spot);
      setDroppedAt(spot);
      void play.send(move);
    },
  });

  return (
    <button
      ref={ref}
      type="button"
      className="placed"
      style={spotStyle(offset ? movedBy(offset) : (droppedAt ?? home))}
      tabIndex={isTabStop ? 0 : -1}
      aria-label={text.card(code)}
      aria-disabled={!isPlayable}
      aria-pressed={isPlayable && !moveOnTap(moves) ? isSelected : undefined}
      data-card={code}
      data-sent={isSent}
      data-dragged={offset !== null}
      onFocus={onFocus}
      {...handlers}
    >
      <CardImage code={code} silent />
    </button>
  );
}

/** What a spectator sees of the near player's hand. */
export function HiddenHand({ board: { zones }, count }: { board: Arrangement; count: number }) {
  return handSpots(zones.hand, count, zones.cardWidth * 0.8).map((spot, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: backs differ only by position
    <div key={index} className="placed" style={spotStyle(spot)}>
      <CardImage code={null} />
    </div>
  ));
}
