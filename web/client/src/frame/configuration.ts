import { create } from "zustand";
import type { Language } from "../account/preferences";
import type { Hideable } from "./messages";

export interface Configuration {
  language?: Language;
  hide?: Hideable[];
}

// A language in the address is known before any message could come, so no other is fetched or shown first.
const asked = new URLSearchParams(location.search).get("language");

/** What the page that frames us has asked for, besides its theme. It is never saved. */
export const useConfiguration = create<Configuration>(() => ({
  language: (["en", "ru"] as const).find((language) => language === asked?.toLowerCase().split("-")[0]),
}));

export const useIsHidden = (part: Hideable): boolean =>
  useConfiguration(({ hide }) => hide?.includes(part) ?? false);
