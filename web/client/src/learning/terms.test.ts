import { expect, test } from "vitest";
import type { Rules } from "../api/types";
import { en } from "../i18n/en";
import { USUAL_RULES } from "../lobby/rules";
import { unusualRules } from "./terms";

// By its type, a new rule must be listed. The number of seats is plain to see.
const UNUSUAL: { [Rule in Exclude<keyof Rules, "maxPlayers">]: [Rules[Rule], string] } = {
  variant: ["TRANSFER", "Transfer"],
  deckSize: [24, "24 cards"],
  adders: ["NEIGHBOURS", "Neighbours add"],
  autoPass: [false, "Everyone passes by hand"],
  pace: ["FAST", "Fast clock"],
  fiveBeforeDiscard: [true, "Five until a discard"],
  showTrump: [true, "Show a trump"],
  draws: [false, "No draws"],
  opener: ["AFTER_DURAK", "First move after the durak"],
  teams: [true, "Teams"],
};

test.each(Object.entries(UNUSUAL))("an unusual %s is named, and nothing else", (rule, [value, name]) => {
  expect(unusualRules(en, { ...USUAL_RULES, [rule]: value }).map(([shown]) => shown)).toEqual([name]);
});
