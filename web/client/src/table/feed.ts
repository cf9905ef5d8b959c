// Turns a table's updates into what is on show, one scene after another.
import { eventsOf } from "../api/events";
import type { Game, Message, Player, Table, TableEvent, TableUpdate } from "../api/types";
import { cardsOf } from "../cards/cards";
import { type Labels, labelled, labelsAfter } from "./labels";
import { isJustDealt, ownSeat } from "./seating";

interface Step {
  table: Table;
  /** What led here from the scene before. */
  events: TableEvent[];
  animate: boolean;
  /** A bout's last card, held on show for a moment: the server sweeps it away in the update that plays it. */
  isPause: boolean;
}

export interface LogEntry {
  key: number;
  event: TableEvent;
  /** The game as it was shown before. */
  before: Game | null;
}

export interface Scene extends Step {
  /** The last events, oldest first. React draws only the last of the scenes that come together, so `events` can be missed. */
  log: LogEntry[];
}

export interface Results {
  gameId: string;
  players: Player[];
  /** False if it had ended before we came. */
  wasWatched: boolean;
}

/** What the subscription has told of the chat. */
export interface LiveChat {
  messages: Message[];
  removedIds: string[];
  /** How often events were skipped. */
  gaps: number;
}

export interface Feed {
  scene: Scene | null;
  /** Scenes held up by a pause. */
  waiting: Step[];
  /** The newest table, which may not be on show yet. */
  latest: Table | null;
  /** The server's clock minus `performance.now()`, which no change of the device's clock moves. */
  clockOffset: number;
  /** The last game to end, even if another has begun. */
  results: Results | null;
  chat: LiveChat;
  /** Of everyone whom we have seen seated, since a leaver stays in the game's places. */
  labels: Labels;
  /** The viewer gave up their seat here for one at another table. */
  hasMovedAway: boolean;
}

export type FeedAction = { update: TableUpdate; receivedAt: number } | "resume";

export const emptyFeed: Feed = {
  scene: null,
  waiting: [],
  latest: null,
  clockOffset: 0,
  results: null,
  chat: { messages: [], removedIds: [], gaps: 0 },
  labels: {},
  hasMovedAway: false,
};

/** A longer backlog is skipped: a player must not fall behind the clock. */
const LONGEST_BACKLOG = 4;
const LONGEST_LOG = 100;

function pauseBefore(shown: Table, events: TableEvent[]): Step | null {
  const [bout] = eventsOf(events, "BoutEnded");
  const { game } = shown;
  if (!bout || !game || !eventsOf(events, "MovePlayed").some(({ move }) => move.card)) return null;
  const played = new Set(cardsOf(bout.pairs));
  const viewer = game.viewer && {
    ...game.viewer,
    hand: game.viewer.hand.filter((card) => !played.has(card.code)),
    legalMoves: [],
    button: null,
  };
  const players = game.players.map((player) => ({ ...player, isAwaited: false }));
  return {
    table: { ...shown, game: { ...game, pairs: bout.pairs, deadline: null, players, viewer } },
    events: events.slice(0, events.indexOf(bout)),
    animate: true,
    isPause: true,
  };
}

/** Whoever takes the last seat arrives a moment after the deal, and still gets to see it. Practice has no deal. */
function firstScene(table: Table): Step {
  const { game, version } = table;
  const events: TableEvent[] =
    game && !table.practice && isJustDealt(game)
      ? [{ __typename: "GameStarted", version, gameId: game.id }]
      : [];
  return { table, events, animate: events.length > 0, isPause: false };
}

function scenesOf(previous: Table | null, table: Table, events: TableEvent[], skipped: boolean): Step[] {
  if (!previous) return [firstScene(table)];
  const animate = !skipped && eventsOf(events, "BoutEnded").length <= 1;
  const pause = animate ? pauseBefore(previous, events) : null;
  const scene = { table, events: events.slice(pause?.events.length), animate, isPause: false };
  return pause ? [pause, scene] : [scene];
}

function resultsAfter({ scene: before, results }: Feed, { table: { game }, events }: Scene): Results | null {
  const ended = game?.phase === "OVER" ? { gameId: game.id, ...game } : eventsOf(events, "GameEnded").at(-1);
  if (!ended) return results;
  const { gameId, players } = ended;
  return { gameId, players, wasWatched: gameId === results?.gameId ? results.wasWatched : before !== null };
}

function hasMovedAwayAfter({ latest, hasMovedAway }: Feed, events: TableEvent[]): boolean {
  const viewerId = latest && ownSeat(latest)?.user.id;
  const left = eventsOf(events, "SeatLeft").findLast(({ user }) => user.id === viewerId);
  return left ? left.reason === "MOVED" : hasMovedAway;
}

function chatAfter(
  { messages, removedIds, gaps }: LiveChat,
  events: TableEvent[],
  skipped: boolean,
): LiveChat {
  return {
    messages: [...messages, ...eventsOf(events, "MessageSent").map((event) => event.message)],
    removedIds: [...removedIds, ...eventsOf(events, "MessagesRemoved").flatMap((event) => event.messageIds)],
    gaps: gaps + Number(skipped),
  };
}

function logAfter(shown: Scene | null, due: Step[]): LogEntry[] {
  let log = shown?.log ?? [];
  let key = log.at(-1)?.key ?? 0;
  let before = shown?.table.game ?? null;
  for (const { table, events } of due) {
    log = [...log, ...events.map((event) => ({ key: ++key, event, before }))];
    if (!table.viewerCanReadChat) log = log.filter(({ event }) => event.__typename !== "MessageSent");
    before = table.game ?? null;
  }
  return log.slice(-LONGEST_LOG);
}

/** Shows the waiting scenes, up to the first pause. */
function play(feed: Feed): Feed {
  const stop = feed.waiting.length > LONGEST_BACKLOG ? -1 : feed.waiting.findIndex((scene) => scene.isPause);
  const due = stop < 0 ? feed.waiting : feed.waiting.slice(0, stop + 1);
  const last = due.at(-1);
  if (!last) return feed;
  const scene = { ...last, events: due.flatMap(({ events }) => events), log: logAfter(feed.scene, due) };
  return {
    ...feed,
    scene,
    waiting: feed.waiting.slice(due.length),
    results: resultsAfter(feed, scene),
  };
}

/** A server that was restored from a backup has an older table, and what came after it never happened. */
const startOver = ({ chat }: Feed, action: FeedAction): Feed =>
  reduceFeed({ ...emptyFeed, chat: { ...emptyFeed.chat, gaps: chat.gaps } }, action);

export function reduceFeed(feed: Feed, action: FeedAction): Feed {
  if (action === "resume") return play(feed);
  const labels = labelsAfter(feed.labels, action.update.table);
  const update = labelled(action.update, labels);
  const { table, eventsSkipped, serverTime } = update;
  const known = feed.latest?.version ?? -1;
  // The same version is taken again, since after signing in it is another view.
  if (table.version < known) return eventsSkipped ? startOver(feed, action) : feed;
  const events = update.events.filter((event) => event.version > known);
  const next = {
    ...feed,
    latest: table,
    labels,
    hasMovedAway: table.viewerSeat == null && hasMovedAwayAfter(feed, events),
    clockOffset: Date.parse(serverTime) - action.receivedAt,
    waiting: [...feed.waiting, ...scenesOf(feed.latest, table, events, eventsSkipped)],
    chat: table.viewerCanReadChat ? chatAfter(feed.chat, events, eventsSkipped) : emptyFeed.chat,
  };
  return feed.scene?.isPause ? next : play(next);
}
