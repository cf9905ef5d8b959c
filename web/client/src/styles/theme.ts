/** Keeps the page in the player's scheme, or in the theme of the host page that frames it. */

import { create } from "zustand";
import { type Scheme, usePreferences } from "../account/preferences";
import { accentTokens, feltTokens, mix, type Rgb, type Tokens } from "./palette";

export interface HostTheme {
  scheme?: Scheme;
  /** Any CSS colour, as is `felt`. */
  accent?: string;
  felt?: string;
}

const root = document.documentElement;

/** It starts with the scheme in the frame's address, which `public/scheme.js` has painted already. */
export const useHostTheme = create<HostTheme>(() => {
  const scheme = new URLSearchParams(location.search).get("scheme");
  return scheme === "light" || scheme === "dark" ? { scheme } : {};
});

/** Replaces the host's whole theme. It wins over the player's choices in this frame, and is never saved. */
export function setHostTheme(theme: HostTheme): void {
  useHostTheme.setState(theme, true);
}

/** Has the browser convert a colour to sRGB, and lays a translucent one over the ground. */
function opaque(color: string | undefined, ground: Rgb = [0, 0, 0]): Rgb | undefined {
  if (!color) return undefined;
  const probe = root.appendChild(document.createElement("i"));
  probe.style.color = `color-mix(in srgb, ${color}, ${color})`;
  const [, channels] = getComputedStyle(probe).color.match(/^color\(srgb (.+)\)$/) ?? [];
  probe.remove();
  const numbers = channels?.split(/[ /]+/).map((part) => Math.min(1, Math.max(0, Number(part) || 0)));
  return numbers && mix(ground, numbers, numbers[3] ?? 1);
}

let hostTokens: Tokens = {};

function paint(): void {
  const host = useHostTheme.getState();
  const scheme = (host.scheme ?? usePreferences.getState().scheme) === "light" ? "light" : "dark";
  for (const name of Object.keys(hostTokens)) root.style.removeProperty(name);
  root.dataset.scheme = scheme;

  const page = getComputedStyle(root).getPropertyValue("--page");
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", page);
  const [accent, felt] = [host.accent, host.felt].map((color) => opaque(color, opaque(page)));
  hostTokens = { ...(accent && accentTokens(accent, scheme)), ...(felt && feltTokens(felt)) };
  for (const [name, value] of Object.entries(hostTokens)) root.style.setProperty(name, value);
}

paint();
useHostTheme.subscribe(paint);
usePreferences.subscribe((now, before) => now.scheme !== before.scheme && paint());
