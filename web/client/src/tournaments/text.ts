import { useLanguage } from "../i18n";
import { tournamentPage as en } from "../i18n/en/tournament-page";
import { tournamentPage as ru } from "../i18n/ru/tournament-page";

/** The words of the page and the form. They are apart from the rest, so that they load with those screens. */
export const usePageText = () => ({ en, ru })[useLanguage()];
