import { Layers, Lock, Redo2, Spade, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { Rules } from "../api/types";
import { useText } from "../i18n";
import { differencesOf } from "./rules";

interface Props {
  rules: Rules;
  isPrivate?: boolean;
  /** More chips. */
  children?: ReactNode;
}

export function RuleChips({ rules, isPrivate = false, children }: Props) {
  const { rules: text, house } = useText();
  const VariantIcon = rules.variant === "TRANSFER" ? Redo2 : Spade;
  return (
    <ul className="chips">
      <li className="chip" data-tone="gold">
        <VariantIcon size={13} aria-hidden />
        {text.variants[rules.variant]}
      </li>
      <li className="chip">
        <Layers size={13} aria-hidden />
        {text.cards(rules.deckSize)}
      </li>
      <li className="chip">
        <Users size={13} aria-hidden />
        {text.whoAdds[rules.adders]}
      </li>
      {differencesOf(rules).map((name) => (
        <li key={name} className="chip" data-tone="gold" title={house.about[name]}>
          {house.names[name]}
        </li>
      ))}
      {isPrivate && (
        <li className="chip">
          <Lock size={13} aria-hidden />
          {text.private}
        </li>
      )}
      {children}
    </ul>
  );
}
