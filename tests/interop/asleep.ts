// Follows the lobby while answering no ping, as a sleeping phone does, and prints what becomes of the subscription.
// Arguments: "documented" or "stock" for the options, endpoint.
import WebSocket from "ws";
import { reconnecting } from "./reconnecting";
import { argument, socketTo } from "./seat";

const closeCodes: number[] = [];
class Asleep extends WebSocket {
  constructor(url: string, protocol: string) {
    super(url, protocol, { autoPong: false });
    this.on("close", (code) => closeCodes.push(code));
  }
}
const options = argument(0) === "documented" ? reconnecting : {};
const client = socketTo(argument(1), "", { connectionParams: {}, webSocketImpl: Asleep, ...options });

let outcome = "came back";
try {
  for await (const _ of client.iterate({ query: "subscription { lobbyUpdated { totalCount } }" })) {
    if (closeCodes.length) break;
  }
} catch {
  outcome = "gave up";
}
process.stdout.write(JSON.stringify([closeCodes[0], outcome]), () => process.exit());
