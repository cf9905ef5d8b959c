type Forms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Makes a function that fills the `#` of the right form with a number. */
export function counted(locale: string, forms: Forms, type: Intl.PluralRuleType = "cardinal") {
  const rules = new Intl.PluralRules(locale, { type });
  return (count: number): string => (forms[rules.select(count)] ?? forms.other).replace("#", String(count));
}
