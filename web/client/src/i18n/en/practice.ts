export const practice = {
  practice: {
    openHands: "Open hands",
    over: "Practice has one game, and it goes in no record.",
    finish: "Finish practice",
    replay: "Practice replay",
    toStart: "To the start",
    start: "The starting position.",
    aboutReplay: "This was practice. Only you can see the replay, and it is kept for a day.",
  },
};
