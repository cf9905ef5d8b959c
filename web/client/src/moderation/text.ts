import { useLanguage } from "../i18n";
import { moderation as en } from "../i18n/en/moderation";
import { moderation as ru } from "../i18n/ru/moderation";

export const useModerationText = () => ({ en, ru })[useLanguage()];

export function useTimeFormat(): (instant: string) => string {
  const language = useLanguage();
  return (instant) => new Date(instant).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
}
