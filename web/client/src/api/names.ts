// Names, made fit to show. Every answer passes through here, so no screen has to remember it.
import type { Text } from "../i18n/en";
import { en } from "../i18n/en";
import { ru } from "../i18n/ru";

/** The blocks that Unicode sets aside for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The server takes direction controls out of names, but right-to-left letters would still reorder a sentence. */
const isolated = (name: string): string => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** For editing. */
export const asTyped = (name: string): string => name.replace(/[\u2068\u2069]/g, "");

function translated(text: Text, kind: keyof Text["stockNames"], name: string): string {
  const index = Math.max(...[en, ru].map(({ stockNames }) => Object.values(stockNames[kind]).indexOf(name)));
  return Object.values(text.stockNames[kind])[index] ?? name;
}

type Fields = Record<string, unknown>;

function shownName(text: Text, name: string, owner: Fields): string {
  const user = (owner.user ?? owner) as Fields;
  // A seat's label may have a number after the name.
  if (user.isBot) return name.replace(/^\p{L}+/u, (first) => translated(text, "bots", first));
  if ("isBot" in user) return isolated(translated(text, "people", name));
  return isolated("status" in owner ? translated(text, "tables", name) : name);
}

function shownField(text: Text, key: string, value: unknown, owner: Fields): unknown {
  if (typeof value !== "string") return fitToShow(text, value);
  return ["name", "label", "title"].includes(key) ? shownName(text, value, owner) : value;
}

/**
 * Isolates an answer's names from the text round them, and translates those that the game itself gave.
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
