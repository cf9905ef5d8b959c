// What people typed, made fit to show. Every answer passes through here, so no screen has to remember it.
import type { Text } from "../i18n/en";
import { en } from "../i18n/en";
import { ru } from "../i18n/ru";

/** More than any ordinary word puts on one letter. */
const MOST_ACCENTS = 3;
const ACCENT = /[\p{Mn}\p{Me}]/gu;
const ON_ONE_LETTER = /[\p{M}\p{Default_Ignorable_Code_Point}]+/gu;
const LINE_BREAKS = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;
const DIRECTION_CONTROLS = /\p{Bidi_Control}/gu;
const BLANK = /^[\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]*$/u;
/** The blocks that Unicode sets aside for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

function withFewAccents(typed: string): string {
  return typed.replace(ON_ONE_LETTER, (run) => {
    let accents = 0;
    return run.replace(ACCENT, (accent) => (++accents > MOST_ACCENTS ? "" : accent));
  });
}

/** One line, with nothing that sets the direction of text. */
export const plainName = (typed: string): string =>
  withFewAccents(typed.replace(DIRECTION_CONTROLS, "").replace(LINE_BREAKS, " ")).trim();

/** A name that can stand in any sentence without reordering it or painting over it. */
export function harmless(typed: string): string {
  const name = plainName(typed);
  if (BLANK.test(name)) return "?";
  return RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name;
}

function translated(text: Text, kind: keyof Text["stockNames"], name: string): string {
  const index = Math.max(...[en, ru].map(({ stockNames }) => Object.values(stockNames[kind]).indexOf(name)));
  return Object.values(text.stockNames[kind])[index] ?? name;
}

type Fields = Record<string, unknown>;

function shownName(text: Text, name: string, owner: Fields): string {
  const user = (owner.user ?? owner) as Fields;
  // A seat's label may have a number after the name.
  if (user.isBot) return name.replace(/^\p{L}+/u, (first) => translated(text, "bots", first));
  if ("isBot" in user) return harmless(translated(text, "people", name));
  return harmless("status" in owner ? translated(text, "tables", name) : name);
}

function shownField(text: Text, key: string, value: unknown, owner: Fields): unknown {
  if (typeof value !== "string") return fitToShow(text, value);
  if (key === "text") return withFewAccents(value);
  return ["name", "label", "title"].includes(key) ? shownName(text, value, owner) : value;
}

/**
 * Makes an answer's names and messages harmless, and translates the names that the game itself gave.
 * A user is known by `isBot` and a table by `status`, so documents select those beside `name`.
 */
export function fitToShow<Data>(text: Text, data: Data): Data {
  if (Array.isArray(data)) return data.map((item) => fitToShow(text, item)) as Data;
  if (typeof data !== "object" || data === null) return data;
  const fields = Object.entries(data).map(([key, value]) => [
    key,
    shownField(text, key, value, data as Fields),
  ]);
  return Object.fromEntries(fields);
}
