import { type Language, usePreferences } from "../account/preferences";
import { useConfiguration } from "../frame/configuration";
import { en, type Text } from "./en";
import { ru } from "./ru";

const texts: Record<Language, Text> = { en, ru };
const browserLanguage: Language = navigator.languages.find((tag) => /^(en|ru)\b/.test(tag))?.startsWith("ru")
  ? "ru"
  : "en";

export const currentLanguage = (): Language =>
  useConfiguration.getState().language ?? usePreferences.getState().language ?? browserLanguage;
export const currentText = (): Text => texts[currentLanguage()];

export function useLanguage(): Language {
  const chosen = usePreferences((state) => state.language);
  return useConfiguration((state) => state.language) ?? chosen ?? browserLanguage;
}

export const useText = (): Text => texts[useLanguage()];
