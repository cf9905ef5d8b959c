import { expect, test } from "vitest";
import type { Game, Player, Table, TableEvent } from "../api/types";
import { USUAL_RULES } from "../lobby/rules";
import { emptyFeed, type Feed, reduceFeed } from "./feed";
import type { TakenSeat } from "./seating";

const anna = { id: "anna", name: "Anna", isBot: false, isOutsideBot: false };
const durak: Player = {
  seat: 0,
  user: anna,
  cardCount: 2,
  isAwaited: false,
  hasPassed: false,
  place: 2,
  outcome: "DURAK",
  shownCards: [],
};
const beaten = { attack: { code: "7S" }, defence: { code: "9S" } };

function tableAt(version: number, game: Partial<Game> = {}): Table {
  return {
    id: "table",
    version,
    name: "Friday",
    status: "PLAYING",
    isPrivate: false,
    rules: USUAL_RULES,
    seats: [],
    absentInvitees: [],
    isWatchable: true,
    hasHost: true,
    nextDealCommitment: "",
    lastMessageNumber: 0,
    viewerCanJoin: false,
    viewerCanStart: false,
    viewerCanReturn: false,
    viewerCanChat: true,
    viewerCanReadChat: true,
    game: {
      id: "first",
      bout: 2,
      phase: "OPENING",
      trump: { code: "AH" },
      stockCount: 0,
      discardCount: 0,
      players: [],
      pairs: [],
      deal: { commitment: "" },
      viewer: { seat: 0, hand: [{ code: "9S" }, { code: "KD" }], legalMoves: [{ kind: "TAKE" }] },
      ...game,
    },
  };
}

function receive(feed: Feed, table: Table, events: TableEvent[] = [], eventsSkipped = false): Feed {
  return reduceFeed(feed, {
    update: { table, events, eventsSkipped, serverTime: "1970-01-01T00:00:05Z" },
    receivedAt: 2000,
  });
}

const said = (version: number): TableEvent => ({
  __typename: "MessageSent",
  version,
  message: { id: String(version), number: version, text: "hi", sentAt: "", author: anna },
});
const lastCard = (version: number): TableEvent[] => [
  {
    __typename: "MovePlayed",
    version,
    seat: 0,
    timedOut: false,
    move: { kind: "DEFEND", card: beaten.defence },
  },
  { __typename: "BoutEnded", version, defenderSeat: 0, taken: false, pairs: [beaten] },
];
const started = receive(emptyFeed, tableAt(5));

test("an older table never replaces a newer one", () => {
  expect(receive(started, tableAt(4)).scene?.table.version).toBe(5);
});

test("a table from a restored backup replaces the newer one, and its chat is read again", () => {
  const feed = receive(receive(started, tableAt(6), [said(6)]), tableAt(3), [], true);

  expect(feed.scene?.table.version).toBe(3);
  expect(feed.chat).toEqual({ messages: [], removedIds: [], gaps: 1 });
});

test("messages are dropped when the viewer may no longer read the chat", () => {
  const feed = receive(receive(started, tableAt(6), [said(6)]), { ...tableAt(7), viewerCanReadChat: false });

  expect(feed.chat.messages).toEqual([]);
});

test("events that are sent again after a reconnection count once", () => {
  const feed = receive(receive(started, tableAt(6), [said(6)]), tableAt(7), [said(6), said(7)]);

  expect(feed.chat.messages.map((message) => message.number)).toEqual([6, 7]);
});

test("the same version is shown again when it is another viewer's view", () => {
  expect(receive(started, { ...tableAt(5), viewerSeat: 1 }).scene?.table.viewerSeat).toBe(1);
});

test("the server's clock corrects ours", () => {
  expect(started.clockOffset).toBe(3000);
});

test.each([
  ["1970-01-01T01:00:05Z", 3_603_000],
  ["1970-01-01T00:00:01Z", -1000],
])("a jump of the server's clock to %s is followed at once", (serverTime, offset) => {
  const update = { table: tableAt(6), events: [], eventsSkipped: false, serverTime };

  expect(reduceFeed(started, { update, receivedAt: 2000 }).clockOffset).toBe(offset);
});

test("a game that was over before we came is never taken for one that we watched", () => {
  const over = (feed: Feed, version: number) => receive(feed, tableAt(version, { phase: "OVER" }));

  expect(over(over(emptyFeed, 6), 7).results?.wasWatched).toBe(false);
  expect(over(over(started, 6), 7).results?.wasWatched).toBe(true);
});

