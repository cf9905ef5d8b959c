import { useState } from "react";
import type { Rules } from "../api/types";
import { useText } from "../i18n";
import type { Text } from "../i18n/en";
import { type Difference, differencesOf, USUAL_RULES } from "../lobby/rules";
import { Modal } from "../ui/Modal";

/** A name, and what it means. */
type Term = readonly [string, string];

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

/** Names a table's unusual rules during a game, and explains them when pressed. */
export function RulesLine({ rules }: { rules: Rules }) {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const terms = unusualRules(text, rules);
  if (!terms.length) return null;
  return (
    <div className="rules-line">
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {terms.map(([name]) => name).join(" · ")}
      </button>
      {isOpen && (
        <Modal title={text.house.tableRules} onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div tabIndex={0}>
            <Terms terms={terms} />
          </div>
        </Modal>
      )}
    </div>
  );
}

export function Terms({ terms }: { terms: Term[] }) {
  return (
    <ul className="form">
      {terms.map(([name, about]) => (
        <li key={name}>
          <strong>{name}</strong>
          <p className="hint">{about}</p>
        </li>
      ))}
    </ul>
  );
}
