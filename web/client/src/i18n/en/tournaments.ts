import { counted } from "../plural";

export const tournaments = {
  tournaments: {
    title: "Tournaments",
    create: "New tournament",
    none: "None is planned. Start one, and send your friends the link.",
    statuses: {
      SCHEDULED: "To come",
      RUNNING: "Running",
      FINISHING: "Last games",
      FINISHED: "Finished",
      CANCELLED: "Cancelled",
    },
    starts: (time: string) => `Starts ${time}`,
    until: (time: string) => `Until ${time}`,
    entrants: counted("en", { one: "# player", other: "# players" }),
    entered: "You have joined",
  },
};
