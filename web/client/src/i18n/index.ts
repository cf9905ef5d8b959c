// Only the language in use is fetched. The one on show stays until the chosen one has come.
import { create } from "zustand";
import { type Language, usePreferences } from "../account/preferences";
import { useConfiguration } from "../frame/configuration";
import type { Text } from "./en";

const loaders: Record<Language, () => Promise<Text>> = {
  en: async () => (await import("./en")).en,
  ru: async () => (await import("./ru")).ru,
};
const browserLanguage: Language = navigator.languages.find((tag) => /^(en|ru)\b/.test(tag))?.startsWith("ru")
  ? "ru"
  : "en";

const chosenLanguage = (): Language =>
  useConfiguration.getState().language ?? usePreferences.getState().language ?? browserLanguage;

interface State {
  language: Language;
  /** Null until the first language has come. No screen is drawn before that. */
  text: Text | null;
  /** The chosen language, if it could not be fetched. */
  missing: Language | null;
}

export const useTranslation = create<State>(() => ({
  language: chosenLanguage(),
  text: null,
  missing: null,
}));

export const currentLanguage = (): Language => useTranslation.getState().language;
export const currentText = () => useTranslation.getState().text as Text;
export const useLanguage = (): Language => useTranslation((state) => state.language);
export const useText = () => useTranslation((state) => state.text) as Text;

/** Fetches the chosen language, now and whenever the player or the host page chooses another. */
export function followLanguage(): void {
  let latest: Language | undefined;
  async function load() {
    const language = chosenLanguage();
    if (language === latest) return;
    latest = language;
    const text = await loaders[language]().catch(() => null);
    if (language === latest)
      useTranslation.setState(text ? { language, text, missing: null } : { missing: language });
  }
  usePreferences.subscribe(load);
  useConfiguration.subscribe(load);
  void load();
}
