// Follows the lobby with tokens that expire, until each library has come back by itself with a new one.
// Arguments: endpoint, the site's secret.
import { createHmac } from "node:crypto";
import { createClient } from "graphql-sse";
import { argument, bearer, dataOf, type Result, socketTo } from "./seat";

const [url, secret] = [argument(0), argument(1)];
const request = { query: "subscription { lobbyUpdated { totalCount } }" };

function briefToken() {
  const parts = [{ alg: "HS256" }, { sub: "ann", exp: Math.ceil(Date.now() / 1000) + 2 }];
  const signed = parts.map((part) => Buffer.from(JSON.stringify(part)).toString("base64url")).join(".");
  return bearer(`${signed}.${createHmac("sha256", secret).update(signed).digest("base64url")}`);
}

/** Nothing changes in the lobby, so a second update can come only from a second connection. */
async function twoUpdates(results: AsyncIterable<Result<unknown>>) {
  const updates = [];
  for await (const result of results) if (updates.push(dataOf(result)) === 2) break;
  return updates.length;
}

const [socket, stream] = await Promise.all([
  twoUpdates(socketTo(url, "", { connectionParams: briefToken }).iterate(request)),
  twoUpdates(createClient({ url, headers: briefToken, retry: async () => {} }).iterate(request)),
]);
process.stdout.write(JSON.stringify({ socket, stream }), () => process.exit());
