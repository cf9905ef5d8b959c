// What an outage or a refusal does to an operation. Reading waits and asks again. Acting never does.
import type { GraphQLFormattedError } from "graphql";
import type { Client, Sink, SubscribePayload } from "graphql-ws";
import { create } from "zustand";
import { currentText } from "../i18n";
import { currentToken } from "./session";
import { useSocket } from "./socket";

type Stop = () => void;
// biome-ignore lint/suspicious/noExplicitAny: graphql-ws and urql each have their own type for a result
type Results = Sink<any>;

/** The pauses before a subscription is sent again, unless the server asks for a longer one. */
const FIRST_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 4000;

/** The subscriptions that have had no update since they were refused. */
const useStale = create<symbol[]>(() => []);

export const useIsStale = (): boolean => useStale((stale) => stale.length > 0);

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

/** For a query: sent on every connection, until it is stopped. */
export function keepAsking(currentPayload: () => SubscribePayload, sink: Results): Stop {
  let cancel: Stop | undefined;
  const unfollow = followSocket(({ connection }) => {
    if (connection) cancel = sendOn(connection, currentPayload(), sink);
  });
  return () => {
    unfollow();
    cancel?.();
  };
}

/** Whether asking again could help. A refused token may be good again on the next connection. */
function mayPass({ extensions }: GraphQLFormattedError): boolean {
  if (extensions?.code === "UNAUTHENTICATED") return currentToken() !== null;
  return extensions?.code !== "NOT_FOUND" && extensions?.code !== "BAD_REQUEST";
}

/** For a subscription: sent on every connection, and again after a refusal that may pass. It is stale meanwhile. */
export function keepSubscribed(currentPayload: () => SubscribePayload, sink: Results): Stop {
  const id = Symbol();
  let stopAttempt: Stop | undefined;
  let timer: number | undefined;
  let refusals = 0;

  function countRefusals(count: number): void {
    if (count === refusals) return;
    refusals = count;
    useStale.setState((stale) => (count ? [...stale, id] : stale.filter((other) => other !== id)), true);
  }

  function retryAfter(errors: unknown): boolean {
    const error: GraphQLFormattedError | undefined = Array.isArray(errors) ? errors[0] : undefined;
    if (!error || !mayPass(error)) return false;
    stopAttempt?.();
    const pause = Math.min(FIRST_PAUSE_MS * 2 ** refusals, LONGEST_PAUSE_MS);
    timer = window.setTimeout(attempt, Math.max(pause, Number(error.extensions?.retryAfter ?? 0) * 1000));
    countRefusals(refusals + 1);
    return true;
  }

  function attempt(): void {
    // graphql-ws completes an operation that we stop, and that is not the subscription's end.
    let isCurrent = true;
    const stop = keepAsking(currentPayload, {
      next(result) {
        if (!isCurrent || retryAfter(result.errors)) return;
        countRefusals(0);
        sink.next(result);
      },
      error: (errors) => isCurrent && !retryAfter(errors) && sink.error(errors),
      complete: () => isCurrent && sink.complete(),
    });
    stopAttempt = () => {
      isCurrent = false;
      stop();
    };
  }

  attempt();
  return () => {
    clearTimeout(timer);
    stopAttempt?.();
    countRefusals(0);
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
