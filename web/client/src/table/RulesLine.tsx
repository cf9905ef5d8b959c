import { useState } from "react";
import type { Rules } from "../api/types";
import { useText } from "../i18n";
import { type Term, unusualRules } from "../learning/terms";
import { Modal } from "../ui/Modal";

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
