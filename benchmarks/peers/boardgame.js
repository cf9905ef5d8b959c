// boardgame.io with its in-memory store. Its state is a place in the recording, and its views are ours.
import { ActivePlayers } from "boardgame.io/dist/cjs/core.js";
import { Origins, Server } from "boardgame.io/dist/cjs/server.js";
import { firstStep, port, SPECTATOR, updateAt } from "./recording.js";

/** @type {import("boardgame.io").Game<{ step: number }>} */
const durak = {
  name: "durak",
  // The undo history would show hidden cards.
  disableUndo: true,
  setup: () => ({ step: firstStep() }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    play: {
      client: false,
      move({ G }) {
        G.step += 1;
      },
    },
  },
  playerView: ({ G, playerID }) => updateAt(G.step, Number(playerID ?? SPECTATOR)),
};

// `run` takes no host, and would listen on every interface.
Server({ games: [durak], origins: [Origins.LOCALHOST] }).app.listen(port, "127.0.0.1");
