import { savedStore } from "../api/saved";

export type Language = "en" | "ru";
export type Scheme = "dark" | "light";
export type StyleChoice = Partial<Record<"deckId" | "backId" | "colorId", string>>;

interface Preferences {
  /** Null follows the browser. */
  language: Language | null;
  scheme: Scheme;
  style: StyleChoice;
  /** Whether the account has been given `style`. */
  isStyleSent: boolean;
  turnSound: boolean;
  volume: number;
}

export const usePreferences = savedStore<Preferences>("preferences", {
  language: null,
  scheme: "dark",
  style: {},
  isStyleSent: false,
  turnSound: true,
  volume: 0.7,
});
