import { counted } from "../plural";

const games = counted("en", { one: "# game", other: "# games" });
const points = counted("en", { one: "# point", other: "# points" });

export const tournamentPage = {
  form: {
    name: "Name",
    start: "Start",
    starts: { now: "Now", later: "Later" },
    startsAt: "Date and time",
    minutes: "Length in minutes",
    rules: "Rules",
    isPrivate: "Private: by its link only",
    allowsBots: "Let people’s own bots enter",
  },
  notFound: "There is no such tournament.",
  about:
    "Come and go as you like: a new game is dealt soon after each one ends. First place at a table scores 100 points, the durak 0, and the others in between. On equal points, fewer games rank higher.",
  howItWorks: "How it works",
  madeBy: (name: string) => `Organiser: ${name}`,
  tablesOf: (size: number) => `Tables of ${size}`,
  botsAllowed: "Bots may enter",
  startsIn: "Starts in",
  endsIn: "Ends in",
  daysAndHours: (days: number, hours: number) => `${days} d ${hours} h`,
  join: "Join",
  resume: "Play on",
  pause: "Pause",
  withdraw: "Withdraw",
  share: "Copy the link",
  link: "The tournament’s link",
  privateWindow: "A second player on this device needs a private window: every ordinary tab is you.",
  rename: "Rename",
  renameHint: "Everyone sees the new name at once.",
  cancel: {
    open: "Cancel the tournament",
    title: "Cancel the tournament?",
    body: "No more games will be dealt, and any in progress will finish. This cannot be undone.",
    action: "Call it off",
  },
  situations: {
    mayEnter: "Join now, and you will be dealt in at the start.",
    mayEnterLate: "It is not too late: join, and you will be dealt in as soon as a rival is free.",
    entered:
      "You are in. Keep any screen of the game open, and you will be taken to your table at the start.",
    enteredButSeated:
      "You are in, but seated at another table. Leave it before the start, or you will begin paused.",
    alone: "You are the only player so far. Send someone the link.",
    othersPaused: "Everyone else is paused. You will be dealt in when someone comes back or joins.",
    othersPlaying: "Everyone else is playing or paused. You will be dealt in when a game ends.",
    gathering:
      "Gathering a table. A small one takes about 20 seconds, and with your last rivals up to 90, in case others come free.",
    seeking:
      "Looking for a rival. If it takes long, the others are offline, or you have blocked one another.",
    busy: "You will be dealt in when your game at the other table ends.",
    playing: "Your game is in progress. The next is dealt after it ends.",
    pausedInGame: "You are paused: this game counts, and no other will be dealt.",
    left: "You left a game, so you are paused. Your points stay.",
    pausedBySeat: "You are paused while you sit at another table. Your points stay.",
    pausedByChoice: "You are paused, and your points stay. Come back when you like.",
    paused:
      "You are paused, and your points stay. Players are paused if they ask, leave a game, are away or offline at its end, or go to another table or tournament.",
    finishing: "Time is up. The games in progress still count.",
    finished: "The tournament is over.",
    unplayed: "The tournament is over, and no game was played.",
    cancelled: "The tournament was cancelled.",
  },
  mayReturnIn: "You may come back in",
  ownResult: (rank: number, score: number) => `Your place: ${rank} · ${points(score)}`,
  standings: "Standings",
  entrants: "Players",
  nobody: "Nobody has joined yet.",
  columns: ["#", "Player", "Points", "Games"],
  states: { WAITING: "Waiting", PLAYING: "Playing", PAUSED: "Paused" },
  games,
  points,
  podium: "Podium",
  nowPlaying: "Games to watch",
};
