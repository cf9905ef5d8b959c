// Names, made fit to show. Every answer passes through here, so no screen has to remember it.
import type { Language } from "../account/preferences";
import { stockNames } from "../i18n/stock-names";

/** The blocks that Unicode sets aside for right-to-left scripts. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** The server takes direction controls out of names, but right-to-left letters would still reorder a sentence. */
const isolated = (name: string): string => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** Before an outside bot's name, where a name that is cut short keeps it. A screen reader says "robot". */
const BOT_MARK = "🤖\u00a0";

/** Whether the server plays this seat. An outside bot has `isBot` too, but counts as a person in every rule. */
export const isServerBot = (user: { isBot?: unknown; isOutsideBot?: unknown }): boolean =>
  Boolean(user.isBot && !user.isOutsideBot);

/** For editing. */
export const asTyped = (name: string): string => name.replace(BOT_MARK, "").replace(/[\u2068\u2069]/g, "");

function translated(language: Language, kind: keyof typeof stockNames.en, name: string): string {
  const index = Math.max(
    ...Object.values(stockNames).map((names) => Object.values(names[kind]).indexOf(name)),
  );
  return Object.values(stockNames[language][kind])[index] ?? name;
}

type Fields = Record<string, unknown>;

interface Person {
  id: string;
  name: string;
}

/** What each person is called, by id. */
type Labels = ReadonlyMap<string, string>;

const looksOf = (name: string): string => asTyped(name).normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** Numbers namesakes as the server does at a table: "Marta", then "Marta 2". Labels already `given` are kept. */
export function labelsFor(people: Person[], given: Labels = new Map()): Labels {
  if (!people.length) return given;
  const labels = new Map(given);
  const used = new Set([...given.values()].map(looksOf));
  const ownNames = new Set(people.map(({ name }) => looksOf(name)));
  for (const { id, name } of people) {
    if (labels.has(id)) continue;
    let label = name;
    const isTaken = () => used.has(looksOf(label)) || (label !== name && ownNames.has(looksOf(label)));
    for (let number = 2; isTaken(); number++) label = `${name} ${number}`;
    used.add(looksOf(label));
    labels.set(id, label);
  }
  return labels;
}

/** The users in an object's lists, apart from seats, which come with a label. */
const listedIn = (owner: Fields): Person[] =>
  Object.values(owner)
    .filter(Array.isArray)
    .flat()
    .map((item) => (item?.label ? null : (item?.user ?? item)))
    .filter((user) => user?.id && user.name && "isBot" in user);

function shownName(language: Language, name: string, owner: Fields): string {
  const user = (owner.user ?? owner) as Fields;
  if (!("isBot" in user)) return isolated("status" in owner ? translated(language, "tables", name) : name);
  const kind = isServerBot(user) ? "bots" : "people";
  // A label may have a number after the name.
  const shown = isolated(name.replace(/^.+?(?=( \d+)?$)/, (bare) => translated(language, kind, bare)));
  return user.isOutsideBot ? BOT_MARK + shown : shown;
}

function shownField(language: Language, key: string, owner: Fields, labels: Labels): unknown {
  const value = owner[key];
  if (typeof value !== "string") return fitToShow(language, value, labels);
  if (!["name", "label", "title"].includes(key)) return value;
  const label = "isBot" in owner && labels.get(owner.id as string);
  return shownName(language, label || value, owner);
}

/**
 * Isolates an answer's names from the text round them, translates those that the game itself gave, marks
 * outside bots', and numbers namesakes in a list. A number holds throughout the list's owner, such as a replay.
 * A user is known by `isBot` and a table by `status`, so documents select those beside `name`.
 */
export function fitToShow<Data>(language: Language, data: Data, given?: Labels): Data {
  if (Array.isArray(data)) return data.map((item) => fitToShow(language, item, given)) as Data;
  if (typeof data !== "object" || data === null) return data;
  const labels = labelsFor(listedIn(data as Fields), given);
  const fields = Object.keys(data).map((key) => [key, shownField(language, key, data as Fields, labels)]);
  return Object.fromEntries(fields);
}
