import { Trash2 } from "lucide-react";
import { labelsFor } from "../api/names";
import { currentToken, forgetGuest, isHostUser, switchGuest, useEarlierAccounts } from "../api/session";
import { useText } from "../i18n";
import { confirm } from "../ui/Confirm";
import { IconButton } from "../ui/IconButton";

/** The way back to guest accounts that this browser has used. */
export function EarlierAccounts({ className = "" }: { className?: string }) {
  const text = useText().earlierAccounts;
  const accounts = useEarlierAccounts();
  if (!accounts.length || isHostUser()) return null;
  const labels = labelsFor(
    accounts.map(({ token, owner }) => ({ id: token, name: owner?.name ?? text.unnamed })),
  );
  return (
    <section className={`form earlier-accounts ${className}`}>
      <h2>{text.title}</h2>
      <ul className="form">
        {[...labels].map(([token, name]) => (
          <li key={token} className="person">
            <strong className="clipped">{name}</strong>
            <button
              type="button"
              className="button"
              aria-label={`${text.open}: ${name}`}
              onClick={() => switchGuest(currentToken(), token)}
            >
              {text.open}
            </button>
            <IconButton
              icon={Trash2}
              label={text.forget(name)}
              onClick={async () => (await confirm(text.forgetting(name))) && forgetGuest(token)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}
