import { expect, test } from "vitest";
import { en } from "../i18n/en";
import { ru } from "../i18n/ru";
import { fitToShow, harmless } from "./names";

test.each([
  ["Zed\u202e", "Zed"],
  ["\u2069Zed\u2067\u200f", "Zed"],
  ["two\r\nlines\u2029", "two lines"],
  ["\u2065", "?"],
  ["\u3164 \u2800", "?"],
  [`Z${"\u0301".repeat(60)}`, "Z\u0301\u0301\u0301"],
  [`Z${"\u0301\u200d".repeat(5)}`, `Z${"\u0301\u200d".repeat(3)}\u200d\u200d`],
  ["שרה\u2069", "\u2068שרה\u2069"],
])("the name %j is shown as %j", (typed, shown) => {
  expect(harmless(typed)).toBe(shown);
});

test.each(["Марта", "Nguyễn".normalize("NFD"), "श्रीमती", "👩‍👩‍👧 1️⃣", "🏴󠁧󠁢󠁳󠁣󠁴󠁿"])("%s is left as it is", (name) => {
  expect(harmless(name)).toBe(name);
});

test("the game's own names are translated, and people's are not", () => {
  const seats = [
    { label: "Boris 2", user: { name: "Boris", isBot: true } },
    { label: "Vera", user: { name: "Vera", isBot: false } },
    { user: { name: "Quick game", isBot: false } },
    { user: { name: "Deleted user", isBot: false } },
  ];
  const { table } = fitToShow(ru, { table: { name: "Quick game", status: "WAITING", seats } });

  expect(table.name).toBe("Быстрая игра");
  expect(table.seats.map(({ label, user }) => [label, user.name])).toEqual([
    ["Борис 2", "Борис"],
    ["Vera", "Vera"],
    [undefined, "Quick game"],
    [undefined, "Удалённый пользователь"],
  ]);
});

test("a table named by the client in one language is shown in the other", () => {
  expect(fitToShow(en, { name: "Игра с ботами", status: "PLAYING" }).name).toBe("Game with bots");
  expect(fitToShow(ru, { name: "Game with bots", status: "PLAYING" }).name).toBe("Игра с ботами");
});

test("a message keeps its lines and its direction marks, and loses a heap of accents", () => {
  const message = { text: `a${"\u0301".repeat(60)}\n\u200fb`, number: 1, sentAt: null };
  expect(fitToShow(en, message)).toEqual({ ...message, text: "a\u0301\u0301\u0301\n\u200fb" });
});
