import { create } from "zustand";
import type { Language } from "../account/preferences";
import type { Hideable } from "./messages";

export interface Configuration {
  language?: Language;
  hide?: Hideable[];
}

/** What the page that frames us has asked for, besides its theme. It is never saved. */
export const useConfiguration = create<Configuration>(() => ({}));

export const useIsHidden = (part: Hideable): boolean =>
  useConfiguration(({ hide }) => hide?.includes(part) ?? false);
