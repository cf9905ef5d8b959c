// Reads `durak:configure`. A missing value stays as it was, null clears it, and a bad one is only complained of.
import type { Language, Scheme } from "../account/preferences";
import type { HostTheme } from "../styles/theme";
import type { Configuration } from "./configuration";
import { HIDEABLE, type Hideable } from "./messages";

interface Field<Value> {
  expected: string;
  /** Undefined for a bad value. */
  read: (value: unknown) => Value | undefined;
}

const language: Field<Language> = {
  expected: '"en" or "ru"',
  // A page may well pass on its own tag, such as "ru-RU".
  read: (value) =>
    (["en", "ru"] as const).find(
      (known) => typeof value === "string" && value.toLowerCase().split("-")[0] === known,
    ),
};

const scheme: Field<Scheme> = {
  expected: '"light" or "dark"',
  read: (value) => (value === "light" || value === "dark" ? value : undefined),
};

const colour: Field<string> = {
  expected: 'a CSS colour that stands by itself, such as "#0b5cad"',
  // A canvas takes nothing but a colour, where a style would also take `inherit` or `var(--anything)`.
  read(value) {
    const canvas = typeof value === "string" && document.createElement("canvas").getContext("2d");
    if (!canvas || /currentcolor/i.test(value)) return undefined;
    canvas.fillStyle = canvas.createLinearGradient(0, 0, 0, 0);
    canvas.fillStyle = value;
    return typeof canvas.fillStyle === "string" ? canvas.fillStyle : undefined;
  },
};

const hide: Field<Hideable[]> = {
  expected: `a list of any of ${HIDEABLE.map((part) => `"${part}"`).join(", ")}`,
  read: (value) =>
    Array.isArray(value) && value.every((part) => HIDEABLE.includes(part)) ? value : undefined,
};

/** Not everything that can be posted can be written as JSON. */
function quoted(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    return typeof value;
  }
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

interface Reading {
  changes: Configuration;
  theme: HostTheme;
  problems: string[];
}

export function readConfiguration(message: Record<string, unknown>): Reading {
  const problems: string[] = [];

  function take(given: object, fields: Record<string, Field<unknown>>, prefix = "") {
    const taken: Record<string, unknown> = {};
    for (const [name, value] of Object.entries(given)) {
      const field = Object.hasOwn(fields, name) ? fields[name] : undefined;
      const read = field?.read(value);
      if (!field) problems.push(`${prefix}${name} is not a setting.`);
      else if (read !== undefined || value === null) taken[name] = read;
      else if (value !== undefined)
        problems.push(`${prefix}${name} must be ${field.expected}, not ${quoted(value)}.`);
    }
    return taken;
  }

  const { type: _, theme: given = {}, ...rest } = message;
  const theme = given ?? { scheme: null, accent: null, felt: null };
  if (!isRecord(theme))
    problems.push(`theme must be an object with scheme, accent or felt, not ${quoted(theme)}.`);
  return {
    changes: take(rest, { language, hide }),
    theme: isRecord(theme) ? take(theme, { scheme, accent: colour, felt: colour }, "theme.") : {},
    problems,
  };
}
