import { expect, test } from "vitest";
import { accentTokens, contrast, feltTokens, type Rgb, type Tokens } from "./palette";

const LEVELS = [0, 0.2, 0.4, 0.46, 0.6, 0.8, 1];
const COLORS = LEVELS.flatMap((red) => LEVELS.flatMap((green) => LEVELS.map((blue) => [red, green, blue])));
/** The page, and one's own bubble in the chat. */
const GROUNDS = { dark: ["11 18 32", "38 60 99"], light: ["245 241 232", "223 234 250"] };

const rgb = (color = ""): Rgb => (color.match(/\d+/g) ?? []).map((channel) => Number(channel) / 255);
const isReadable = (tokens: Tokens, text: string, grounds: (string | undefined)[]) =>
  grounds.every((ground) => contrast(rgb(tokens[text]), rgb(ground)) >= 4.5);

test("contrast is WCAG's ratio", () => {
  expect(contrast([0, 0, 0], [1, 1, 1])).toBeCloseTo(21);
  expect(contrast([1, 1, 1], rgb("118 118 118"))).toBeCloseTo(4.54);
});

test.each(["dark", "light"] as const)("any accent is readable as text and under text, when %s", (scheme) => {
  const unreadable = COLORS.map((color) => accentTokens(color, scheme)).filter(
    (tokens) =>
      !isReadable(tokens, "--on-accent", [tokens["--accent"]]) ||
      !isReadable(tokens, "--accent-text", GROUNDS[scheme]),
  );
  expect(unreadable).toEqual([]);
});

test("an accent that is readable already is left as it is", () => {
  expect(accentTokens(rgb("20 60 160"), "light")["--accent-text"]).toBe("rgb(20 60 160)");
});

test("text is readable from the centre of any felt to its edge", () => {
  const unreadable = COLORS.map(feltTokens).filter(
    (tokens) =>
      !isReadable(tokens, "--on-felt", [tokens["--felt-centre"], tokens["--felt"], tokens["--felt-edge"]]),
  );
  expect(unreadable).toEqual([]);
});
