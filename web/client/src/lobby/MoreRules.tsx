import type { Rules } from "../api/types";
import { useText } from "../i18n";
import { Choice, optionsOf, Toggle } from "../ui/Choice";
import { differencesOf, offers } from "./rules";

interface Props {
  rules: Rules;
  onChange: (change: Partial<Rules>) => void;
  /** It has no teams, and no last game to say who opens. */
  isTournament: boolean;
}

/** Folded away, but its heading names whatever is switched on inside. */
export function MoreRules({ rules, onChange, isTournament }: Props) {
  const { house, rules: text } = useText();
  const offered = offers(rules);
  const toggle = (
    name: keyof typeof house.names,
    checked: boolean,
    change: Partial<Rules>,
    disabled = false,
  ) => (
    <Toggle
      label={house.names[name]}
      hint={house.about[name]}
      checked={checked}
      disabled={disabled}
      onChange={() => onChange(change)}
    />
  );
  return (
    <details className="fold">
      <summary>
        {house.more}{" "}
        <small>
          {differencesOf(rules)
            .map((name) => house.names[name])
            .join(" · ")}
        </small>
      </summary>
      <div className="form">
        <Choice
          label={house.pace}
          hint={house.about[rules.pace]}
          value={rules.pace}
          options={optionsOf(house.paces)}
          onChange={(pace) => onChange({ pace })}
        />
        {!isTournament && toggle("teams", rules.teams, { teams: !rules.teams }, !offered.teams)}
        {toggle("fiveBeforeDiscard", rules.fiveBeforeDiscard, {
          fiveBeforeDiscard: !rules.fiveBeforeDiscard,
        })}
        {toggle("showTrump", rules.showTrump, { showTrump: !rules.showTrump }, !offered.showTrump)}
        {toggle("noDraws", !rules.draws, { draws: !rules.draws })}
        {!isTournament && (
          <Choice
            label={house.opener}
            hint={house.about[rules.opener]}
            value={rules.opener}
            options={optionsOf(house.openers).map((option) => ({
              ...option,
              disabled: !offered.opener && option.value !== rules.opener,
            }))}
            onChange={(opener) => onChange({ opener })}
          />
        )}
        <Toggle
          label={text.autoPass}
          hint={rules.autoPass ? undefined : house.about.noAutoPass}
          checked={rules.autoPass}
          onChange={(autoPass) => onChange({ autoPass })}
        />
      </div>
    </details>
  );
}
