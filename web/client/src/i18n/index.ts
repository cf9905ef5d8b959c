import { type Language, usePreferences } from "../account/preferences";
import { en, type Text } from "./en";
import { ru } from "./ru";

const texts: Record<Language, Text> = { en, ru };
const browserLanguage: Language = navigator.languages.find((tag) => /^(en|ru)\b/.test(tag))?.startsWith("ru")
  ? "ru"
  : "en";

export const currentLanguage = (): Language => usePreferences.getState().language ?? browserLanguage;
export const currentText = (): Text => texts[currentLanguage()];
export const useLanguage = (): Language => usePreferences((state) => state.language) ?? browserLanguage;
export const useText = (): Text => texts[useLanguage()];
