import { create } from "zustand";
import type { Language } from "../account/preferences";
import type { Hideable } from "./messages";

export interface Configuration {
  language?: Language;
  scheme?: "light" | "dark";
  accent?: string;
  felt?: string;
  hide?: Hideable[];
}

/** What the page that frames us has asked for. It is never saved, so the player's own choices outlast it. */
export const useConfiguration = create<Configuration>(() => ({}));

export const useIsHidden = (part: Hideable): boolean =>
  useConfiguration(({ hide }) => hide?.includes(part) ?? false);
