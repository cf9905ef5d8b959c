import type { ClientOptions } from "graphql-ws";

export const reconnecting: Partial<ClientOptions> = {
  retryAttempts: Number.POSITIVE_INFINITY,
  shouldRetry: () => true,
  on: {
    // graphql-ws gives up on 1011 without asking `shouldRetry`, so make it look like a lost connection.
    closed: (event) => {
      if ((event as { code: number }).code === 1011) Object.defineProperty(event, "code", { value: 1006 });
    },
  },
};
