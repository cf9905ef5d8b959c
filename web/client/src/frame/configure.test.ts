import { expect, test } from "vitest";
import { readConfiguration } from "./configure";

const read = (message: object) => readConfiguration({ type: "durak:configure", ...message });

test("only what a message names is changed", () => {
  expect(read({ language: "ru-RU", theme: { scheme: "light" }, hide: undefined })).toStrictEqual({
    changes: { language: "ru" },
    theme: { scheme: "light" },
    problems: [],
  });
});

test("null clears a value, or the whole theme", () => {
  expect(read({ language: null, theme: null })).toStrictEqual({
    changes: { language: undefined },
    theme: { scheme: undefined, accent: undefined, felt: undefined },
    problems: [],
  });
});

test.each([
  [{ language: "de" }, 'language must be "en" or "ru", not "de".'],
  [{ language: 1n }, "not bigint."],
  [{ theme: "light" }, 'theme must be an object with scheme, accent or felt, not "light".'],
  [{ theme: { scheme: "sepia" } }, 'theme.scheme must be "light" or "dark", not "sepia".'],
  [{ theme: { felt: 7 } }, "theme.felt must be a CSS colour"],
  [{ theme: { constructor: "red" } }, "theme.constructor is not a setting."],
  [{ scheme: "light" }, "scheme is not a setting."],
  [{ hide: "chat" }, 'hide must be a list of any of "gifts", "chat", "music", "style", not "chat".'],
  [{ hide: ["chat", "cards"] }, 'not ["chat","cards"].'],
])("%o changes nothing, and the cause is named", (message, problem) => {
  expect(read(message)).toStrictEqual({
    changes: {},
    theme: {},
    problems: [expect.stringContaining(problem)],
  });
});

test("a bad value does not hold up a good one", () => {
  expect(read({ language: "de", hide: ["chat"] }).changes).toStrictEqual({ hide: ["chat"] });
});
