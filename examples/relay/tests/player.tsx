// A guest on the real server, who can set the scene through the API and then open the client.
import { fireEvent, render, screen, waitFor } from "@testing-library/react";
import { Suspense } from "react";
import { RelayEnvironmentProvider } from "react-relay";
import { expect, onTestFinished } from "vitest";
import WebSocket from "ws";
import { App } from "../src/App";
import { createEnvironment } from "../src/environment";
import { connect } from "../src/socket";

type Payload = { token: string; table: { id: string }; userErrors: unknown[] };
type Position = { seats: { hand: string[] }[]; trump: string; attackerSeat?: number; rules?: object };

async function mutate(token: string | undefined, query: string, variables: Record<string, unknown>) {
  const socket = connect(token, WebSocket);
  const { value } = await socket.iterate<Record<string, Payload>>({ query, variables }).next();
  await socket.dispose();
  const [payload] = Object.values(value.data ?? {}) as Payload[];
  expect(value.errors ?? payload?.userErrors).toEqual([]);
  return payload as Payload;
}

export async function guest(name: string) {
  const signIn = "mutation ($name: String!) { guestSignIn(name: $name) { token userErrors { message } } }";
  const { token } = await mutate(undefined, signIn, { name });
  const send = async (parameters: string, call: string, variables: Record<string, unknown>) =>
    (await mutate(token, `mutation (${parameters}) { ${call} { table { id } userErrors { message } } }`, variables))
      .table;

  return {
    send,

    /** Starts a practice game, in which seat 0 is the guest's and seat 1 a puppet's. */
    async start(position: Position) {
      const table = await send("$input: PracticeInput!", "practiceStart(input: $input)", {
        input: { from: { position } },
      });
      return {
        puppet: (kind: string, card?: string, target?: string) =>
          send("$input: MovePlayInput!", "practiceMove(seat: 1, input: $input)", {
            input: { tableId: table.id, kind, card, target },
          }),
        timeOut: () => send("$id: ID!", "practiceTimeOut(tableId: $id)", { id: table.id }),
      };
    },

    open(webSocketImpl: unknown = WebSocket) {
      const socket = connect(token, webSocketImpl);
      const environment = createEnvironment(socket);
      onTestFinished(() => socket.dispose());
      render(
        <RelayEnvironmentProvider environment={environment}>
          <Suspense>
            <App />
          </Suspense>
        </RelayEnvironmentProvider>,
      );
      return environment;
    },
  };
}

/** Waits until a button of that name is enabled. */
export function button(name: string) {
  return waitFor(() => {
    const found = screen.getByRole<HTMLButtonElement>("button", { name });
    expect(found.disabled).toBe(false);
    return found;
  });
}

export async function press(name: string) {
  fireEvent.click(await button(name));
}
