import { type CSSProperties, type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import { eventsOf } from "../../api/events";
import { useSocket } from "../../api/socket";
import type { Game } from "../../api/types";
import { useHandOrder } from "../../cards/HandOrder";
import { useText } from "../../i18n";
import type { Feed, Scene } from "../feed";
import { boxStyle, type Size, type Spot } from "../layout/geometry";
import { describeTurn } from "../narration";
import { useNews } from "../news";
import { ReturnButton } from "../ReturnButton";
import { isViewersTurn, liveGame, ownSeat } from "../seating";
import { type Arrangement, arrange } from "./arrangement";
import { Bout } from "./Bout";
import { Flights } from "./Flights";
import { Hand, HiddenHand } from "./Hand";
import { departureOf } from "./journeys";
import { DepartureContext } from "./motion";
import { Piles } from "./Piles";
import { RoundButton } from "./RoundButton";
import { Seat } from "./Seat";
import type { Clock } from "./TimeRing";
import { type Play, usePlay } from "./usePlay";
import { useSize } from "./useSize";

interface Props {
  feed: Feed;
  scene: Scene;
  onAvatar: (userId: string) => void;
  /** A panel for the middle of the table. */
  children: ReactNode;
}

export function Board(props: Props) {
  const [measure, size] = useSize();
  return (
    <div ref={measure} className="board" data-version={props.scene.table.version}>
      {size && <MeasuredBoard {...props} size={size} />}
    </div>
  );
}

function MeasuredBoard({ feed, scene, size, onAvatar, children }: Props & { size: Size }) {
  const text = useText();
  const { table } = scene;
  const game = liveGame(table);
  const order = useHandOrder();
  const board = useMemo(() => arrange(table, size, order), [table, size, order]);
  const { zones } = board;
  const news = useNews(scene.log);
  const play = usePlay(table);

  // Children's effects run first, so they still find the previous scene's spots here.
  const [lastSeen] = useState(() => new Map<string, Spot>());
  useLayoutEffect(() => {
    lastSeen.clear();
    for (const [code, spot] of board.spots) lastSeen.set(code, spot);
  }, [board, lastSeen]);

  const clock =
    game?.deadline && game.clockSeconds
      ? { endsAt: Date.parse(game.deadline) - feed.clockOffset, seconds: game.clockSeconds }
      : null;
  const sizes = { "--avatar": `${zones.avatar}px`, "--scale": zones.scale } as CSSProperties;
  return (
    <div className="stage" style={sizes} data-wide={zones.isWide}>
      <div className="felt" style={{ ...boxStyle(zones.felt), borderRadius: zones.feltRadius }} />
      <ul aria-label={text.table.players}>
        {board.seats.map(({ chair, box }, index) => (
          <Seat
            key={`${chair.number} ${chair.user?.id}`}
            {...{ table, chair, box, clock, news, onAvatar }}
            isNear={index === 0}
          />
        ))}
      </ul>
      <DepartureContext value={(code) => departureOf(code, scene, board, lastSeen)}>
        {game && <GameOnBoard key={game.id} {...{ scene, game, board, play, clock, lastSeen }} />}
      </DepartureContext>
      <Flights scene={scene} board={board} lastSeen={lastSeen} />
      <div className="board-centre" style={{ top: zones.pairs.y }}>
        {children}
      </div>
    </div>
  );
}

interface GameProps {
  scene: Scene;
  game: Game;
  board: Arrangement;
  play: Play;
  clock: Clock | null;
  lastSeen: Map<string, Spot>;
}

function GameOnBoard({ scene, game, board, play, clock, lastSeen }: GameProps) {
  const text = useText();
  const isCutOff = useSocket(({ status }) => status !== "online" && status !== "connecting");
  const isNewDeal = eventsOf(scene.events, "GameStarted").length > 0;
  const { zones } = board;
  const isTurn = isViewersTurn(game);
  const isSeated = scene.table.viewerSeat != null;
  const isAway = ownSeat(scene.table)?.isAway;
  const canReturn = isAway && scene.table.viewerCanReturn;
  const news = isAway && !canReturn ? text.presence.moveToReturn : describeTurn(text, game);
  const status = play.selected ? text.table.chooseTarget : news;
  return (
    <div className="game" data-busy={play.sent.length > 0 || scene.isPause} data-cut-off={isCutOff}>
      <Piles game={game} zones={zones} wasDealt={!scene.table.practice} />
      <p className="status" style={boxStyle(zones.status)} role="status" data-turn={isTurn}>
        {!scene.isPause && <span>{status}</span>}
      </p>
      {canReturn && (
        <div className="away" style={boxStyle(zones.status)}>
          <ReturnButton tableId={scene.table.id} />
        </div>
      )}
      <Bout pairs={game.pairs} board={board} play={play} />
      {isSeated ? (
        <>
          <Hand {...{ board, play, isTurn, isNewDeal, lastSeen }} />
          <RoundButton
            offer={game.viewer?.button}
            clock={isTurn ? clock : null}
            box={zones.roundButton}
            play={play}
          />
        </>
      ) : (
        <HiddenHand board={board} count={board.seats[0]?.chair.player?.cardCount ?? 0} />
      )}
    </div>
  );
}
