import { useState } from "react";
import type { Rules } from "../api/types";
import { useText } from "../i18n";
import { type Difference, differencesOf } from "../lobby/rules";
import { Modal } from "../ui/Modal";

/** Names a table's unusual rules during a game, and explains them when pressed. */
export function RulesLine({ rules }: { rules: Rules }) {
  const { house } = useText();
  const [isOpen, setOpen] = useState(false);
  const differences = differencesOf(rules);
  if (!differences.length) return null;
  return (
    <div className="rules-line">
      <button type="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {differences.map((name) => house.names[name]).join(" · ")}
      </button>
      {isOpen && (
        <Modal title={house.tableRules} onClose={() => setOpen(false)}>
          <RuleList names={differences} />
        </Modal>
      )}
    </div>
  );
}

export function RuleList({ names }: { names: Difference[] }) {
  const { house } = useText();
  return (
    <ul className="form">
      {names.map((name) => (
        <li key={name}>
          <strong>{house.names[name]}</strong>
          <p className="hint">{house.about[name]}</p>
        </li>
      ))}
    </ul>
  );
}
