import { expect, test } from "vitest";
import { en } from "../i18n/en";
import { ru } from "../i18n/ru";
import { asTyped, fitToShow } from "./names";

test.each(["שרה", "مريم 2", "Ann 𞤀"])("%s is isolated from the sentence that it stands in", (name) => {
  const shown = fitToShow(en, { name, isBot: false }).name;
  expect([shown, asTyped(shown)]).toEqual([`\u2068${name}\u2069`, name]);
});

test.each(["Марта", "श्रीमती", "👩‍👩‍👧"])("%s is left as it is", (name) => {
  expect(fitToShow(en, { name, isBot: false }).name).toBe(name);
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
