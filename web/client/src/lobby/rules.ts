import type { Rules } from "../api/types";
import type { Text } from "../i18n/en";

export const USUAL_RULES: Rules = {
  variant: "CLASSIC",
  deckSize: 36,
  maxPlayers: 4,
  adders: "EVERYONE",
  autoPass: true,
  pace: "NORMAL",
  fiveBeforeDiscard: false,
  showTrump: false,
  draws: true,
  opener: "LOWEST_TRUMP",
  teams: false,
};

export type Difference = keyof Text["house"]["names"];

/** How the rules differ from the default, beyond what every table states. */
export function differencesOf(rules: Rules): Difference[] {
  const found: (Difference | false)[] = [
    rules.teams && "teams",
    rules.pace !== "NORMAL" && rules.pace,
    rules.fiveBeforeDiscard && "fiveBeforeDiscard",
    rules.showTrump && "showTrump",
    !rules.draws && "noDraws",
    rules.opener !== "LOWEST_TRUMP" && rules.opener,
    !rules.autoPass && "noAutoPass",
  ];
  return found.filter((difference) => difference !== false);
}

/** Which options the form offers beside the others. The server does the refusing. */
export const offers = ({ variant, maxPlayers, teams }: Rules) => ({
  showTrump: variant === "TRANSFER",
  teams: maxPlayers === 4 || maxPlayers === 6,
  opener: !teams,
});

/** Without the choices that are no longer on offer. */
export function fitted(rules: Rules): Rules {
  const offered = offers(rules);
  const teams = rules.teams && offered.teams;
  const opener = teams ? USUAL_RULES.opener : rules.opener;
  return { ...USUAL_RULES, ...rules, showTrump: rules.showTrump && offered.showTrump, teams, opener };
}
