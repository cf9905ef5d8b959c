import { expect, test } from "vitest";
import { asTyped, fitToShow } from "./names";

test.each(["שרה", "مريم 2", "Ann 𞤀"])("%s is isolated from the sentence that it stands in", (name) => {
  const shown = fitToShow("en", { name, isBot: false }).name;
  expect([shown, asTyped(shown)]).toEqual([`\u2068${name}\u2069`, name]);
});

test.each(["Марта", "श्रीमती", "👩‍👩‍👧"])("%s is left as it is", (name) => {
  expect(fitToShow("en", { name, isBot: false }).name).toBe(name);
});

test("the game's own names are translated, and people's are not", () => {
  const seats = [
    { label: "Boris 2", user: { name: "Boris", isBot: true } },
    { label: "Vera", user: { name: "Vera", isBot: false } },
    { user: { name: "Quick game", isBot: false } },
    { user: { name: "Deleted user", isBot: false } },
  ];
  const { table } = fitToShow("ru", { table: { name: "Quick game", status: "WAITING", seats } });

  expect(table.name).toBe("Быстрая игра");
  expect(table.seats.map(({ label, user }) => [label, user.name])).toEqual([
    ["Борис 2", "Борис"],
    ["Vera", "Vera"],
    [undefined, "Quick game"],
    [undefined, "Удалённый пользователь"],
  ]);
});

test("an outside bot's name is marked once wherever it stands, and is not translated", () => {
  const user = { id: "b", name: "Boris", isBot: true, isOutsideBot: true };
  const seated = [{ ...user, id: "a", isBot: false, isOutsideBot: false }, user];
  const shown = fitToShow("ru", { seat: { label: "Boris 2", user }, summary: { seated } });

  expect([shown.seat.label, shown.seat.user.name]).toEqual(["🤖\u00a0Boris 2", "🤖\u00a0Boris"]);
  expect(shown.summary.seated.map(({ name }) => name)).toEqual(["Boris", "🤖\u00a0Boris 2"]);
  expect(asTyped(shown.seat.user.name)).toBe("Boris");
});

test("a table named by the client in one language is shown in the other", () => {
  expect(fitToShow("en", { name: "Игра с ботами", status: "PLAYING" }).name).toBe("Game with bots");
  expect(fitToShow("ru", { name: "Game with bots", status: "PLAYING" }).name).toBe("Игра с ботами");
});

const person = (id: string, name: string, isBot = false) => ({ id, name, isBot });

test.each([
  ["en", ["Anna", "Boris", "anna", "Anna"], ["Anna", "Boris", "anna 2", "Anna 3"]],
  ["en", ["Anna", "Anna", "Anna 2"], ["Anna", "Anna 3", "Anna 2"]],
  ["en", ["שרה", "שרה"], ["\u2068שרה\u2069", "\u2068שרה 2\u2069"]],
  ["ru", ["Deleted user", "Deleted user"], ["Удалённый пользователь", "Удалённый пользователь 2"]],
] as const)("namesakes in a list are numbered (%#)", (language, names, shown) => {
  const { seated } = fitToShow(language, { seated: names.map((name, index) => person(`u${index}`, name)) });
  expect(seated.map(({ name }) => name)).toEqual(shown);
});

test("a number holds throughout its game, and in no other", () => {
  const [first, second] = [person("a", "Boris", true), person("b", "Boris", true)];
  const games = [
    { players: [{ user: first }, { user: second }], frames: [{ events: [{ user: second }] }] },
    { players: [{ user: second }], frames: [] },
  ];
  const [together, apart] = fitToShow("ru", { games }).games;

  expect(together?.players.map(({ user }) => user.name)).toEqual(["Борис", "Борис 2"]);
  expect(together?.frames[0]?.events[0]?.user.name).toBe("Борис 2");
  expect(apart?.players[0]?.user.name).toBe("Борис");
});
