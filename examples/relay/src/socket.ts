import { type Client, createClient } from "graphql-ws";

const SERVER: string = import.meta.env.VITE_SERVER ?? "http://127.0.0.1:8000";

/** Makes a socket that comes back by itself, and then sends its unfinished operations again. */
export function connect(token?: string, webSocketImpl?: unknown): Client {
  return createClient({
    url: `${SERVER.replace(/^http/, "ws")}/graphql`,
    connectionParams: token ? { Authorization: `Bearer ${token}` } : {},
    webSocketImpl,
    retryAttempts: Number.POSITIVE_INFINITY,
    shouldRetry: () => true,
    on: {
      // graphql-ws gives up on 1011 without asking `shouldRetry`, so make it look like a lost connection.
      closed: (event) => {
        if ((event as { code: number }).code === 1011) Object.defineProperty(event, "code", { value: 1006 });
      },
    },
  });
}
