import { counted } from "../plural";

export const puzzles = {
  puzzles: {
    title: "Puzzle",
    today: "Today’s puzzle",
    next: "Next puzzle",
    difficulty: (level: number) => `Difficulty ${level} of 5`,
    teaser: "Both hands are open. Find the only way to win.",
    todayIsSolved: "Today’s puzzle is solved.",
    goal: "Make your rival the durak. A draw is not enough.",
    about:
      "The stock is gone, both hands are open, and you lead. Only one first move wins, and your rival makes no mistakes.",
    start: "Start",
    notFound: "There is no such puzzle",
    anotherIsOpen: "You have another puzzle open. Starting this one ends that try.",
    toTheOther: "Go to that puzzle",
    leaveFor: (table: string) => ({
      title: "Leave your table?",
      body: `A puzzle has a table of its own, so you give up your seat at “${table}”.`,
      action: "Leave it",
    }),
    share: "Copy the link",
    hintCosts: "try won’t count",
    winningMove: (move: string) => `Winning move: ${move}`,
    hinted: "This try had help, so it will not count.",
    failed: "That move gave up the win. You can still play on.",
    tryAgain: "Try again",
    showMe: "Show me",
    showing: "Showing the solution…",
    stop: "Stop",
    endings: { solved: "Solved!", helped: "That is how it is won", failed: "Not solved" },
    doesNotCount: "This try had help, so it does not count.",
    trySolo: "Try it yourself",
    streak: counted("en", { one: "Daily streak: # day", other: "Daily streak: # days" }),
    solved: (count: number) => `Solved: ${count}`,
    noneLeft: "You have solved every puzzle here.",
  },
};
