import { type Rank, rankOf, suitOf } from "../../cards/cards";
import { counted } from "../plural";

const COURT: Partial<Record<Rank, string>> = { J: "jack", Q: "queen", K: "king", A: "ace" };
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
export const cards = counted("en", { one: "# card", other: "# cards" });

type Naming = (name: string) => string;
type ByPhase = Record<"OPENING" | "DEFENDING" | "ADDING" | "TAKING", Naming>;
type ByMove = Record<
  "ATTACK" | "DEFEND" | "TRANSFER" | "SHOW" | "TAKE" | "PASS",
  (card: string, target: string) => string
>;

const yourTurn: ByPhase = {
  OPENING: () => "Your turn: play any card",
  DEFENDING: () => "Beat the cards, or take them",
  ADDING: () => "All beaten. Add a card?",
  TAKING: (name) => `${name} is taking. Add a card?`,
};
const theirTurn: ByPhase = {
  OPENING: (name) => `${name} attacks`,
  DEFENDING: (name) => `${name} defends`,
  ADDING: () => "Waiting for more cards",
  TAKING: (name) => `${name} takes the cards`,
};
const moves: ByMove = {
  ATTACK: (card) => `attack with ${card}`,
  DEFEND: (card, target) => `beat ${target} with ${card}`,
  TRANSFER: (card) => `pass on with ${card}`,
  SHOW: (card) => `pass on by showing ${card}`,
  TAKE: () => "take",
  PASS: () => "pass",
};

export const atTable = {
  card: (code: string) => `${COURT[rankOf(code)] ?? rankOf(code)} of ${SUITS[suitOf(code)]}`,
  yourTurn,
  theirTurn,
  moves,
  connection: {
    connecting: "Connecting…",
    lost: "Connection lost. Reconnecting…",
    restarting: "The server is restarting. Reconnecting…",
    renewing: "Renewing your sign-in…",
    failed: "The server could not be reached. Try again.",
    unsent: "There is no connection, so that was not sent.",
    unanswered: "The connection broke, so that may not have gone through.",
  },
  table: {
    toLobby: "To the lobby",
    leave: "Leave the table",
    fullScreen: "Full screen",
    watching: "Watching",
    notFound: "There is no such table",
    closed: "This table has closed",
    noLongerOpen: "You can no longer see this table",
    lostSeat: {
      CLOSED: "A moderator closed it.",
      IDLE: "You were away for too long and lost your seat.",
      REMOVED: "You were removed from this table.",
      MOVED: "You sat down at another table, so this seat was freed.",
    },
    waiting: "Waiting for players",
    seatsTaken: (taken: number, all: number) => `${taken} of ${all} seats taken.`,
    allSeated: "Everyone is seated",
    startsWhenFull: "The deal starts when the table is full.",
    startGame: "Start game",
    newGame: "New game",
    addBot: "Add a bot",
    invite: "Invitation link",
    watchLink: "Link for spectators",
    nobodyCame: "Nobody has come yet. A game with bots is not rated.",
    playBots: "Play against bots",
    freeSeat: "Free",
    remove: (name: string) => `Remove ${name}`,
    removal: (name: string) => ({
      title: `Remove ${name}?`,
      body: "They will lose their seat, and cannot sit at this table for ten minutes.",
      action: "Remove",
    }),
    timedOut: "Time’s up",
    trump: "Trump",
    players: "Players",
    yourHand: "Your hand",
    onTheTable: "Cards on the table",
    beatenBy: "beaten by",
    unbeaten: "not beaten",
    targets: "Where to play",
    chooseTarget: "Choose where the card goes",
    beat: (card: string) => `Beat ${card}`,
    passOn: { TRANSFER: "Pass on", SHOW: "Show" },
    yourTurn: "Your turn",
    wait: "Wait for your turn",
    log: "What happened",
    piles: (trump: string, stock: number, discard: number) =>
      `Trump: ${trump}. In the deck: ${cards(stock)}. Discarded: ${cards(discard)}.`,
  },
  handOrder: { title: "Sort my hand", orders: { suit: "By suit", rank: "By rank" } },
  presence: {
    marks: { offline: "Offline", away: "Away", ready: "Ready" },
    ready: "Ready",
    back: "I’m back",
    youAreAway: "You are marked as away, so the table waits less for you.",
    moveToReturn: "You are away until you make a move",
    hostIsAbsent: "The host is not here, so you can start.",
    hostIsLate: "The host has not started, so now you can.",
    startsWhenReady: "The deal also starts once everyone is ready.",
    hostStarts: "The deal starts when the host says so, or once everyone is ready.",
    youCanStartIn: (seconds: number) => `If the host does not start, you can in ${seconds} s.`,
  },
  unrated: {
    title: "This game is not rated",
    wouldCount: "The next game will be rated.",
    countsIfAsked: "The next game will be rated if you start it or press “Ready”.",
    nextGame: (reason: string) => `The next game will not be rated: ${reason}.`,
    thisGame: (reason: string) => `It does not count because ${reason}.`,
    abandoned: "An abandoned game changes no rating.",
    leftEarly: "This game ended too early to count, except for whoever left.",
    reasons: {
      KIND_OF_TABLE: "the table is private",
      TEAMS: "it is a team game",
      BOTS: "a bot is playing",
      GUESTS: "a guest is playing",
      SOMEONE_ABSENT: "someone is offline or away at the deal",
      NOT_ASKED_BY_ALL: "not everyone has pressed “Ready” for it",
      TOO_MANY_TOGETHER: "two of the players have had ten rated games together in 24 hours",
      PROVISIONAL_RIVALS: "your rating is too high for provisional rivals. Leaving still lowers it",
      OUTAGE: "the server was down for over a minute during the game",
    },
  },
  roundButton: { TAKE: "I'll take", DONE: "Done", PASS: "Pass", TAKE_THEM: "Take them" },
  roles: { attacker: "Attacker", defender: "Defender", host: "Host", bot: "Bot" },
  events: {
    seatTaken: (name: string) => `${name} sits down.`,
    seatLeft: (name: string) => `${name} leaves.`,
    gameStarted: "The cards are dealt.",
    gameEnded: "The game is over.",
    timedOut: " (out of time)",
    taken: (name: string) => `${name} picks up the cards.`,
    discarded: "The cards are discarded.",
    gift: (sender: string, recipient: string, gift: string) =>
      `A gift from ${sender} to ${recipient}: ${gift}.`,
  },
  results: {
    title: "Places",
    youWon: "You won!",
    youLost: "You are the durak",
    durak: (name: string) => `${name} is the durak`,
    draw: "A draw",
    over: "Game over",
    abandoned: "The game was abandoned",
    lastGame: "Last game",
    hide: "Hide the last game",
    place: counted(
      "en",
      { one: "#st place", two: "#nd place", few: "#rd place", other: "#th place" },
      "ordinal",
    ),
    outcomes: { DURAK: "Durak", LEFT: "Left", DRAW: "Draw", ABANDONED: "Abandoned" },
  },
  advice: {
    title: "A second opinion",
    hint: "The strong bot sees only what you could see at this point.",
    ask: "Ask the strong bot",
    nextOwn: "My next move",
    yourMove: "Your move",
    botsMove: "The bot’s move",
    agrees: "The bot agrees with you.",
    noMove: "The bot would make no move here.",
  },
};
