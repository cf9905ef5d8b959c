import { expect, test } from "vitest";
import type { Gift, TableEvent } from "../api/types";
import { newsAmong } from "./news";

const user = (id: string) => ({ id, name: id, isBot: false, isOutsideBot: false });
const giftTo = (id: string, version: number): TableEvent => ({
  __typename: "GiftSent",
  version,
  gift: { id: "pizza", name: "Pizza" } as Gift,
  sender: user("Anna"),
  recipient: user(id),
});
const pass = (seat: number, version: number, timedOut: boolean): TableEvent => ({
  __typename: "MovePlayed",
  version,
  seat,
  timedOut,
  move: { kind: "PASS" },
});

test("gifts to one player take turns, and do not hold up another's", () => {
  const [first, second, other] = [giftTo("Boris", 1), giftTo("Boris", 2), giftTo("Dana", 3)];

  expect(newsAmong([first, second, other], [])).toEqual([first, other]);
  expect(newsAmong([first, second, other], [first, other])).toEqual([second]);
});

test("timeouts are news until the next move or deal", () => {
  const late = [pass(0, 5, true), pass(2, 5, true)];
  const gift = giftTo("Boris", 6);

  expect(newsAmong([...late, gift], [])).toEqual([...late, gift]);
  expect(newsAmong([...late, pass(1, 6, false)], [])).toEqual([]);
  expect(newsAmong([...late, { __typename: "GameStarted", version: 6, gameId: "next" }], [])).toEqual([]);
});
