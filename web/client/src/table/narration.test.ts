import { expect, test } from "vitest";
import type { Move } from "../api/types";
import { en } from "../i18n/en";
import { ru } from "../i18n/ru";
import { describeMove, type Position, passButton } from "./narration";

const card = { code: "7H" };
const CASES: [Move, number, Position["phase"], string, string][] = [
  [{ kind: "TAKE" }, 1, "DEFENDING", "“I'll take”", "«Беру»"],
  [{ kind: "PASS" }, 0, "ADDING", "“Done”", "«Бито»"],
  [{ kind: "PASS" }, 0, "TAKING", "“Take them”", "«Бери»"],
  [{ kind: "PASS" }, 2, "ADDING", "“Pass”", "«Пас»"],
  [{ kind: "PASS" }, 2, "TAKING", "“Pass”", "«Пас»"],
  [{ kind: "TRANSFER", card }, 1, "DEFENDING", "“Pass on” 7H", "«Перевести» 7H"],
  [{ kind: "SHOW", card }, 1, "DEFENDING", "“Show” 7H", "«Показать» 7H"],
];

test.each(CASES)("%j by seat %i in %s is named by its button", (move, seat, phase, ...names) => {
  const pass = passButton(seat, { phase, attackerSeat: 0 });

  expect([en, ru].map((text) => describeMove(text, move, String, pass))).toEqual(names);
});
