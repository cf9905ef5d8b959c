import { retryExchange } from "@urql/exchange-retry";
import {
  type AnyVariables,
  Client,
  type CombinedError,
  mapExchange,
  type Operation,
  subscriptionExchange,
  type TypedDocumentNode,
} from "urql";
import { create } from "zustand";
import type { RefusalFragment } from "../graphql/generated";
import { currentLanguage, currentText, useTranslation } from "../i18n";
import { toast } from "../ui/Toasts";
import { keepAsking, keepSubscribed, sendOnce } from "./delivery";
import { fitToShow } from "./names";
import { currentToken, onTokenChange } from "./session";
import { reconnect } from "./socket";

/** A mutation leaves this soon after the player asked for it, or never. */
const SEND_WITHIN_MS = 5000;
/** The exchange stretches this by up to 2.5 times. */
const FIRST_RETRY_MS = 400;

export const errorCode = (error: CombinedError): string =>
  String(error.graphQLErrors[0]?.extensions.code ?? "NETWORK");

export const errorMessage = (error?: CombinedError): string =>
  error?.graphQLErrors[0]?.message ?? currentText().connection.failed;

/** The first try may have been stored, so only a key makes a second one safe. */
function mayRepeat({ variables, context }: Operation): boolean {
  const hasKey = Boolean((variables?.input ?? variables)?.idempotencyKey);
  return hasKey && !context.retry && performance.now() + 2.5 * FIRST_RETRY_MS < context.sendBy;
}

// There is no cache: a table's only source is its subscription, so a late reply cannot overwrite it.
const createClient = (): Client =>
  new Client({
    url: "graphql",
    exchanges: [
      mapExchange({ onResult: (result) => ({ ...result, data: fitToShow(currentLanguage(), result.data) }) }),
      // A retry repeats the variables, and with them the idempotency key.
      retryExchange({
        initialDelayMs: FIRST_RETRY_MS,
        maxDelayMs: 3000,
        maxNumberAttempts: 8,
        retryIf: (error, operation) =>
          errorCode(error) === "UNAVAILABLE" && (operation.kind !== "mutation" || mayRepeat(operation)),
      }),
      subscriptionExchange({
        enableAllOperations: true,
        forwardSubscription: (request, { kind, context }) => ({
          subscribe: (sink) => {
            // A subscription that resumes gives `currentVariables`, which are read each time that it is sent.
            const payload = () => ({
              ...request,
              query: request.query ?? "",
              variables: { ...request.variables, ...context.currentVariables?.() },
            });
            if (context.sendBy) return { unsubscribe: sendOnce(payload(), sink, context.sendBy) };
            return { unsubscribe: (kind === "subscription" ? keepSubscribed : keepAsking)(payload, sink) };
          },
        }),
      }),
    ],
  });

/** Replaced when the user or the language changes, which makes every mounted query ask again. */
export const useApi = create(() => ({
  client: createClient(),
  token: currentToken(),
  language: currentLanguage(),
}));

function followIdentity(): void {
  const [token, language, known] = [currentToken(), currentLanguage(), useApi.getState()];
  if (token === known.token && language === known.language) return;
  reconnect();
  useApi.setState({ client: createClient(), token, language });
}
onTokenChange(followIdentity);
useTranslation.subscribe(followIdentity);

/** Runs a query once. A failure is shown to the player and gives null. */
export async function ask<Data, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data | null> {
  const { data, error } = await useApi.getState().client.query(document, variables).toPromise();
  if (error) toast(errorMessage(error));
  return error ? null : (data ?? null);
}

const promptly = () => ({ sendBy: performance.now() + SEND_WITHIN_MS });

/** For a query that an action waits on. Like a mutation, it fails in an outage and is not sent late. */
export function askNow<Data>(document: TypedDocumentNode<Data, Record<string, never>>) {
  return useApi.getState().client.query(document, {}, promptly()).toPromise();
}

type MutationData = Record<string, { userErrors: RefusalFragment[] }>;
export type Outcome<Payload> = { ok: true; payload: Payload } | { ok: false; code: string; message: string };

let sent = 0;

/** How many mutations this page has sent. */
export const actionsSent = (): number => sent;

/** Runs a mutation, and gives refusals and top-level errors one shape. */
export async function submit<Data extends MutationData, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Outcome<Data[keyof Data]>> {
  sent++;
  const { data, error } = await useApi
    .getState()
    .client.mutation(document, variables, promptly())
    .toPromise();
  const payload = data && (Object.values(data)[0] as Data[keyof Data]);
  if (!payload)
    return { ok: false, code: error ? errorCode(error) : "NETWORK", message: errorMessage(error) };
  const [refusal] = payload.userErrors;
  return refusal ? { ok: false, ...refusal } : { ok: true, payload };
}

/** The payload, or null after showing the player why not. */
export function accepted<Payload>(outcome: Outcome<Payload>): Payload | null {
  if (outcome.ok) return outcome.payload;
  toast(outcome.message);
  return null;
}

export async function mutate<Data extends MutationData, Variables extends AnyVariables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<Data[keyof Data] | null> {
  return accepted(await submit(document, variables));
}
