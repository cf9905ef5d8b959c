/** Turns a host page's two colours into the tokens that depend on them, so that text stays readable. */

import type { Scheme } from "../account/preferences";

/** Red, green and blue in sRGB, each from 0 to 1. */
export type Rgb = number[];
export type Tokens = Record<string, string>;

const BLACK: Rgb = [0, 0, 0];
const WHITE: Rgb = [1, 1, 1];
/** WCAG AA asks 4.5 of small text. The rest allows for rounding. */
const READABLE = 4.55;
/** The least favourable ground that accented text stands on: a shade over the opposite felt. */
const WORST_GROUND: Record<Scheme, Rgb> = { dark: [0.24, 0.26, 0.3], light: [0.86, 0.85, 0.82] };

export const mix = (from: Rgb, to: Rgb, share: number): Rgb =>
  from.map((channel, index) => channel + ((to[index] ?? 0) - channel) * share);

const css = (color: Rgb): string => `rgb(${color.map((channel) => Math.round(channel * 255)).join(" ")})`;

function luminance(color: Rgb): number {
  const [red = 0, green = 0, blue = 0] = color.map((channel) =>
    channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

export function contrast(one: Rgb, other: Rgb): number {
  const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return Math.max(ratio, 1 / ratio);
}

const textOn = (ground: Rgb): Rgb => (contrast(WHITE, ground) >= contrast(BLACK, ground) ? WHITE : BLACK);

/** The colour, made just light or dark enough to be read against the other one. */
function apartFrom(other: Rgb, color: Rgb): Rgb {
  const limit = textOn(other);
  const isOnItsSide = (shade: Rgb) => luminance(shade) > luminance(other) === (limit === WHITE);
  const shades = Array.from({ length: 50 }, (_, step) => mix(color, limit, step / 50));
  return shades.find((shade) => isOnItsSide(shade) && contrast(shade, other) >= READABLE) ?? limit;
}

export function accentTokens(accent: Rgb, scheme: Scheme): Tokens {
  const text = apartFrom(WORST_GROUND[scheme], accent);
  return {
    "--accent": css(accent),
    "--accent-fill": css(accent),
    "--on-accent": css(textOn(accent)),
    "--accent-text": css(text),
    "--accent-track": css(apartFrom(WHITE, accent)),
    // An outline keeps a button in sight when the accent is the colour of the page or of the felt.
    "--accent-edge": css(text),
    "--accent-wash": "color-mix(in srgb, var(--accent) 12%, var(--surface))",
  };
}

export function feltTokens(felt: Rgb): Tokens {
  const text = textOn(felt);
  const isPale = text === BLACK;
  return {
    "--felt": css(felt),
    "--on-felt": css(text),
    "--focus-on-felt": css(text),
    "--felt-centre": css(apartFrom(text, mix(felt, WHITE, 0.09))),
    "--felt-edge": css(apartFrom(text, mix(felt, BLACK, isPale ? 0.1 : 0.4))),
    ...(isPale && { "--felt-shadow": "transparent", "--felt-well": "rgb(255 255 255 / 0.45)" }),
    "--veil": "var(--shade)",
    // A glow of an unknown colour could drown the text at the top of a page.
    "--felt-glow": "transparent",
  };
}
