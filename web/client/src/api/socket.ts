// The one WebSocket that carries every operation. It is opened again for good, whatever closed it.
import { type Client, CloseCode, createClient } from "graphql-ws";
import { create } from "zustand";
import { currentLanguage } from "../i18n";
import { type Rejection, rejectionOf } from "./rejection";
import { askHostForToken, currentToken, isHostUser } from "./session";

/** "connecting" is one attempt with no failure before it. The last three are outages. */
export type SocketStatus = "connecting" | "online" | "lost" | "restarting" | "renewing";

const SERVICE_RESTART = 1012;
const OPEN_WITHIN_MS = 10_000;
const PING_EVERY_MS = 8000;
const PONG_WITHIN_MS = 6000;
const LONGEST_RETRY_MS = 3000;
const REJECTED_RETRY_MS = 30_000;
const LONG_HIDDEN_MS = 10_000;

interface SocketState {
  status: SocketStatus;
  /** Null unless online. */
  connection: Client | null;
  /** Counts ended connections, so that what began on an earlier one can tell. */
  drops: number;
  /** The server's last verdict against a token, until a connection succeeds. */
  rejection: Rejection | null;
}

export const useSocket = create<SocketState>(() => ({
  status: "connecting",
  connection: null,
  drops: 0,
  rejection: null,
}));

export const useIsOnline = (): boolean => useSocket((state) => state.status === "online");

/** Open, or still opening. */
let attempt: Client | null = null;
let failures = 0;
/** Runs to the next attempt, or to the moment that this one is given up. */
let timer: number | undefined;

function after(delayMs: number, action: () => void): void {
  clearTimeout(timer);
  timer = window.setTimeout(action, delayMs);
}

function hangUp(status: SocketStatus): void {
  const ended = attempt;
  attempt = null;
  // This rejects if the socket never opened.
  Promise.resolve(ended?.dispose()).catch(() => {});
  ended?.terminate();
  useSocket.setState(({ drops }) => ({ status, connection: null, drops: drops + 1 }));
}

const backoff = (): number => Math.min(200 * 2 ** failures++, LONGEST_RETRY_MS) * (0.5 + Math.random());

function retry(closeCode?: number): void {
  const { status } = useSocket.getState();
  after(backoff(), open);
  // Failed attempts to come back keep a restart on show.
  hangUp(closeCode === SERVICE_RESTART || status === "restarting" ? "restarting" : "lost");
}

/** The token is kept and tried again, since a ban ends and a server gets its database back. */
async function retryRejected(): Promise<void> {
  clearTimeout(timer);
  hangUp("renewing");
  const [token, { drops }] = [currentToken(), useSocket.getState()];
  const rejection = token ? await rejectionOf(token) : null;
  if (useSocket.getState().drops !== drops) return;
  // A host site can renew its user's token, but no new token lifts a ban.
  if (rejection && (rejection.ban || !isHostUser())) {
    useSocket.setState({ status: "lost", rejection });
    after(REJECTED_RETRY_MS, open);
  } else {
    after(backoff(), () => {
      askHostForToken();
      open();
    });
  }
}

// One graphql-ws client serves one connection. Its own retries stop at close codes such as 1011, wait for ever on
// an attempt that hangs, and send unanswered mutations again however late.
function open(): void {
  const url = new URL("graphql", window.location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const client: Client = createClient({
    url: url.href,
    lazy: false,
    retryAttempts: 0,
    keepAlive: PING_EVERY_MS,
    connectionParams: () => {
      const token = currentToken();
      return { "Accept-Language": currentLanguage(), ...(token && { Authorization: `Bearer ${token}` }) };
    },
    onNonLazyError: () => {},
    on: {
      connected: () => {
        clearTimeout(timer);
        failures = 0;
        useSocket.setState({ status: "online", connection: client, rejection: null });
      },
      closed: (event) => {
        const { code } = event as CloseEvent;
        if (client === attempt) void (code === CloseCode.Forbidden ? retryRejected() : retry(code));
      },
      error: () => client === attempt && retry(),
      ping: (received) =>
        !received && client === useSocket.getState().connection && after(PONG_WITHIN_MS, retry),
      pong: (received) => received && client === useSocket.getState().connection && clearTimeout(timer),
    },
  });
  attempt = client;
  after(OPEN_WITHIN_MS, retry);
}

/** The token and the language are sent once per connection, so a change needs a new one. */
export function reconnect(): void {
  hangUp("connecting");
  open();
}

// A socket can die unnoticed while the network changes or the page sleeps, and what it holds by then is old news.
window.addEventListener("offline", () => retry());
window.addEventListener("online", reconnect);
document.addEventListener("resume", reconnect);
let hiddenAt = Date.now();
document.addEventListener("visibilitychange", () => {
  if (document.hidden) hiddenAt = Date.now();
  else if (Date.now() - hiddenAt > LONG_HIDDEN_MS) reconnect();
});

open();
