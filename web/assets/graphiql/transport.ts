import { createTransport, type Transport } from "@graphiql/toolkit";
import { createClient } from "graphql-ws";

/** As the value of the variable `tableId`, this stands for the table that a mutation last returned. */
export const LATEST_TABLE = "{{latest table}}";

interface Payload {
  token?: string | null;
  table?: { id?: string } | null;
}

/**
 * Carries the token and the table from one example tab to the next, until the page is reloaded.
 * A tab's own headers win, and go to the socket's `connection_init` as well as to HTTP.
 */
export function rememberingTransport(url: string): Transport {
  let token: string | undefined;
  let tableId: string | undefined;

  const fetchAndRemember: typeof fetch = async (...request) => {
    const response = await fetch(...request);
    if (response.ok) {
      const { data }: { data?: Record<string, Payload | null> | null } = await response.clone().json();
      for (const payload of Object.values(data ?? {})) {
        token = payload?.token ?? token;
        tableId = payload?.table?.id ?? tableId;
      }
    }
    return response;
  };

  return {
    url,
    method: "POST",
    supportedMethods: ["POST"],
    send(request) {
      const headers = new Headers(request.headers);
      if (token && !headers.has("Authorization")) headers.set("Authorization", `Bearer ${token}`);
      const variables = { ...request.variables };
      if (variables.tableId === LATEST_TABLE) {
        if (!tableId) throw new Error("There is no latest table yet. Run SignIn and Practice first.");
        variables.tableId = tableId;
      }
      const sent = Object.fromEntries(headers);
      return createTransport({
        url,
        supportedMethods: ["POST"],
        enableIncrementalDelivery: false,
        fetch: fetchAndRemember,
        // It connects only for a subscription, and closes when that ends.
        subscriptionClient: createClient({ url: url.replace(/^http/, "ws"), connectionParams: sent }),
      }).send({ ...request, variables, headers: sent });
    },
  };
}