const seatOf = (label: string): TakenSeat => ({
  number: 0,
  user: anna,
  label,
  isOnline: true,
  isAway: false,
  isReady: false,
});

test("a seat's label stands for the name everywhere, and outlasts the seat", () => {
  const seated = receive(started, { ...tableAt(6), seats: [seatOf("Anna 2")] }, [said(6)]);
  const gone = receive(seated, tableAt(7, { phase: "OVER", players: [durak] }));

  expect(seated.chat.messages[0]?.author.name).toBe("Anna 2");
  expect(gone.results?.players[0]?.user.name).toBe("Anna 2");
});

test("nobody takes the label of a leaver who is still in the places", () => {
  const namesake = { ...anna, id: "namesake" };
  const players = [durak, { ...durak, seat: 1, user: namesake }];
  const second = (label: string) => ({ ...seatOf(label), number: 1, user: namesake });
  const both = receive(started, { ...tableAt(6, { players }), seats: [seatOf("Anna"), second("Anna 2")] });
  const one = receive(both, { ...tableAt(7, { phase: "OVER", players }), seats: [second("Anna")] });
  const next = receive(one, { ...tableAt(8), seats: [second("Anna")] });

  expect(one.results?.players.map(({ user }) => user.name)).toEqual(["Anna", "Anna 2"]);
  expect(next.latest?.seats[0]?.user.name).toBe("Anna");
});

test("a move to another table is remembered until the viewer sits down again", () => {
  const sit = (feed: Feed, version: number) =>
    receive(feed, { ...tableAt(version), seats: [seatOf("Anna")], viewerSeat: 0 });
  const leave = (feed: Feed, reason: "MOVED" | "IDLE") =>
    receive(feed, tableAt(7), [{ __typename: "SeatLeft", version: 7, reason, user: anna }]);
  const moved = receive(leave(sit(started, 6), "MOVED"), tableAt(8));
  const others = [sit(moved, 9), leave(started, "MOVED"), leave(sit(started, 6), "IDLE")];

  expect(moved.hasMovedAway).toBe(true);
  expect(others.map((feed) => feed.hasMovedAway)).toEqual([false, false, false]);
});

test("the log keeps the events of a scene that was never drawn, with the game before each", () => {
  const feed = receive(receive(started, tableAt(6, { phase: "TAKING" }), [said(6)]), tableAt(7), [said(7)]);
  const shutOut = receive(feed, { ...tableAt(8), viewerCanReadChat: false });

  expect(feed.scene?.log.map(({ event, before }) => [event.version, before?.phase])).toEqual([
    [6, "OPENING"],
    [7, "TAKING"],
  ]);
  expect(shutOut.scene?.log).toEqual([]);
});

test("a bout's last card stays on show, with no move on offer, until the pause ends", () => {
  const paused = receive(receive(started, tableAt(6), lastCard(6)), tableAt(7), [said(7)]);

  expect(paused.scene?.table.game).toMatchObject({
    pairs: [beaten],
    viewer: { hand: [{ code: "KD" }], legalMoves: [] },
  });

  const { scene } = reduceFeed(paused, "resume");
  expect(scene).toMatchObject({ isPause: false, table: { version: 7, game: { pairs: [] } } });
  expect(scene?.events.map((event) => event.__typename)).toEqual(["BoutEnded", "MessageSent"]);
});

test("a long backlog is skipped instead of paused through", () => {
  const behind = [6, 7, 8, 9].reduce(
    (feed, version) => receive(feed, tableAt(version), lastCard(version)),
    started,
  );

  expect(reduceFeed(behind, "resume").scene).toMatchObject({ isPause: false, table: { version: 9 } });
});

test("skipped events redraw the table without animating", () => {
  expect(receive(started, tableAt(9), lastCard(9), true).scene).toMatchObject({
    animate: false,
    isPause: false,
  });
});

test("the places outlast the start of the next game", () => {
  const ended: TableEvent = { __typename: "GameEnded", version: 6, gameId: "first", players: [durak] };
  const feed = receive(receive(started, tableAt(7, { id: "second" }), [ended]), tableAt(8, { id: "second" }));

  expect(feed.results).toMatchObject({ gameId: "first", players: [durak] });
});

test("a table that is opened before the first card is played shows the deal", () => {
  const { scene } = receive(emptyFeed, tableAt(2, { bout: 1 }));

  expect(scene).toMatchObject({ animate: true, events: [{ __typename: "GameStarted" }] });
  expect(started.scene).toMatchObject({ animate: false, events: [] });
});
