// The one WebSocket that carries every query, mutation and subscription.
import { type Client, CloseCode, createClient } from "graphql-ws";
import { create } from "zustand";
import { currentLanguage, currentText } from "../i18n";
import { toast } from "../ui/Toasts";
import { currentToken, replaceRefusedToken } from "./session";

export type SocketStatus = "connecting" | "online" | "lost" | "restarting" | "renewing";

const SERVICE_RESTART = 1012;
const PING_EVERY_MS = 8000;
const PONG_WITHIN_MS = 6000;
const LONGEST_RETRY_MS = 3000;

/** `drops` counts lost connections, so that a subscription can start again with fresh variables. */
export const useSocket = create<{ status: SocketStatus; drops: number }>(() => ({
  status: "connecting",
  drops: 0,
}));

function statusAfter(code: number): SocketStatus {
  if (code === SERVICE_RESTART) return "restarting";
  if (code === CloseCode.Forbidden) {
    if (replaceRefusedToken() === "renewing") return "renewing";
    toast(currentText().connection.signedOut);
    return "connecting";
  }
  // Failed attempts to come back keep the first cause on show.
  const { status } = useSocket.getState();
  return status === "online" ? "lost" : status;
}

function open(): Client {
  const url = new URL("graphql", window.location.href);
  url.protocol = url.protocol.replace("http", "ws");
  let pongTimer: number | undefined;
  const client = createClient({
    url: url.href,
    lazy: false,
    keepAlive: PING_EVERY_MS,
    connectionAckWaitTimeout: PONG_WITHIN_MS,
    retryAttempts: Number.POSITIVE_INFINITY,
    shouldRetry: () => true,
    retryWait: (retries) => {
      const wait = Math.min(200 * 2 ** retries, LONGEST_RETRY_MS) * (0.5 + Math.random());
      return new Promise((resolve) => setTimeout(resolve, wait));
    },
    connectionParams: () => {
      const token = currentToken();
      return { "Accept-Language": currentLanguage(), ...(token && { Authorization: `Bearer ${token}` }) };
    },
    // graphql-ws gives up after some close codes. A game must not.
    onNonLazyError: () => {
      setTimeout(() => {
        void client.dispose();
        current = open();
      }, LONGEST_RETRY_MS);
    },
    on: {
      connected: () => useSocket.setState({ status: "online" }),
      closed: (event) => {
        clearTimeout(pongTimer);
        const status = statusAfter((event as CloseEvent).code);
        useSocket.setState(({ drops }) => ({ status, drops: drops + 1 }));
      },
      ping: (received) => {
        if (!received) pongTimer = window.setTimeout(() => client.terminate(), PONG_WITHIN_MS);
      },
      pong: (received) => {
        if (received) clearTimeout(pongTimer);
      },
    },
  });
  return client;
}

let current = open();

export const socket = (): Client => current;

/** The token and the language are sent once per connection, so a change needs a new one. */
export function reconnect(): void {
  useSocket.setState({ status: "connecting" });
  current.terminate();
}
