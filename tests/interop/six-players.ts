// Plays every seat over graphql-ws. Arguments: endpoint, table id, the tokens with commas between them.
// The first player drops out for a while. Then this prints a line, on which the test kills the server.
import { argument, FOLLOW, type Followed, first, isAwaited, PLAY, type Played, Seat, socketTo, until } from "./seat";

const [url, tableId, tokens] = [argument(0), argument(1), argument(2).split(",")];
const seats = tokens.map(() => new Seat(tableId));
const latestVersion = () => Math.max(...seats.map((seat) => seat.table?.version ?? 0));
let lostConnections = 0;
// Play goes on while the kill is on its way, but not so far that the game could end first.
let holdFromVersion = Number.POSITIVE_INFINITY;

function connect(seat: Seat, token: string) {
  // Noted on arrival, since updates may be waiting their turn when the connection is lost.
  let receivedVersion = seat.table?.version ?? 0;
  const socket = socketTo(url, token, {
    on: {
      closed: (event) => countLoss(event as { code: number }),
      message: (message) => {
        const data = message.type === "next" ? (message.payload.data as Partial<Followed>) : {};
        receivedVersion = data.tableUpdated?.table.version ?? receivedVersion;
      },
    },
  });
  const variables = {
    tableId,
    // graphql-ws serialises the variables again each time that it reconnects.
    get afterVersion() {
      return receivedVersion;
    },
  };
  return {
    socket,
    updates: socket.iterate<Followed>({ query: FOLLOW, variables }),
    async play(input: object) {
      await until(() => lostConnections || latestVersion() < holdFromVersion);
      return first(socket.iterate<Played>({ query: PLAY, variables: { input } }));
    },
  };
}

function countLoss({ code }: { code: number }) {
  if (code === 1006) lostConnections += 1;
}

async function dropAndResume(seat: Seat, token: string) {
  const dropping = connect(seat, token);
  await seat.play(dropping, (table) => table.version >= 10 && !isAwaited(table));
  dropping.socket.terminate();
  const droppedAt = seat.table?.version ?? 0;
  await until(() => latestVersion() > droppedAt);
  const resumedUpdate = seat.updates.length;
  holdFromVersion = latestVersion() + 20;
  const playing = seat.play(connect(seat, token));
  await until(() => seat.updates.length > resumedUpdate);
  console.log(JSON.stringify({ droppedAt, resumed: seat.updates[resumedUpdate] }));
  await playing;
}

await Promise.all(
  seats.map((seat, number) => {
    const token = tokens[number] ?? "";
    return number === 0 ? dropAndResume(seat, token) : seat.play(connect(seat, token));
  }),
);
process.stdout.write(JSON.stringify({ seats, lostConnections }), () => process.exit());
