// What an outage does to an operation. Reading waits for the next connection. Acting never does.
import type { Client, Sink, SubscribePayload } from "graphql-ws";
import { currentText } from "../i18n";
import { useSocket } from "./socket";

type Stop = () => void;
// biome-ignore lint/suspicious/noExplicitAny: graphql-ws and urql each have their own type for a result
type Results = Sink<any>;

/** Calls `follow` now and whenever the socket changes. */
function followSocket(follow: (state: ReturnType<typeof useSocket.getState>) => void): Stop {
  const stop = useSocket.subscribe(follow);
  follow(useSocket.getState());
  return stop;
}

/** When a connection ends, graphql-ws ends its operations too. That is not the server's answer, so it is left out. */
function sendOn(connection: Client, payload: SubscribePayload, sink: Results): Stop {
  const isOpen = () => useSocket.getState().connection === connection;
  return connection.subscribe(payload, {
    next: (result) => sink.next(result),
    error: (error) => isOpen() && sink.error(error),
    complete: () => isOpen() && sink.complete(),
  });
}

/** For a query or a subscription: sent on every connection, until it is stopped. */
export function keepAsking(payload: SubscribePayload, sink: Results): Stop {
  let cancel: Stop | undefined;
  const unfollow = followSocket(({ connection }) => {
    if (connection) cancel = sendOn(connection, payload, sink);
  });
  return () => {
    unfollow();
    cancel?.();
  };
}

/** For a mutation: sent by `deadline`, on the clock of `performance.now()`, or never. An outage fails it at once. */
export function sendOnce(payload: SubscribePayload, sink: Results, deadline: number): Stop {
  let cancel: Stop | undefined;
  let hasFailed = false;
  function fail(): void {
    hasFailed = true;
    const message = currentText().connection[cancel ? "unanswered" : "unsent"];
    sink.error([{ message, extensions: { code: "OFFLINE" } }]);
  }
  const timer = setTimeout(() => cancel || fail(), deadline - performance.now());
  const unfollow = followSocket(({ status, connection }) => {
    if (hasFailed) return;
    if (cancel || performance.now() > deadline) fail();
    else if (connection) cancel = sendOn(connection, payload, sink);
    else if (status !== "connecting") fail();
  });
  return () => {
    clearTimeout(timer);
    unfollow();
    cancel?.();
  };
}
