import { screen } from "@testing-library/react";
import { test } from "vitest";
import { guest, press } from "./player";

test("beating the last card with one's own last card is a draw", async () => {
  const ann = await guest("Ann");
  const game = await ann.start({ seats: [{ hand: ["7S"] }, { hand: ["6S"] }], trump: "AH", attackerSeat: 1 });
  ann.open();

  await game.puppet("ATTACK", "6S");
  await press("DEFEND 7S 6S");

  await screen.findByText("A draw");
});

test("a transfer makes the attacker defend", async () => {
  const ann = await guest("Ann");
  const seats = [{ hand: ["6C", "KD"] }, { hand: ["6S", "8S", "9C"] }];
  const game = await ann.start({ seats, trump: "AH", attackerSeat: 1, rules: { variant: "TRANSFER" } });
  ann.open();

  await game.puppet("ATTACK", "6S");
  await press("TRANSFER 6C");
  await screen.findByText("Table: 6S 6C");
  await game.puppet("DEFEND", "8S", "6S");

  await screen.findByText("Table: 6S/8S 6C");
});

test("a defender who runs out of time takes the cards", async () => {
  const ann = await guest("Ann");
  const game = await ann.start({ seats: [{ hand: ["7S"] }, { hand: ["6S", "9C"] }], trump: "AH", attackerSeat: 1 });
  ann.open();

  await game.puppet("ATTACK", "6S");
  await screen.findByText("Your turn");
  await game.timeOut();

  await screen.findByText("Hand: 6S 7S");
});
