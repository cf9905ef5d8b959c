// The rules, named and explained.
import type { Rules } from "../api/types";
import type { Text } from "../i18n/en";
import { type Difference, differencesOf, USUAL_RULES } from "../lobby/rules";

/** A name, and what it means. */
export type Term = readonly [string, string];

export const houseRule = ({ house }: Text, name: Difference): Term => [house.names[name], house.about[name]];

export const neighbours = (text: Text): Term => [text.rules.whoAdds.NEIGHBOURS, text.howTo.neighbours];

export function unusualRules(text: Text, rules: Rules): Term[] {
  const { variant, deckSize, adders } = rules;
  const basics: (Term | false)[] = [
    variant === "TRANSFER" && [text.rules.variants.TRANSFER, text.howTo.steps.transfer[1] as string],
    deckSize !== USUAL_RULES.deckSize && [text.rules.cards(deckSize), text.howTo.deck(deckSize)],
    adders === "NEIGHBOURS" && neighbours(text),
  ];
  return [
    ...basics.filter((term) => term !== false),
    ...differencesOf(rules).map((name) => houseRule(text, name)),
  ];
}
