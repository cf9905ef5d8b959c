import { fireEvent, screen, waitFor, within } from "@testing-library/react";
import { expect, test } from "vitest";
import WebSocket from "ws";
import { button, guest, press } from "./player";

const OPENING = { seats: [{ hand: ["6S", "8C", "KD"] }, { hand: ["8S", "9C", "10C"] }], trump: "AH" };

/** A network that holds back the replies to moves, and whose connections can be cut. */
function slowNetwork() {
  const sockets: WebSocket[] = [];
  const replies: (() => void)[] = [];
  class Socket extends WebSocket {
    constructor(url: string, protocol: string) {
      super(url, protocol);
      sockets.push(this);
    }

    override emit(event: string, ...parts: unknown[]) {
      // Only the data is late, so the operation's `complete` is dropped and follows it.
      const message = event === "message" ? JSON.parse(String(parts[0])) : {};
      if (message.payload?.data?.movePlay) {
        this.lateId = message.id;
        replies.push(() => {
          super.emit(event, ...parts);
          super.emit(event, Buffer.from(JSON.stringify({ type: "complete", id: message.id })), false);
        });
      }
      return (message.id !== undefined && message.id === this.lateId) || super.emit(event, ...parts);
    }

    lateId?: string;
  }
  const reply = async (number: number) => {
    await waitFor(() => expect(replies.length).toBeGreaterThan(number));
    return replies[number] as () => void;
  };
  return { Socket, sockets, reply };
}

test("a move's late reply does not take the table back", async () => {
  const [ann, network] = [await guest("Ann"), slowNetwork()];
  const game = await ann.start(OPENING);
  ann.open(network.Socket);

  await press("ATTACK 6S");
  const deliver = await network.reply(0);
  await game.puppet("DEFEND", "8S", "6S");
  await screen.findByText("Table: 6S/8S");
  deliver();

  await button("ATTACK 8C");
  screen.getByText("Table: 6S/8S");
});

test("after a lost connection the table catches up, and an unanswered move counts once", async () => {
  const [ann, network] = [await guest("Ann"), slowNetwork()];
  const game = await ann.start(OPENING);
  ann.open(network.Socket);
  await press("ATTACK 6S");
  await network.reply(0);

  network.sockets.at(-1)?.terminate();
  await game.puppet("DEFEND", "8S", "6S");

  await screen.findByText("Table: 6S/8S");
  (await network.reply(1))();
  await button("ATTACK 8C");
  expect(screen.queryByRole("alert")).toBeNull();
});

test("the history comes in pages, and a game of it can be fetched again", async () => {
  const [ann, rivals] = [await guest("Ann"), ["Al", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]];
  for (const name of rivals) {
    const rival = await guest(name);
    const input = { name, maxPlayers: 2 };
    const { id } = await rival.send("$input: TableCreateInput!", "tableCreate(input: $input)", { input });
    await ann.send("$id: ID!", "tableJoin(tableId: $id)", { id });
    await ann.send("$id: ID!", "tableLeave(tableId: $id)", { id });
  }
  const newestFirst = rivals.toReversed().map((name) => `${name} and Ann`);
  const shown = () => screen.queryAllByText(/ and Ann/).map((line) => line.textContent);
  const environment = ann.open();

  await waitFor(() => expect(shown()).toEqual(newestFirst.slice(0, 5)));
  await press("Older games");
  await waitFor(() => expect(shown()).toEqual(newestFirst));
  expect(screen.queryByText("Older games")).toBeNull();
  // All those games point at one record of her, which her `Viewer` does not share.
  const records = Object.values(environment.getStore().getSource().toJSON());
  expect(records.filter((record) => record?.name === "Ann")).toMatchObject([{ __typename: "User" }]);

  const oldest = within(screen.getAllByRole("listitem").at(-1) as HTMLElement);
  fireEvent.click(oldest.getByText("Seed"));
  await oldest.findByText(/^[0-9a-f]{64}$/);
  expect(shown()).toEqual(newestFirst);

  await press("Play a bot");
  await screen.findByText(/^Trump: /);
});
